//! The folder of runs. All of this waits for the disk, so it runs in the storage's queue.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem;
use std::sync::Arc;

use super::label::{self, Fault};
use super::{Initials, Record, RunId, ranking};
use crate::{Notice, RUNS_FOLDER, Storage, StoredFile};

/// No replay is larger, even unpacked.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// More complaints than this at once would only bury the first.
const MAX_COMPLAINTS: usize = 5;

/// Why a run's file is of no use.
enum Trouble {
    Unreadable(io::Error),
    Unsound(Fault),
}

#[derive(Default)]
pub(crate) struct Shelf {
    /// Each file as it was last listed, and its record if it has one. Only a file that has changed
    /// since is read again.
    seen: BTreeMap<String, (StoredFile, Option<Arc<Record>>)>,
    /// The files that could not be written. They still play, and each save tries them again.
    pub unsaved: BTreeMap<RunId, Vec<u8>>,
    /// The files that the player has been told about. They hold no place in any table.
    faulty: BTreeSet<RunId>,
    /// Whether the player has been told that runs can't be written, and none has been since.
    is_failing: bool,
}

impl Shelf {
    /// Writes a run's file, over any earlier one of the same run.
    pub async fn save(&mut self, storage: &Storage, record: Record, replay: &[u8]) {
        self.unsaved.insert(record.id.clone(), label::attach(record, replay));
        // A run that is saved every half minute would otherwise complain as often.
        self.write_unsaved(storage, !self.is_failing).await;
    }

    /// Deletes the runs that have become spare, and gives those that remain.
    pub async fn prune(&mut self, storage: &Storage) -> Vec<Arc<Record>> {
        self.write_unsaved(storage, true).await;
        // Only runs that are on the disk count, so one that failed to save displaces nothing.
        let mut runs = self.scan(storage);
        let mut deleted = BTreeSet::new();
        for id in ranking::spare(&runs) {
            // A damaged file is never deleted, so all of it is checked first.
            match self.replay(storage, &id) {
                Ok(_) => deleted.extend(storage.store().remove(&id.0).await.is_ok().then_some(id)),
                Err(notice) => self.set_aside(storage, id, notice),
            }
        }
        runs.retain(|run| !deleted.contains(&run.id));
        runs
    }

    pub async fn set_initials(&mut self, storage: &Storage, id: RunId, initials: Initials) {
        let relabel =
            |file: Vec<u8>| label::with_initials(&file, initials).map_err(Trouble::Unsound);
        match self.file(storage, &id).and_then(relabel) {
            Ok(file) => {
                self.unsaved.insert(id, file);
                self.write_unsaved(storage, true).await;
            }
            Err(trouble) => storage.tell(notice(storage, &id, &trouble)),
        }
    }

    pub fn replay(&self, storage: &Storage, id: &RunId) -> Result<Vec<u8>, Notice> {
        let detach = |file: Vec<u8>| label::detach(&file).map_err(Trouble::Unsound);
        self.file(storage, id).and_then(detach).map_err(|trouble| notice(storage, id, &trouble))
    }

    /// The record of every sound file in the folder, whichever copy of the program saved it.
    pub fn scan(&mut self, storage: &Storage) -> Vec<Arc<Record>> {
        let files = storage.store().list(RUNS_FOLDER).unwrap_or_else(|cause| {
            let notice = storage.unreadable(RUNS_FOLDER, &cause);
            self.set_aside(storage, RunId(RUNS_FOLDER.into()), notice);
            Vec::new()
        });
        let (mut before, mut complaints) = (mem::take(&mut self.seen), 0);
        for file in files.into_iter().filter(|file| file.name.ends_with(".nori")) {
            let id = RunId(file.name.clone());
            let record = match before.remove(&file.name) {
                _ if self.faulty.contains(&id) => continue,
                Some((seen, record)) if seen == file => record,
                _ => match read_record(storage, &file) {
                    Ok(record) => Some(Arc::new(Record { id, ..record })),
                    Err(Trouble::Unsound(Fault::Unlabelled)) => None,
                    Err(trouble) => {
                        // Another copy of the program may have saved or deleted it meanwhile.
                        let is_as_listed = |now: Vec<StoredFile>| now.contains(&file);
                        if complaints < MAX_COMPLAINTS
                            && storage.store().list(RUNS_FOLDER).is_ok_and(is_as_listed)
                        {
                            complaints += 1;
                            let notice = notice(storage, &id, &trouble);
                            self.set_aside(storage, id, notice);
                        }
                        continue;
                    }
                },
            };
            self.seen.insert(file.name.clone(), (file, record));
        }
        self.seen.values().filter_map(|(_, record)| record.clone()).collect()
    }

    /// Stops at the first failure, which is one notice however many runs are waiting.
    pub async fn write_unsaved(&mut self, storage: &Storage, tells_of_failure: bool) {
        while let Some((id, file)) = self.unsaved.first_key_value() {
            self.is_failing = match tells_of_failure {
                true => !storage.write(&id.0, file).await,
                false => storage.store().write(&id.0, file).await.is_err(),
            };
            if self.is_failing {
                return;
            }
            // A file system's clock may be too coarse to tell this write from the last.
            self.seen.remove(&id.0);
            self.unsaved.pop_first();
        }
    }

    fn file(&self, storage: &Storage, id: &RunId) -> Result<Vec<u8>, Trouble> {
        match self.unsaved.get(id) {
            Some(file) => Ok(file.clone()),
            None => storage.store().read(&id.0, MAX_FILE_BYTES).map_err(Trouble::Unreadable),
        }
    }

    /// Tells of a faulty file, once, unless it has only been deleted meanwhile.
    fn set_aside(&mut self, storage: &Storage, id: RunId, notice: Notice) {
        let is_gone = |cause: io::Error| cause.kind() == ErrorKind::NotFound;
        if !storage.store().read(&id.0, 0).is_err_and(is_gone) && self.faulty.insert(id) {
            storage.tell(notice);
        }
    }
}

fn read_record(storage: &Storage, file: &StoredFile) -> Result<Record, Trouble> {
    let head = storage.store().read(&file.name, label::HEAD_BYTES).map_err(Trouble::Unreadable)?;
    label::read(&head, file.bytes).map_err(Trouble::Unsound)
}

fn notice(storage: &Storage, id: &RunId, trouble: &Trouble) -> Notice {
    let place = storage.store().describe(&id.0);
    match trouble {
        Trouble::Unreadable(cause) => storage.unreadable(&id.0, cause),
        Trouble::Unsound(Fault::Newer) => Notice::RecordNewer { place },
        Trouble::Unsound(_) => Notice::RecordDamaged { place },
    }
}
