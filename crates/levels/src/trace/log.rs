//! A line without its receiver's faults, ready to be searched for a road.

use norimono_race::circuit::Waypoint;

use super::clean;
use super::polyline::{distance, open_length};
use crate::error::count;
use crate::notes::Notes;

/// How much of a log is searched, in metres.
const LONGEST_SEARCH: f32 = 300_000.0;

pub(super) struct Log {
    /// The file's points, but for the wild ones.
    line: Vec<Waypoint>,
    /// The means of those that lie together, and where in the line each one's run begins.
    pub(super) points: Vec<Waypoint>,
    firsts: Vec<usize>,
    /// The metres through all its points.
    pub(super) length: f64,
    /// How many of its points are searched.
    pub(super) searched: usize,
    strays: usize,
    /// How far the file's points scatter, in metres.
    scatter: f32,
}

impl Log {
    pub(super) fn new(mut line: Vec<Waypoint>) -> Self {
        let strays = clean::drop_strays(&mut line);
        clean::trim_overshoot(&mut line);
        let scatter = clean::noise(&line);
        let (points, firsts) = clean::gather(&line, 0.8 + 3.0 * scatter);
        let (length, searched) = (open_length(&points), points_within(&points, LONGEST_SEARCH));
        Self { line, points, firsts, length, searched, strays, scatter }
    }

    pub(super) fn is_searched_whole(&self) -> bool {
        self.searched == self.points.len()
    }

    /// The file's own points that went into those from `first` to `last`.
    pub(super) fn as_given(&self, first: usize, last: usize) -> &[Waypoint] {
        let end = self.firsts.get(last + 1).copied().unwrap_or(self.line.len());
        &self.line[self.firsts[first]..end]
    }

    /// How far the points of a part of it scatter, in metres.
    pub(super) fn noise_of(&self, part: &[Waypoint]) -> f32 {
        // Averaging points divides their scatter by the root of their number, at best.
        let share = self.points.len() as f32 / self.line.len() as f32;
        clean::noise(part).max(self.scatter * share.sqrt())
    }

    pub(super) fn report_strays(&self, notes: &mut Notes) {
        if self.strays > 0 {
            notes.warn(format!("left out {} far off the line", count(self.strays, "point")));
        }
    }
}

/// How many of a line's points are within some metres of its start, along it.
fn points_within(line: &[Waypoint], metres: f32) -> usize {
    let mut along = 0.0;
    let is_within = |leg: &&[Waypoint]| {
        along += distance(&leg[0], &leg[1]);
        along <= metres
    };
    1 + line.windows(2).take_while(is_within).count()
}
