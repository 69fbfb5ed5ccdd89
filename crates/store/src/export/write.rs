//! Makes an export.

use std::collections::BTreeMap;
use std::io::{Cursor, ErrorKind, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{ExportError, MANIFEST, MAX_FILES, MAX_MIB, Manifest, VERSION};
use crate::records::shelf::Shelf;
use crate::{LEVELS_FOLDER, NAMES_FOLDER, RUNS_FOLDER, Records, SETTINGS_FILE, Storage, Task};

impl Records {
    /// Makes an export of the settings, the levels, the names and every run, those that could not be saved
    /// included. It goes on with the export's bytes in the storage's queue.
    pub fn export<T: Send + 'static>(
        &self,
        then: impl FnOnce(Result<Vec<u8>, ExportError>, &Storage) -> T + Send + 'static,
    ) -> Task<T> {
        self.later(async move |shelf, storage| then(gather(shelf, storage).map(archive), storage))
    }
}

fn gather(shelf: &Shelf, storage: &Storage) -> Result<BTreeMap<String, Vec<u8>>, ExportError> {
    let store = storage.store();
    let unreadable = |name: &str, cause| ExportError::Unreadable(store.describe(name), cause);
    let list = |folder| store.list(folder).map_err(|cause| unreadable(folder, cause));
    let listed = [list(RUNS_FOLDER)?, list(LEVELS_FOLDER)?, list(NAMES_FOLDER)?].concat();
    // This leaves room for the archive's own headers, the settings and the manifest.
    let bytes: u64 = listed.iter().map(|file| file.bytes + 1024).sum();
    if bytes > (MAX_MIB - 2) << 20 || listed.len() + shelf.unsaved.len() + 2 > MAX_FILES {
        return Err(ExportError::TooLarge);
    }
    let mut files = BTreeMap::new();
    for name in listed.into_iter().map(|file| file.name).chain([SETTINGS_FILE.into()]) {
        match store.read(&name, MAX_MIB << 20) {
            Ok(bytes) => drop(files.insert(name, bytes)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => return Err(unreadable(&name, cause)),
        }
    }
    files.extend(shelf.unsaved.iter().map(|(id, file)| (id.name().into(), file.clone())));
    let manifest = serde_json::to_vec(&Manifest { version: VERSION }).expect("it is plain data");
    files.insert(MANIFEST.into(), manifest);
    Ok(files)
}

pub(super) fn archive(files: BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    const IN_MEMORY: &str = "names differ, and writing to memory can't fail";
    // Replays, which are most of it, are packed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, options).expect(IN_MEMORY);
        archive.write_all(&bytes).expect(IN_MEMORY);
    }
    archive.finish().expect(IN_MEMORY).into_inner()
}
