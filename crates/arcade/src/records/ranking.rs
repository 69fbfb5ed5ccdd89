//! Puts runs in order, and so decides which are kept.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Record, RunId, Table};

/// Places in a table.
pub(crate) const PLACES: usize = 10;
/// How many of the latest runs are kept, however they went.
const RECENT: usize = 20;

/// The ranked runs that have a figure, lowest first. Of equal runs, the earlier stays ahead.
fn by<'a>(
    runs: impl IntoIterator<Item = &'a Record>,
    figure: impl Fn(&Record) -> Option<i64>,
) -> Vec<&'a Record> {
    let counts = |run: &&Record| run.is_ranked() && figure(run).is_some();
    let mut runs = Vec::from_iter(runs.into_iter().filter(counts));
    runs.sort_by_key(|&run| (figure(run), run.order, &run.id));
    runs
}

pub(super) fn top_ten<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut best = by(runs, |run| Some(run.measure.rank(run.report.result?)));
    best.truncate(PLACES);
    best
}

pub(super) fn best_lap<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Option<&'a Record> {
    by(runs, Record::best_lap_ms).first().copied()
}

pub(super) fn best_medal<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Option<&'a Record> {
    by(runs, |run| Some(-i64::from(run.medal?))).first().copied()
}

/// The latest runs, newest first.
pub(super) fn recent<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut runs = Vec::from_iter(runs);
    runs.sort_by_key(|&run| Reverse((run.order, &run.id)));
    runs.truncate(RECENT);
    runs
}

/// The runs that hold no record and aren't recent.
///
/// More runs can only add to these, never take from them. So a copy of the program that sees
/// only some of the runs still deletes nothing that another copy would keep.
pub(super) fn spare(runs: &[Record]) -> Vec<RunId> {
    let mut tables = BTreeMap::<&Table, Vec<&Record>>::new();
    for run in runs {
        tables.entry(&run.table).or_default().push(run);
    }
    let holders = tables.values().flat_map(|table| {
        let runs = || table.iter().copied();
        top_ten(runs()).into_iter().chain(best_lap(runs())).chain(best_medal(runs()))
    });
    let kept = BTreeSet::from_iter(holders.chain(recent(runs)).map(|run| &run.id));
    runs.iter().map(|run| &run.id).filter(|id| !kept.contains(id)).cloned().collect()
}
