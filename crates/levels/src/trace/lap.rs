//! Finds one closed lap in a line, which may stop short of its start or go round many times.

use glam::Vec2;
use norimono_race::circuit::{LAP_LENGTHS, Waypoint};

use super::clean::{OVERSHOOT, trim_overshoot};
use super::extent::{LapRange, gap};
use super::heights;
use super::knots::{self, NOTABLE_KNOT};
use super::log::Log;
use super::polyline::{leg_quantile, open_length};
use crate::notes::Notes;

/// A closed line, whose last point leads to its first.
pub(super) struct TracedLap {
    pub(super) points: Vec<Waypoint>,
    /// Its length in metres: through every point of the file, if it is whole.
    pub(super) length: f64,
    /// Whether nothing notable was cut out of it.
    pub(super) is_whole: bool,
    /// How far its points scatter, in metres.
    pub(super) noise: f32,
}

/// A lap as it was cut from a log.
struct RawLap {
    points: Vec<Waypoint>,
    /// The indices in the log of its first and last points.
    ends: [usize; 2],
    /// The metres between those two.
    gap: f64,
    repeats: bool,
}

impl TracedLap {
    pub(super) fn find(log: &Log, notes: &mut Notes) -> Option<Self> {
        let RawLap { points, ends: [first, last], gap, repeats } = RawLap::find(log)?;

        let mut length = Waypoint::lap_length(&points);
        let (whole, part) = (log.length, open_length(&log.points[first..=last]));
        log.report_strays(notes);
        if repeats {
            let (lap, all) = (length / 1000.0, whole / 1000.0);
            notes.tell(format!("one lap of {lap:.1} km from a log of {all:.1} km"));
        } else if whole - part > NOTABLE_KNOT {
            notes.warn(format!("left out {:.0} m before and after the lap", whole - part));
        } else if gap > f64::from((2.0 * leg_quantile(&points, 0.5)).max(OVERSHOOT)) {
            report_gap(gap, notes);
        }
        let tied = Waypoint::lap_length(&log.points[first..=last]) - length;
        let is_whole = tied <= NOTABLE_KNOT;
        if is_whole {
            length = Waypoint::lap_length(log.as_given(first, last));
        } else {
            notes.warn(format!("left out {tied:.0} m where the line doubles back on itself"));
        }
        Some(Self { noise: log.noise_of(&points), points, length, is_whole })
    }
}

impl RawLap {
    fn find(log: &Log) -> Option<Self> {
        let untied = knots::untie(&log.points[..log.searched]);
        let mut cut = Self::among(&log.points, &untied);
        // Laps one way and then the other look like one long dead end.
        if cut.is_none() && 2 * untied.len() < log.searched {
            cut = Self::among(&log.points, &Vec::from_iter(0..log.searched));
        }
        cut.filter(|cut| cut.repeats || log.is_searched_whole())
    }

    /// The lap among those points of a log that are kept.
    fn among(log: &[Waypoint], kept: &[usize]) -> Option<Self> {
        let line = Vec::from_iter(kept.iter().map(|&index| log[index]));
        let LapRange { points: range, repeats } = LapRange::find(&line)?;
        let (gap, kept) = (gap(&line[range.clone()]), &kept[range]);
        let mut points = knots::without_loose_ends(log, kept);
        trim_overshoot(&mut points);
        heights::undo_drift(&mut points);
        let points = untie_seam(points, log[0].position);
        let ends = [kept[0], kept[kept.len() - 1]];
        let fits = LAP_LENGTHS.contains(&(Waypoint::lap_length(&points) as f32));
        fits.then_some(Self { points, ends, gap, repeats })
    }
}

pub(super) fn report_gap(metres: f64, notes: &mut Notes) {
    notes.warn(format!("closed a gap of {metres:.0} m between the line's end and its start"));
}

/// Cuts out any knot that spans a lap's two ends, and starts the lap near a place.
pub(super) fn untie_seam(mut lap: Vec<Waypoint>, start: Vec2) -> Vec<Waypoint> {
    let half = lap.len() / 2;
    lap.rotate_left(half);
    let mut lap = knots::without_loose_ends(&lap, &knots::untie(&lap));
    let away = |index: &usize| lap[*index].position.distance(start);
    let nearest = (0..lap.len()).min_by(|a, b| away(a).total_cmp(&away(b)));
    lap.rotate_left(nearest.unwrap_or(0));
    lap
}
