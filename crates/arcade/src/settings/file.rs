//! Loads and saves `settings.toml` without ever losing what the player wrote in it.

use std::io::ErrorKind;
use std::mem;
use std::sync::{Arc, Mutex};

use encoding_rs::UTF_8;

use super::Settings;
use super::document::{Parsed, fresh};
use crate::platform::{Notice, SETTINGS_FILE, Storage, now_ms, too_large};

const MAX_BYTES: u64 = 1 << 20;

/// The file behind the [`Settings`]. All that is wrong with it comes as the storage's notices.
pub(crate) struct SettingsFile {
    storage: Storage,
    /// The settings as last given to [`SettingsFile::save`].
    queued: Settings,
    /// The settings as last read or written, which only queued work touches.
    written: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    /// Reads the file over `defaults`. Where there is none, a commented one is written.
    pub(crate) fn open(storage: &Storage, defaults: Settings) -> (Self, Settings) {
        let mut settings = defaults;
        let place = storage.store().describe(SETTINGS_FILE);
        let found = read(storage).and_then(|bytes| {
            let text = UTF_8.decode(&bytes).0;
            let complaints = Parsed::new(&text, &place)?.read_into(&mut settings);
            complaints.into_iter().for_each(|complaint| storage.tell(complaint));
            Ok(!bytes.is_empty())
        });
        log::debug!("{settings:?}");
        let written = Arc::new(Mutex::new(settings.clone()));
        let file = Self { storage: storage.clone(), queued: settings.clone(), written };
        match found {
            Ok(true) => {}
            Ok(false) => file.queue_write(),
            Err(notice) => storage.tell(notice),
        }
        (file, settings)
    }

    /// Saves what has changed, in the background. With no change it does nothing.
    pub(crate) fn save(&mut self, settings: &Settings) {
        if *settings != self.queued {
            self.queued = settings.clone();
            self.queue_write();
        }
    }

    fn queue_write(&self) {
        let (written, mut settings) = (self.written.clone(), self.queued.clone());
        self.storage.later(move |storage| {
            let Ok(mut written) = written.lock() else { return };
            match write(storage, &mut written, &mut settings) {
                Ok(true) => mem::swap(&mut *written, &mut settings),
                Ok(false) => {}
                Err(notice) => storage.tell(notice),
            }
        });
    }
}

/// The file's bytes; none if there is no file.
fn read(storage: &Storage) -> Result<Vec<u8>, Notice> {
    let cause = match storage.store().read(SETTINGS_FILE, MAX_BYTES + 1) {
        Ok(bytes) if bytes.len() as u64 <= MAX_BYTES => return Ok(bytes),
        Ok(_) => too_large(MAX_BYTES >> 20),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        Err(cause) => cause,
    };
    Err(storage.unreadable(SETTINGS_FILE, &cause))
}

/// Edits the file as it is now, so that changes made by hand or by another copy stay.
fn write(storage: &Storage, before: &mut Settings, after: &mut Settings) -> Result<bool, Notice> {
    let bytes = read(storage)?;
    if bytes.is_empty() {
        return Ok(storage.write(SETTINGS_FILE, fresh(after).as_bytes()));
    }
    let (text, _, is_garbled) = UTF_8.decode(&bytes);
    let place = storage.store().describe(SETTINGS_FILE);
    let edited = Parsed::new(&text, &place)?.edited(before, after);
    // Comments in a legacy code page don't survive being read, so the original is set aside.
    let is_safe = !is_garbled || storage.write(&format!("settings-{}.toml", now_ms()), &bytes);
    Ok(is_safe && storage.write(SETTINGS_FILE, edited.as_bytes()))
}
