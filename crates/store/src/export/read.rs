//! Merges an export into the store, trusting nothing in it and replacing nothing that is there.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use norimono_sim::Checksum;
use zip::ZipArchive;

use super::{ExportError, MANIFEST, MAX_FILES, MAX_MIB, Manifest, VERSION};
use crate::levels::free_name;
use crate::records::label;
use crate::records::shelf::Shelf;
use crate::{
    LEVELS_FOLDER, Membership, NAMES_FOLDER, RUNS_FOLDER, Records, SETTINGS_FILE, Storage, Task,
};

/// What a merge did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The runs that were new here.
    pub runs: usize,
    /// The levels that were new here.
    pub levels: usize,
    /// The names on servers that were new here.
    pub names: usize,
    /// The files that are damaged, or from a newer version, and were left out.
    pub left_out: usize,
    /// The files that could not be written. Merging again tries them again.
    pub not_saved: usize,
    /// The export's settings file, for [`settings::merge`](crate::settings::merge).
    pub settings: Option<Vec<u8>>,
}

impl Records {
    /// Adds an export's runs and levels to those that are here. To merge it twice adds nothing.
    pub fn merge(&mut self, export: Vec<u8>) -> Task<Result<Merged, ExportError>> {
        let task = self
            .later(async move |shelf, storage| Ok(merge(unpack(&export)?, shelf, storage).await));
        self.look_again();
        task
    }
}

/// Every file in the archive, checked, by its name from the manifest's folder. A player may have
/// unpacked the export and packed its folder again.
fn unpack(export: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, ExportError> {
    let damaged = |cause: &dyn ToString| ExportError::Damaged(cause.to_string());
    if !export.starts_with(b"PK") {
        return Err(ExportError::NotAnExport);
    }
    let mut archive = ZipArchive::new(Cursor::new(export)).map_err(|cause| damaged(&cause))?;
    let stated = archive.decompressed_size().unwrap_or(0);
    if archive.len() > MAX_FILES || stated > u128::from(MAX_MIB << 20) {
        return Err(ExportError::TooLarge);
    }
    let (mut files, mut room) = (BTreeMap::new(), MAX_MIB << 20);
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(|cause| damaged(&cause))?;
        let (size, mut bytes) = (file.size(), Vec::new());
        room = room.checked_sub(size).ok_or(ExportError::TooLarge)?;
        // Reading past the end also checks the file's CRC.
        (&mut file).take(size + 1).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))?;
        if bytes.len() as u64 != size {
            return Err(damaged(&"a file is not the size that it states"));
        }
        files.insert(String::from_utf8_lossy(file.name_raw()).replace('\\', "/"), bytes);
    }
    let roots = files.keys().filter_map(|name| name.strip_suffix(MANIFEST));
    let root = roots.min_by_key(|root| root.len()).ok_or(ExportError::NotAnExport)?.to_owned();
    let inside = |(name, bytes): (String, _)| Some((name.strip_prefix(&root)?.to_owned(), bytes));
    let files = BTreeMap::from_iter(files.into_iter().filter_map(inside));
    match serde_json::from_slice(&files[MANIFEST]).map_err(|cause| damaged(&cause))? {
        Manifest { version: ..=VERSION } => Ok(files),
        Manifest { version } => Err(ExportError::Newer(version)),
    }
}

async fn merge(files: BTreeMap<String, Vec<u8>>, shelf: &mut Shelf, storage: &Storage) -> Merged {
    let mut merged = Merged::default();
    // How far each run that is here goes.
    let mut lengths = BTreeMap::new();
    for run in shelf.scan(storage) {
        lengths.insert(
            run.run.clone(),
            run.report.ticks.max(lengths.get(&run.run).map_or(0, |it| *it)),
        );
    }
    for (name, mut bytes) in files {
        let (name, count) = match name.split_once('/') {
            None if name == SETTINGS_FILE => {
                merged.settings = Some(bytes);
                continue;
            }
            // Hidden files are the system's own, and the store has no folders inside its own.
            Some((_, file)) if file.is_empty() || file.starts_with('.') || file.contains('/') => {
                continue;
            }
            Some((RUNS_FOLDER, _)) => {
                let sound = label::detach(&bytes).and(label::read(&bytes, bytes.len() as u64));
                let Ok(run) = sound else {
                    merged.left_out += 1;
                    continue;
                };
                if lengths.get(&run.run) >= Some(&run.report.ticks) {
                    continue;
                }
                lengths.insert(run.run, run.report.ticks);
                let name = format!("{RUNS_FOLDER}/{}-{}.nori", run.order, Checksum::hex(&bytes));
                (name, &mut merged.runs)
            }
            Some((LEVELS_FOLDER, file)) => match free_name(storage, file, &bytes) {
                Ok(name) => (name, &mut merged.levels),
                Err(_) => continue,
            },
            Some((NAMES_FOLDER, _)) => {
                let Ok(mut membership) = Membership::parse(&bytes) else {
                    merged.left_out += 1;
                    continue;
                };
                if storage.store().read(&membership.file(), 0).is_ok() {
                    continue;
                }
                // The export may be a friend's, so nothing is sent under the name until it is chosen here.
                membership.chosen_ms = None;
                bytes = membership.to_bytes();
                // A secret whose request had no answer may own a name, but is not known to.
                let is_named = membership.player.is_some();
                (membership.file(), if is_named { &mut merged.names } else { &mut 0 })
            }
            _ => continue,
        };
        // After one failure the rest are tried without a notice each.
        let is_saved = match merged.not_saved {
            0 => storage.write(&name, &bytes).await,
            _ => storage.store().write(&name, &bytes).await.is_ok(),
        };
        *(if is_saved { count } else { &mut merged.not_saved }) += 1;
    }
    merged
}
