//! The player's records: a top ten for each setup, best laps, medals and the latest runs.
//!
//! There is no index to damage or to fight over. Each run is one file, and the tables are worked
//! out from the runs.

mod initials;
mod label;
mod ranking;
mod record;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use initials::Initials;
pub(crate) use ranking::PLACES;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use record::content_key;
pub(crate) use record::{Record, RunId, Table};
use shelf::Shelf;

use crate::platform::{Notice, Storage, Task};

/// Every stored run. No call waits for the disk.
pub(crate) struct Records {
    storage: Storage,
    shelf: Arc<Mutex<Shelf>>,
    runs: BTreeMap<RunId, Record>,
    /// The runs played or signed since the start, which count as they are here, saved or not.
    own: BTreeSet<RunId>,
    /// The latest look at the folder, while it is under way.
    scan: Option<Task<Vec<Record>>>,
}

impl Records {
    /// Starts to read the records. They appear in [`Records::update`].
    pub(crate) fn open(storage: &Storage) -> Self {
        let (shelf, runs, own) = Default::default();
        let mut records = Self { storage: storage.clone(), shelf, runs, own, scan: None };
        records.look_again();
        records
    }

    /// Reads the folder afresh, for runs that another copy of the program has saved.
    pub(crate) fn look_again(&mut self) {
        self.scan = Some(self.later(Shelf::scan));
    }

    /// Takes in what has been read from the disk, and says whether there was any. Call it each frame.
    pub(crate) fn update(&mut self) -> bool {
        let Some(stored) = self.scan.as_mut().and_then(Task::poll) else { return false };
        log::info!("stored runs: {}", stored.len());
        self.runs.retain(|id, _| self.own.contains(id));
        for run in stored {
            self.runs.entry(run.id.clone()).or_insert(run);
        }
        true
    }

    /// Enters a run and saves it at once. `replay` makes its bytes, in the background.
    pub(crate) fn add(
        &mut self,
        mut record: Record,
        replay: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> RunId {
        self.update();
        let after_latest = self.runs.values().map(|run| run.order.saturating_add(1)).max();
        record.order = record.order.max(after_latest.unwrap_or(0));
        // The random part keeps apart two copies of the program that save in the same instant.
        let random = RandomState::new().hash_one(record.order) as u32;
        record.id = RunId(format!("{}/{}-{random:08x}.nori", shelf::FOLDER, record.order));
        let id = record.id.clone();
        self.own.insert(id.clone());
        self.runs.insert(id.clone(), record.clone());
        self.scan = Some(self.later(move |shelf, storage| shelf.add(storage, record, &replay())));
        id
    }

    /// Gives the runs that could not be written a last chance, before the program ends.
    pub(crate) fn close(&self) {
        self.later(Shelf::write_unsaved);
    }

    /// Changes the initials beside a run.
    pub(crate) fn set_initials(&mut self, id: &RunId, initials: Initials) {
        if let Some(run) = self.runs.get_mut(id).filter(|run| run.initials != initials) {
            run.initials = initials;
            let id = id.clone();
            self.own.insert(id.clone());
            self.later(move |shelf, storage| shelf.set_initials(storage, id, initials));
        }
    }

    /// Fetches the bytes of a run's replay.
    pub(crate) fn replay(&self, id: &RunId) -> Task<Result<Vec<u8>, Notice>> {
        let id = id.clone();
        self.later(move |shelf, storage| shelf.replay(storage, &id))
    }

    /// Hands the player a run's replay as a file. A notice says where it went.
    pub(crate) fn export(&self, run: &Record) {
        let title = format!("{} {} {}", run.table.game, run.table.mode, run.level_title);
        let id = run.id.clone();
        self.later(move |shelf, storage| match shelf.replay(storage, &id) {
            Ok(bytes) => storage.export_now(&title, &bytes),
            Err(notice) => storage.tell(notice),
        });
    }

    pub(crate) fn get(&self, id: &RunId) -> Option<&Record> {
        self.runs.get(id)
    }

    /// A table's best runs, best first.
    pub(crate) fn top_ten(&self, table: &Table) -> Vec<&Record> {
        ranking::top_ten(self.runs.values().filter(|run| run.table == *table))
    }

    /// A run's place in its table's top ten, from 1.
    pub(crate) fn place(&self, id: &RunId) -> Option<usize> {
        let top_ten = self.top_ten(&self.get(id)?.table);
        top_ten.iter().position(|run| run.id == *id).map(|index| index + 1)
    }

    /// The run with the best lap in a table's car and on its road, over any number of laps.
    pub(crate) fn best_lap(&self, table: &Table) -> Option<&Record> {
        ranking::best_lap(self.sharing_laps_with(table))
    }

    /// The best medal won in a table's car and on its road.
    pub(crate) fn medal(&self, table: &Table) -> Option<u8> {
        ranking::best_medal(self.sharing_laps_with(table))?.medal
    }

    /// The latest runs of every game, newest first.
    pub(crate) fn recent(&self) -> Vec<&Record> {
        ranking::recent(self.runs.values())
    }

    /// Every table that has a result or a lap in it, in order of game, mode and level.
    pub(crate) fn tables(&self) -> Vec<&Table> {
        let counts = |run: &&Record| run.report.result.or(run.best_lap_ms()).is_some();
        let runs = self.runs.values().filter(|run| run.is_ranked()).filter(counts);
        Vec::from_iter(BTreeSet::from_iter(runs.map(|run| &run.table)))
    }

    fn sharing_laps_with(&self, table: &Table) -> impl Iterator<Item = &Record> {
        self.runs.values().filter(|run| run.table.shares_laps_with(table))
    }

    fn later<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Shelf, &Storage) -> T + Send + 'static,
    ) -> Task<T> {
        let shelf = self.shelf.clone();
        self.storage.later(move |storage| {
            work(&mut shelf.lock().unwrap_or_else(PoisonError::into_inner), storage)
        })
    }
}
