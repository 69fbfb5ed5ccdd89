//! The player's records: a top ten for each setup, best laps, medals and the latest runs.
//!
//! There is no index to damage or to fight over. Each run is one file, and the tables are worked
//! out from the runs.

mod cups;
mod initials;
pub(crate) mod label;
mod ranking;
mod record;
pub(crate) mod shelf;
mod table;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};

pub use cups::Attempt;
pub use initials::Initials;
pub use label::read_label;
use norimono_sim::Mode;
pub use ranking::PLACES;
pub use record::{CupRound, Record, RunId};
use shelf::Shelf;
pub use table::Table;

use crate::{Notice, RUNS_FOLDER, Storage, Task};

/// Every stored run. No call waits for the disk.
pub struct Records {
    storage: Storage,
    shelf: Arc<Mutex<Shelf>>,
    runs: BTreeMap<RunId, Arc<Record>>,
    /// The runs played or signed since the start, which count as they are here, saved or not.
    own: BTreeSet<RunId>,
    /// The latest look at the folder, while it is under way.
    scan: Option<Task<Vec<Arc<Record>>>>,
    revision: u32,
}

impl Records {
    /// Starts to read the records. They appear in [`Records::update`].
    pub fn open(storage: &Storage) -> Self {
        let (shelf, runs, own) = Default::default();
        let mut records =
            Self { storage: storage.clone(), shelf, runs, own, scan: None, revision: 0 };
        records.look_again();
        records
    }

    /// Looks at the folder afresh, for runs that another copy of the program has saved.
    pub fn look_again(&mut self) {
        self.scan = Some(self.later(async |shelf, storage| shelf.scan(storage)));
    }

    /// Takes in what has been read from the disk. Call it each frame.
    pub fn update(&mut self) {
        let Some(stored) = self.scan.as_mut().and_then(Task::poll) else { return };
        log::info!("stored runs: {}", stored.len());
        let own = self.own.iter().filter_map(|id| self.runs.get(id).cloned());
        let others = stored.into_iter().filter(|run| !self.own.contains(&run.id));
        let runs = ranking::distinct(own.chain(others));
        self.runs = runs.into_iter().map(|run| (run.id.clone(), run)).collect();
        (self.scan, self.revision) = (None, self.revision + 1);
    }

    /// Whether the last look at the folder has been taken in. Until then a place may be wrong.
    pub fn is_current(&self) -> bool {
        self.scan.is_none()
    }

    /// It goes up whenever the records may have changed, for screens that keep figures from them.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Enters a run and saves it at once, in place of its `earlier` state if it has been saved
    /// before. `replay` makes its bytes, in the background.
    pub fn save(
        &mut self,
        earlier: Option<&RunId>,
        mut record: Record,
        replay: impl AsyncFnOnce() -> Vec<u8> + Send + 'static,
    ) -> RunId {
        self.update();
        let after_latest = self.runs.values().map(|run| run.order.saturating_add(1)).max();
        record.order = record.order.max(after_latest.unwrap_or(0));
        if let Some(earlier) = earlier.and_then(|id| self.get(id)) {
            (record.id, record.run) = (earlier.id.clone(), earlier.run.clone());
        } else {
            // The random part keeps apart two copies of the program that save in the same instant.
            let random = RandomState::new().hash_one(record.order) as u32;
            record.run = format!("{}-{random:08x}", record.order);
            record.id = RunId(format!("{RUNS_FOLDER}/{}.nori", record.run));
        }
        let id = record.id.clone();
        self.own.insert(id.clone());
        self.runs.insert(id.clone(), Arc::new(record.clone()));
        self.revision += 1;
        self.later(async move |shelf, storage| shelf.save(storage, record, &replay().await).await);
        id
    }

    /// Deletes the runs that have become spare, and looks for others' new ones. Call it once a run
    /// is over: until then it may still turn from unaided to aided.
    pub fn prune(&mut self) {
        self.scan = Some(self.later(async |shelf, storage| shelf.prune(storage).await));
    }

    /// Gives the runs that could not be written another chance, as the program may be ending.
    pub fn retry_unsaved(&self) {
        self.later(async |shelf, storage| shelf.write_unsaved(storage, true).await);
    }

    /// Changes the initials beside a run.
    pub fn set_initials(&mut self, id: &RunId, initials: Initials) {
        if let Some(run) = self.runs.get_mut(id).filter(|run| run.initials != initials) {
            Arc::make_mut(run).initials = initials;
            let id = id.clone();
            self.own.insert(id.clone());
            self.revision += 1;
            self.later(async move |shelf, storage| shelf.set_initials(storage, id, initials).await);
        }
    }

    /// Fetches the bytes of a run's replay.
    pub fn replay(&self, id: &RunId) -> Task<Result<Vec<u8>, Notice>> {
        self.with_replay(id, async |replay, _| replay)
    }

    /// Fetches a run's replay, and goes on with it in the storage's queue.
    pub fn with_replay<T: Send + 'static>(
        &self,
        id: &RunId,
        then: impl AsyncFnOnce(Result<Vec<u8>, Notice>, &Storage) -> T + Send + 'static,
    ) -> Task<T> {
        let id = id.clone();
        self.later(async move |shelf, storage| then(shelf.replay(storage, &id), storage).await)
    }

    /// One run.
    pub fn get(&self, id: &RunId) -> Option<&Record> {
        self.runs.get(id).map(Arc::as_ref)
    }

    /// Every run, each once, in no useful order.
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.runs.values().map(Arc::as_ref)
    }

    /// A table's runs that have a result, best first. The first [`PLACES`] are its top ten.
    pub fn ranked(&self, table: &Table) -> Vec<&Record> {
        ranking::ranked(self.all().filter(|run| run.table == *table))
    }

    /// [`ranked`](Self::ranked) for every table that has a result or a lap in it, in order of game,
    /// mode and level.
    pub fn tables(&self) -> BTreeMap<&Table, Vec<&Record>> {
        let counts = |run: &&Record| run.result().is_some() || run.best_lap().is_some();
        let tables = ranking::by_table(self.all().filter(|run| run.is_ranked()).filter(counts));
        tables.into_iter().map(|(table, runs)| (table, ranking::ranked(runs))).collect()
    }

    /// A run's place in its table's top ten, from 1.
    pub fn place(&self, id: &RunId) -> Option<usize> {
        let ranked = self.ranked(&self.get(id)?.table);
        ranked.iter().take(PLACES).position(|run| run.id == *id).map(|index| index + 1)
    }

    /// The run with the best lap at a table's pace and on its level, over any number of laps.
    pub fn best_lap(&self, table: &Table, mode: &Mode) -> Option<&Record> {
        ranking::best_lap(self.all().filter(|run| run.table.shares_laps_with(table, mode)))
    }

    /// The best medal won at a table's pace and on its level.
    pub fn medal(&self, table: &Table, mode: &Mode) -> Option<u8> {
        ranking::best_medal(self.all().filter(|run| run.table.shares_laps_with(table, mode)))?
            .medal()
    }

    /// The latest run of a game's mode that can be continued, and the longest if that is another.
    pub fn left(&self, game: &str, mode: &str) -> Vec<&Record> {
        ranking::left(self.all().filter(|run| run.table.game == game && run.table.mode == mode))
    }

    /// Every try at a cup that has a finished round, the one that was played last at the end.
    pub fn attempts(&self) -> Vec<Attempt<'_>> {
        cups::attempts(self.all())
    }

    /// The latest try at a cup by some number of people, or by any, if it has rounds to go.
    pub fn left_cup(&self, cup: &str, players: Option<u8>) -> Option<Attempt<'_>> {
        let is_theirs =
            |it: &Attempt| it.cup == cup && players.is_none_or(|players| players == it.players);
        self.attempts().into_iter().rfind(is_theirs).filter(|attempt| !attempt.is_over())
    }

    /// The best try at a cup that was run to its end.
    pub fn trophy(&self, cup: &str) -> Option<Attempt<'_>> {
        cups::best(self.attempts().into_iter().filter(|attempt| attempt.cup == cup))
    }

    /// The latest runs of every game, newest first.
    pub fn recent(&self) -> Vec<&Record> {
        ranking::recent(self.all())
    }

    pub(crate) fn later<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&mut Shelf, &Storage) -> T + Send + 'static,
    ) -> Task<T> {
        self.storage.later_with(&self.shelf, work)
    }
}
