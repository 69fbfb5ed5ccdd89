//! The folder of runs. All of this waits for the disk, so it runs in the storage's queue.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use super::label::{self, Fault};
use super::{Initials, Record, RunId, ranking};
use crate::platform::{Notice, Storage};

pub(super) const FOLDER: &str = "runs";
/// No replay is larger, even unpacked.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// More complaints than this at once would only bury the first.
const MAX_COMPLAINTS: usize = 5;

crate::phrases! {
    DAMAGED = "The record {} is damaged. It is left as it is.",
        "記録 {} は壊れています。そのまま残します。";
    NEWER = "The record {} is from a newer Norimono. It is left as it is.",
        "記録 {} は新しい Norimono のものです。そのまま残します。";
}

/// Why a run's file is of no use.
enum Trouble {
    Unreadable(io::Error),
    Unsound(Fault),
}

#[derive(Default)]
pub(super) struct Shelf {
    /// The files that could not be written. They still play, and each save tries them again.
    unsaved: BTreeMap<RunId, Vec<u8>>,
    /// The files that the player has been told about. They hold no place in any table.
    faulty: BTreeSet<RunId>,
}

impl Shelf {
    /// Saves a run, deletes those that it has made spare, and gives the ones that remain.
    pub(super) fn add(&mut self, storage: &Storage, record: Record, replay: &[u8]) -> Vec<Record> {
        self.unsaved.insert(record.id.clone(), label::attach(record, replay));
        self.write_unsaved(storage);
        // Only runs that are on the disk count, so one that failed to save displaces nothing.
        let mut runs = self.scan(storage);
        for id in ranking::spare(&runs) {
            // A damaged file is never deleted, so all of it is checked first.
            match self.replay(storage, &id) {
                Ok(_) if storage.store().remove(&id.0).is_ok() => runs.retain(|run| run.id != id),
                Ok(_) => {}
                Err(notice) => self.set_aside(storage, id, notice),
            }
        }
        runs
    }

    pub(super) fn set_initials(&mut self, storage: &Storage, id: RunId, initials: Initials) {
        let relabel =
            |file: Vec<u8>| label::with_initials(&file, initials).map_err(Trouble::Unsound);
        match self.file(storage, &id).and_then(relabel) {
            Ok(file) => {
                self.unsaved.insert(id, file);
                self.write_unsaved(storage);
            }
            Err(trouble) => storage.tell(notice(storage, &id, &trouble)),
        }
    }

    pub(super) fn replay(&self, storage: &Storage, id: &RunId) -> Result<Vec<u8>, Notice> {
        let detach = |file: Vec<u8>| label::detach(&file).map_err(Trouble::Unsound);
        self.file(storage, id).and_then(detach).map_err(|trouble| notice(storage, id, &trouble))
    }

    /// Every sound run in the folder, whichever copy of the program saved it.
    pub(super) fn scan(&mut self, storage: &Storage) -> Vec<Record> {
        let entries = storage.store().list(FOLDER).unwrap_or_else(|cause| {
            self.set_aside(storage, RunId(FOLDER.into()), storage.unreadable(FOLDER, &cause));
            Vec::new()
        });
        let (mut runs, mut complaints) = (Vec::new(), 0);
        for entry in entries.into_iter().filter(|entry| entry.name.ends_with(".nori")) {
            let id = RunId(entry.name);
            let head = storage.store().read(&id.0, label::HEAD_BYTES).map_err(Trouble::Unreadable);
            match head.and_then(|head| label::read(&head, entry.bytes).map_err(Trouble::Unsound)) {
                _ if self.faulty.contains(&id) => {}
                Ok(record) => runs.push(Record { id, ..record }),
                Err(Trouble::Unsound(Fault::Unlabelled)) => {}
                // Another copy of the program has just deleted it as spare.
                Err(Trouble::Unreadable(cause)) if cause.kind() == ErrorKind::NotFound => {}
                Err(trouble) if complaints < MAX_COMPLAINTS => {
                    complaints += 1;
                    let notice = notice(storage, &id, &trouble);
                    self.set_aside(storage, id, notice);
                }
                Err(_) => {}
            }
        }
        runs
    }

    fn file(&self, storage: &Storage, id: &RunId) -> Result<Vec<u8>, Trouble> {
        match self.unsaved.get(id) {
            Some(file) => Ok(file.clone()),
            None => storage.store().read(&id.0, MAX_FILE_BYTES).map_err(Trouble::Unreadable),
        }
    }

    /// Stops at the first failure, which is one notice however many runs are waiting.
    pub(super) fn write_unsaved(&mut self, storage: &Storage) {
        let mut is_writable = true;
        self.unsaved.retain(|id, file| {
            is_writable = is_writable && storage.write(&id.0, file);
            !is_writable
        });
    }

    /// Tells of a faulty file, once, unless it has only been deleted meanwhile.
    fn set_aside(&mut self, storage: &Storage, id: RunId, notice: Notice) {
        let is_gone = |cause: io::Error| cause.kind() == ErrorKind::NotFound;
        if !storage.store().read(&id.0, 0).is_err_and(is_gone) && self.faulty.insert(id) {
            storage.tell(notice);
        }
    }
}

fn notice(storage: &Storage, id: &RunId, trouble: &Trouble) -> Notice {
    let place = storage.store().describe(&id.0);
    match trouble {
        Trouble::Unreadable(cause) => storage.unreadable(&id.0, cause),
        Trouble::Unsound(Fault::Newer) => Notice::new(NEWER, &[&place]),
        Trouble::Unsound(_) => Notice::new(DAMAGED, &[&place]),
    }
}
