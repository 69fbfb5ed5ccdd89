//! Loads and saves `settings.toml`.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use encoding_rs::UTF_8;

use super::Fields;
use super::document::{Parsed, fresh};
use crate::listing::too_large;
use crate::{Notice, SETTINGS_FILE, Storage};

const MAX_BYTES: u64 = 1 << 20;

/// The file behind some settings. All that is wrong with it comes as the storage's notices.
pub struct SettingsFile<S> {
    storage: Storage,
    /// The settings as last given to [`SettingsFile::save`].
    queued: S,
    /// The settings as last read or written, which only queued work touches.
    written: Arc<Mutex<Option<S>>>,
}

impl<S: Fields> SettingsFile<S> {
    /// Reads the file over `defaults`. Where there is none, a commented one is written.
    pub fn open(storage: &Storage, defaults: S) -> (Self, S) {
        let mut settings = defaults;
        let exists = load(storage, &mut settings).unwrap_or_else(|notice| {
            storage.tell(notice);
            true
        });
        let written = Arc::new(Mutex::new(Some(settings.clone())));
        let file = Self { storage: storage.clone(), queued: settings.clone(), written };
        if !exists {
            file.queue_write(true);
        }
        (file, settings)
    }

    /// Saves what has changed, in the background. With no change it does nothing.
    pub fn save(&mut self, settings: &S) {
        if *settings != self.queued {
            self.queued = settings.clone();
            self.queue_write(false);
        }
    }

    /// Gives a change that could not be written another chance, as the program may be ending.
    pub fn retry_unsaved(&self) {
        self.queue_write(false);
    }

    fn queue_write(&self, even_unchanged: bool) {
        let mut settings = self.queued.clone();
        self.storage.later_with(&self.written, async move |written, storage| {
            let Some(before) = written.as_mut().filter(|it| even_unchanged || **it != settings)
            else {
                return;
            };
            match edited(storage, before, &mut settings) {
                Ok(text) if storage.write(SETTINGS_FILE, text.as_bytes()).await => {
                    *before = settings
                }
                Ok(_) => {}
                Err(notice) => storage.tell(notice),
            }
        });
    }
}

/// The file's text, which is empty if there is no file, and whether all of it could be decoded.
fn read(storage: &Storage) -> Result<(String, bool), Notice> {
    let cause = match storage.store().read(SETTINGS_FILE, MAX_BYTES + 1) {
        Ok(bytes) if bytes.len() as u64 <= MAX_BYTES => {
            let (text, _, has_errors) = UTF_8.decode(&bytes);
            return Ok((text.into(), !has_errors));
        }
        Ok(_) => too_large(MAX_BYTES >> 20),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok((String::new(), true)),
        Err(cause) => cause,
    };
    Err(storage.unreadable(SETTINGS_FILE, &cause))
}

/// Takes the file's values into `settings`, and says whether there is a file.
fn load(storage: &Storage, settings: &mut impl Fields) -> Result<bool, Notice> {
    let ((text, is_clean), place) = (read(storage)?, storage.store().describe(SETTINGS_FILE));
    for complaint in Parsed::new(&text, &place, settings)?.read_into(settings) {
        storage.tell(complaint);
    }
    if is_clean { Ok(!text.is_empty()) } else { Err(Notice::SettingsNotUnicode { place }) }
}

/// Edits the file as it is now, so that changes made by hand or by another copy stay.
fn edited<S: Fields>(storage: &Storage, before: &mut S, after: &mut S) -> Result<String, Notice> {
    let place = storage.store().describe(SETTINGS_FILE);
    match read(storage)? {
        (text, _) if text.is_empty() => Ok(fresh(after)),
        (text, true) => Ok(Parsed::new(&text, &place, after)?.edited(before, after)),
        (_, false) => Err(Notice::SettingsNotUnicode { place }),
    }
}
