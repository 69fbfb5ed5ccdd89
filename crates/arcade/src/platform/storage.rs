//! The player's saved data: work on it is queued, and what goes wrong comes back as notices.

use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use norimono_sim::Checksum;

use super::host::{Queue, Store};
use super::{Notice, Task};

/// The one stored file that a desktop keeps apart from the rest.
pub(crate) const SETTINGS_FILE: &str = "settings.toml";
const LEVELS_FOLDER: &str = "levels";
/// Characters of a title that reach the name of an exported file.
const EXPORT_TITLE_LENGTH: usize = 60;

crate::phrases! {
    EXPORTED = "Replay saved as {}", "リプレイを {} に保存しました";
    NOT_SAVED = "Can't save {}: {}", "{} を保存できません: {}";
    NOT_READ = "Can't read {}: {}", "{} を読み込めません: {}";
}

/// A stored file.
pub(crate) struct Entry {
    /// Its name in the store, such as `runs/1.nori`.
    pub(crate) name: String,
    pub(crate) bytes: u64,
}

/// A handle on the saved data. Clones share one queue and one list of notices.
#[derive(Clone)]
pub(crate) struct Storage {
    store: Arc<Store>,
    queue: Arc<Queue>,
    notices: Arc<Mutex<Vec<Notice>>>,
}

impl Storage {
    pub(crate) fn new(store: Store) -> Self {
        Self { store: Arc::new(store), queue: Arc::new(Queue::start()), notices: Arc::default() }
    }

    /// The files themselves. Its calls wait for the disk, so in play use [`Storage::later`].
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// Does `work` in the background, after all that was queued before it.
    pub(crate) fn later<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let storage = self.clone();
        let (task, job) = Task::with_job(move || work(&storage));
        self.queue.push(job);
        task
    }

    /// Waits until all queued work is done. Call it before the program ends.
    pub(crate) fn flush(&self) {
        self.later(|_| ()).wait();
    }

    /// Writes a file, whole or not at all, and says whether it did. A failure is a notice.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> bool {
        let failure = |cause| Notice::new(NOT_SAVED, &[&self.store.describe(name), &cause]);
        self.store.write(name, bytes).map_err(|cause| self.tell(failure(cause))).is_ok()
    }

    /// The notice for a file that could not be read.
    pub(crate) fn unreadable(&self, name: &str, cause: &std::io::Error) -> Notice {
        Notice::new(NOT_READ, &[&self.store.describe(name), cause])
    }

    /// Queues a notice for the player, unless the same one is waiting.
    pub(crate) fn tell(&self, notice: Notice) {
        if let Ok(mut notices) = self.notices.lock()
            && !notices.contains(&notice)
        {
            notices.push(notice);
        }
    }

    /// The notices since the last call.
    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        self.notices.lock().map(|mut notices| mem::take(&mut *notices)).unwrap_or_default()
    }

    /// Where players put their own levels, for telling them.
    pub(crate) fn levels_folder(&self) -> String {
        self.store.describe(LEVELS_FOLDER)
    }

    /// The level files in that folder, by name, for [`read_file`](super::read_file).
    pub(crate) fn levels(&self) -> Vec<PathBuf> {
        let entries = self.store.list(LEVELS_FOLDER).unwrap_or_else(|cause| {
            self.tell(self.unreadable(LEVELS_FOLDER, &cause));
            Vec::new()
        });
        let paths = entries.iter().filter_map(|entry| self.store.path(&entry.name).ok());
        paths.filter(|path| crate::files::is_level(path)).collect()
    }

    /// Hands the player a replay as a file to send to a friend. A notice says where it went.
    pub(crate) fn export(&self, title: &str, replay: impl FnOnce() -> Vec<u8> + Send + 'static) {
        let title = title.to_owned();
        self.later(move |storage| storage.export_now(&title, &replay()));
    }

    /// [`Storage::export`], for work that is in the queue already.
    pub(crate) fn export_now(&self, title: &str, replay: &[u8]) {
        let name = export_name(title, replay);
        self.tell(match self.store.export(&name, replay) {
            Ok(place) => Notice::new(EXPORTED, &[&place]),
            Err(cause) => Notice::new(NOT_SAVED, &[&name, &cause]),
        });
    }
}

/// A name that is safe on every system. It ends in a hash, so no other replay is written over.
fn export_name(title: &str, bytes: &[u8]) -> String {
    let title = String::from_iter(title.chars().take(EXPORT_TITLE_LENGTH)).to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = String::from_iter(words.filter(|word| !word.is_empty()).flat_map(|w| [w, "-"]));
    let mut hash = Checksum::default();
    hash.bytes(bytes);
    format!("{words}{:08x}.nori", hash.value() as u32)
}

#[cfg(test)]
impl Storage {
    /// Storage in a folder of its own, which lasts as long as the first value does.
    pub(crate) fn temporary() -> (tempfile::TempDir, Self) {
        let home = tempfile::tempdir().unwrap();
        let storage = Self::new(Store::at(home.path()));
        (home, storage)
    }

    /// Every notice, in words, once the queue is empty.
    pub(crate) fn told(&self) -> Vec<String> {
        self.flush();
        self.take_notices().iter().map(Notice::to_string).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exported_replay_s_title_is_never_a_path() {
        let (home, storage) = Storage::temporary();
        storage.export("Race ../../筑波\x1b\\", || b"a".to_vec());
        let file = home.path().join("exports").join("race-筑波-8601ec8c.nori");
        assert_eq!(storage.told(), [format!("Replay saved as {}", file.display())]);
        assert_eq!(std::fs::read(file).unwrap(), b"a");
    }

    #[test]
    fn the_levels_folder_lists_level_files_in_order_and_nothing_else() {
        let (_home, storage) = Storage::temporary();
        assert!(storage.levels().is_empty());
        for name in ["b.CSV", "a.tmx", "tiles.png", "._a.tmx", "old.gpx/c.gpx"] {
            assert!(storage.write(&format!("levels/{name}"), b""));
        }
        let levels = storage.levels();
        assert_eq!(Vec::from_iter(levels.iter().flat_map(|p| p.file_name())), ["a.tmx", "b.CSV"]);
        assert_eq!(storage.told(), [""; 0]);
    }
}
