//! Puts runs in order, and so decides which are kept.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Record, RunId, Table, cups};

/// Places in a table.
pub const PLACES: usize = 10;
/// How many of the latest runs are kept, however they went.
const RECENT: usize = 20;

/// One file for each run. Of copies, the one that goes furthest counts, and then the one with the
/// shortest name, which is the original.
pub(super) fn distinct(files: impl IntoIterator<Item = Arc<Record>>) -> Vec<Arc<Record>> {
    fn key(file: &Record) -> impl Ord {
        (&file.run, Reverse(file.report.ticks), file.id.0.len(), &file.id)
    }
    let mut files = Vec::from_iter(files);
    files.sort_by(|one, other| key(one).cmp(&key(other)));
    files.dedup_by(|copy, first| copy.run == first.run);
    files
}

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

/// The runs that have a result, best first.
pub(super) fn ranked<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    by(runs, |run| Some(run.measure.rank(run.result()?)))
}

pub(super) fn best_lap<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Option<&'a Record> {
    by(runs, |run| Some(run.best_lap()?.0)).first().copied()
}

pub(super) fn best_medal<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Option<&'a Record> {
    by(runs, |run| Some(-i64::from(run.medal()?))).first().copied()
}

/// Of the runs that can be continued, the latest, and the longest if that is another. So a new start
/// never hides half an hour of play.
pub(super) fn left<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let runs = Vec::from_iter(runs.into_iter().filter(|run| run.can_be_continued()));
    let latest = runs.iter().max_by_key(|run| (run.order, &run.id));
    let longest = runs.iter().max_by_key(|run| (run.report.ticks, run.order, &run.id));
    latest.into_iter().chain(longest.filter(|_| longest != latest)).copied().collect()
}

/// The latest runs, newest first.
pub(super) fn recent<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut runs = Vec::from_iter(runs);
    runs.sort_by_key(|&run| Reverse((run.order, &run.id)));
    runs.truncate(RECENT);
    runs
}

pub(super) fn by_table<'a>(
    runs: impl IntoIterator<Item = &'a Record>,
) -> BTreeMap<&'a Table, Vec<&'a Record>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for run in runs {
        tables.entry(&run.table).or_default().push(run);
    }
    tables
}

/// The files of the runs that aren't recent, waiting to be continued, part of a cup or holding a record, among all of their table's runs
/// or among its unaided ones.
///
/// More runs can only add to these, never take from them. So a copy of the program that sees
/// only some of the runs still deletes nothing that another copy would keep.
pub(super) fn spare(files: &[Arc<Record>]) -> Vec<RunId> {
    let runs = distinct(files.iter().cloned());
    let runs = || runs.iter().map(Arc::as_ref);
    let contests = [by_table(runs()), by_table(runs().filter(|run| !run.marks.aided))];
    let holders = contests.iter().flat_map(BTreeMap::values).flat_map(|table| {
        let runs = || table.iter().copied();
        ranked(runs())
            .into_iter()
            .take(PLACES)
            .chain(best_lap(runs()))
            .chain(best_medal(runs()))
            .chain(left(runs()))
    });
    let kept = BTreeSet::from_iter(
        holders.chain(cups::holders(runs())).chain(recent(runs())).map(|run| &run.run),
    );
    files.iter().filter(|file| !kept.contains(&file.run)).map(|file| file.id.clone()).collect()
}
