//! A level that is being worked on, and is saved at each change.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::LevelFile;
use super::file::MAX_BYTES;
use crate::Storage;

/// A level and its file in the levels folder. Clones are handles on the same one.
///
/// It writes over nothing but what it wrote or read there itself. If another copy of the program or
/// a text editor has changed the file, this one goes on in a new file, and both survive.
#[derive(Clone)]
pub struct Draft {
    storage: Storage,
    state: Arc<Mutex<State>>,
}

struct State {
    file: LevelFile,
    /// Its name in the store, and what was there when this last looked.
    stored: Option<(String, LevelFile)>,
    /// Whether the last write failed.
    is_failing: bool,
}

impl Draft {
    /// A level that is in no file until it is [changed](Self::change) or [saved](Self::save).
    pub fn new(storage: &Storage, file: LevelFile) -> Self {
        let state = State { file, stored: None, is_failing: false };
        Self { storage: storage.clone(), state: Arc::new(Mutex::new(state)) }
    }

    /// The level that was read from `path`, if that is in the levels folder.
    pub fn stored(storage: &Storage, path: &Path, file: LevelFile) -> Option<Self> {
        let stored = Some((storage.level_name(path)?, file.clone()));
        let draft = Self::new(storage, file);
        draft.lock().stored = stored;
        Some(draft)
    }

    /// Looks at the level as it stands.
    pub fn read<T>(&self, look: impl FnOnce(&LevelFile) -> T) -> T {
        look(&self.lock().file)
    }

    /// Changes it, and saves it in the background.
    pub fn change(&self, change: impl FnOnce(&mut LevelFile)) {
        change(&mut self.lock().file);
        self.save();
    }

    /// Saves it in the background, unless it is saved as it is.
    pub fn save(&self) {
        let draft = self.clone();
        self.storage.later(async move |_: &Storage| draft.write().await);
    }

    /// Its file, once it has one.
    pub fn path(&self) -> Option<PathBuf> {
        self.storage.store().path(&self.lock().stored.as_ref()?.0).ok()
    }

    /// Whether the last try to save it failed. The next change, or [`save`](Self::save), tries again.
    pub fn is_failing(&self) -> bool {
        self.lock().is_failing
    }

    /// Writes the latest state, so that a slow disk skips those that it has fallen behind on.
    async fn write(&self) {
        let (file, stored, was_failing) = {
            let state = self.lock();
            (state.file.clone(), state.stored.clone(), state.is_failing)
        };
        let text = file.text();
        let name = match stored {
            Some((_, stored)) if stored.text() == text => return self.lock().is_failing = false,
            Some((name, stored)) if self.is_untouched(&name, &stored) => name,
            _ => self.storage.new_name(&file),
        };
        // A full disk is told of once, and not at every stroke.
        let is_written = match was_failing {
            true => self.storage.store().write(&name, text.as_bytes()).await.is_ok(),
            false => self.storage.write(&name, text.as_bytes()).await,
        };
        let mut state = self.lock();
        state.is_failing = !is_written;
        if is_written {
            state.stored = Some((name, file));
        }
    }

    fn is_untouched(&self, name: &str, stored: &LevelFile) -> bool {
        match self.storage.store().read(name, MAX_BYTES as u64 + 1) {
            Ok(bytes) => LevelFile::parse(&bytes).is_ok_and(|there| there.text() == stored.text()),
            Err(cause) => cause.kind() == ErrorKind::NotFound,
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
