//! The player's saved data: work on it is queued, and what goes wrong comes back as notices.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem};

use norimono_sim::{Checksum, Packer};

use crate::host::{self, Queue, Store};
use crate::listing::EXPORT_EXTENSION;
use crate::{LEVELS_FOLDER, Notice, Task};

/// Characters of a title that reach the name of an exported file.
const EXPORT_TITLE_LENGTH: usize = 60;
/// It is no part of an export, as it is a secret and of no use for long.
const LAST_ROOM_FILE: &str = "last-room";

/// A handle on the saved data. Clones share one queue and one list of notices.
#[derive(Clone)]
pub struct Storage {
    store: Arc<Store>,
    queue: Arc<Queue>,
    notices: Arc<Mutex<Vec<Notice>>>,
}

impl Storage {
    /// Starts a queue for a store.
    pub fn new(store: Store) -> Self {
        Self { store: Arc::new(store), queue: Arc::new(Queue::start()), notices: Arc::default() }
    }

    /// The files themselves. Its calls wait for the disk, so in play use [`Storage::later`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Does `work` in the background, after all that was queued before it has finished.
    pub fn later<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Self) -> T + Send + 'static,
    ) -> Task<T> {
        let (storage, (task, sender)) = (self.clone(), Task::awaiting());
        self.queue.push(Box::new(move || {
            Box::pin(async move { drop(sender.send(work(&storage).await)) })
        }));
        task
    }

    /// As [`later`](Self::later), for work on a `state` that nothing but queued work touches.
    pub(crate) fn later_with<S: Default + Send + 'static, T: Send + 'static>(
        &self,
        state: &Arc<Mutex<S>>,
        work: impl AsyncFnOnce(&mut S, &Self) -> T + Send + 'static,
    ) -> Task<T> {
        let state = Arc::clone(state);
        self.later(async move |storage: &Self| {
            // It is taken out, as a lock must not be held while waiting for a write.
            let lock = || state.lock().unwrap_or_else(PoisonError::into_inner);
            let mut taken = mem::take(&mut *lock());
            let value = work(&mut taken, storage).await;
            *lock() = taken;
            value
        })
    }

    /// Waits until all queued work is done. A browser can't wait, and finishes it by itself.
    pub fn flush(&self) {
        #[cfg(not(target_arch = "wasm32"))]
        self.later(async |_: &Self| ()).wait();
    }

    /// Writes a file, whole or not at all, and says whether it is now stored. A failure is a notice.
    pub async fn write(&self, name: &str, bytes: &[u8]) -> bool {
        let written = self.store.write(name, bytes).await;
        let place = || self.store.describe(name);
        let failure =
            |cause: io::Error| Notice::NotSaved { place: place(), cause: cause.to_string() };
        written.map_err(|cause| self.tell(failure(cause))).is_ok()
    }

    /// The notice for a file that could not be read.
    pub(crate) fn unreadable(&self, name: &str, cause: &io::Error) -> Notice {
        Notice::NotRead { place: self.store.describe(name), cause: cause.to_string() }
    }

    /// Queues a notice for the player, unless the same one is waiting.
    pub fn tell(&self, notice: Notice) {
        if let Ok(mut notices) = self.notices.lock()
            && !notices.contains(&notice)
        {
            notices.push(notice);
        }
    }

    /// The notices since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.lock().map(|mut notices| mem::take(&mut *notices)).unwrap_or_default()
    }

    /// Keeps a level that the player has opened, where the file itself can't be reached again.
    pub fn keep_level(&self, path: &Path) {
        if let Some(bytes) = host::only_copy(path) {
            let name = format!("{LEVELS_FOLDER}/{}", path.display());
            self.later(async move |storage: &Self| storage.write(&name, &bytes).await);
        }
    }

    /// The link of the last online room that this player was in, and the key to their place there.
    pub fn last_room(&self) -> Option<(String, u64)> {
        let note = String::from_utf8(self.store.read(LAST_ROOM_FILE, 1024).ok()?).ok()?;
        let (link, key) = note.trim().split_once(' ')?;
        Some((link.into(), key.parse().ok()?))
    }

    /// Keeps those, for coming back after a reload.
    pub fn keep_last_room(&self, link: &str, key: u64) {
        let note = format!("{link} {key}\n");
        self.later(async move |storage: &Self| {
            storage.write(LAST_ROOM_FILE, note.as_bytes()).await
        });
    }

    /// Hands the player a file, from work that is in the queue. A notice says where it went.
    pub fn hand_over(&self, title: &str, extension: &str, bytes: &[u8]) {
        let name = format!("{}.{extension}", safe_stem(title, bytes));
        self.tell(match self.store.export(&name, bytes, extension == EXPORT_EXTENSION) {
            Ok(place) => Notice::Exported { place },
            Err(cause) => Notice::NotSaved { place: name, cause: cause.to_string() },
        });
    }
}

/// Makes a replay's file. A browser has one thread, so it draws frames between the pieces.
pub async fn pack(mut packer: Packer) -> Vec<u8> {
    while packer.step() {
        host::yield_to_frames().await;
    }
    packer.finish()
}

/// A name that is safe on every system. It ends in a hash, so no other file is written over.
pub(crate) fn safe_stem(title: &str, bytes: &[u8]) -> String {
    let title = String::from_iter(title.chars().take(EXPORT_TITLE_LENGTH)).to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words = String::from_iter(words.filter(|word| !word.is_empty()).flat_map(|w| [w, "-"]));
    format!("{words}{}", &Checksum::hex(bytes)[8..])
}

#[cfg(test)]
impl Storage {
    /// Storage in a folder of its own, which lasts as long as the first value does.
    pub(crate) fn temporary() -> (tempfile::TempDir, Self) {
        let home = tempfile::tempdir().unwrap();
        let storage = Self::new(Store::at(home.path()));
        (home, storage)
    }

    /// Writes a file at once.
    pub(crate) fn put(&self, name: &str, bytes: &[u8]) {
        assert!(pollster::block_on(self.write(name, bytes)));
    }

    /// Every notice, once the queue is empty.
    pub(crate) fn told(&self) -> Vec<Notice> {
        self.flush();
        self.take_notices()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exported_file_s_title_is_never_a_path() {
        let (home, storage) = Storage::temporary();
        storage.hand_over("Lap ../../筑波\x1b\\", "nori", b"a");
        let file = home.path().join("exports").join("lap-筑波-8601ec8c.nori");
        assert_eq!(storage.told(), [Notice::Exported { place: file.display().to_string() }]);
        assert_eq!(std::fs::read(file).unwrap(), b"a");
    }

    #[test]
    fn the_levels_folder_lists_its_own_visible_files_in_order() {
        let (_home, storage) = Storage::temporary();
        assert!(storage.levels().is_empty());
        for name in ["b.CSV", "a.tmx", "._a.tmx", "old.gpx/c.gpx"] {
            storage.put(&format!("levels/{name}"), b"");
        }
        let levels = storage.levels();
        assert_eq!(Vec::from_iter(levels.iter().flat_map(|p| p.file_name())), ["a.tmx", "b.CSV"]);
        assert_eq!(storage.told(), []);
    }
}
