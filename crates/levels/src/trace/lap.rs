//! Finds one closed lap in a line, which may stop short of its start or go round many times.

use glam::Vec2;
use norimono_race::circuit::{Circuit, LAP_LENGTHS, Waypoint};

use super::extent::{LapRange, OVERSHOOT, WIDEST_GAP, gap};
use super::knots::{self, NOTABLE_KNOT};
use super::polyline::{distance, leg_quantile, open_length};
use super::{clean, heights};
use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;

/// How much of a log is searched for a lap, in metres.
const LONGEST_SEARCH: f32 = 300_000.0;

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
    pub(super) fn find(mut line: Vec<Waypoint>, notes: &mut Notes) -> Result<Self, LevelError> {
        let strays = clean::drop_strays(&mut line);
        trim_overshoot(&mut line);
        let scatter = clean::noise(&line);
        let (log, firsts) = clean::gather(&line, 0.8 + 3.0 * scatter);
        let RawLap { points, ends: [first, last], gap, repeats } = RawLap::find(&log)?;

        let mut length = Waypoint::lap_length(&points);
        let (whole, part) = (open_length(&log), open_length(&log[first..=last]));
        if strays > 0 {
            notes.warn(format!("left out {} far off the line", count(strays, "point")));
        }
        if repeats {
            let (lap, all) = (length / 1000.0, whole / 1000.0);
            notes.tell(format!("one lap of {lap:.1} km from a log of {all:.1} km"));
        } else if whole - part > NOTABLE_KNOT {
            notes.warn(format!("left out {:.0} m before and after the lap", whole - part));
        } else if gap > f64::from((2.0 * leg_quantile(&points, 0.5)).max(OVERSHOOT)) {
            notes.warn(format!("closed a gap of {gap:.0} m between the line's end and its start"));
        }
        let tied = Waypoint::lap_length(&log[first..=last]) - length;
        let is_whole = tied <= NOTABLE_KNOT;
        if is_whole {
            let end = firsts.get(last + 1).copied().unwrap_or(line.len());
            length = Waypoint::lap_length(&line[firsts[first]..end]);
        } else {
            notes.warn(format!("left out {tied:.0} m where the line doubles back on itself"));
        }
        // Averaging points divides their scatter by the root of their number, at best.
        let noise =
            clean::noise(&points).max(scatter * (log.len() as f32 / line.len() as f32).sqrt());
        Ok(Self { points, length, is_whole, noise })
    }
}

impl RawLap {
    fn find(log: &[Waypoint]) -> Result<Self, LevelError> {
        let searched = points_within(log, LONGEST_SEARCH);
        let untied = knots::untie(&log[..searched]);
        let mut cut = Self::among(log, &untied);
        // Laps one way and then the other look like one long dead end.
        if cut.is_err() && 2 * untied.len() < searched {
            cut = Self::among(log, &Vec::from_iter(0..searched)).or(cut);
        }
        if searched < log.len() && !cut.as_ref().is_ok_and(|cut| cut.repeats) {
            Circuit::check_length(Waypoint::lap_length(log)).map_err(LevelError::of_circuit)?;
        }
        cut
    }

    /// The lap among those points of a log that are kept.
    fn among(log: &[Waypoint], kept: &[usize]) -> Result<Self, LevelError> {
        let shortest = f64::from(*LAP_LENGTHS.start());
        let refuse_retraced = |rest: f64| match open_length(log) - rest {
            retraced if rest < shortest && retraced > shortest => {
                Err(LevelError::new("not a loop: the line comes back the way that it went"))
            }
            _ => Ok(()),
        };
        let line = Vec::from_iter(kept.iter().map(|&index| log[index]));
        refuse_retraced(Waypoint::lap_length(&line))?;
        let Some(LapRange { points: range, repeats }) = LapRange::find(&line) else {
            return Err(LevelError::new(format!(
                "not a loop: the line is {:.0} m long and ends {:.0} m from its start, and a gap \
                 of at most {:.0}% is closed",
                open_length(&line),
                gap(&line),
                100.0 * WIDEST_GAP,
            )));
        };
        let (gap, kept) = (gap(&line[range.clone()]), &kept[range]);
        let mut points = knots::without_loose_ends(log, kept);
        trim_overshoot(&mut points);
        heights::undo_drift(&mut points);

        // A knot may span the lap's two ends.
        let half = points.len() / 2;
        points.rotate_left(half);
        let mut points = knots::without_loose_ends(&points, &knots::untie(&points));
        start_near(&mut points, log[0].position);

        let length = Waypoint::lap_length(&points);
        if !repeats {
            refuse_retraced(length)?;
        }
        Circuit::check_length(length).map_err(LevelError::of_circuit)?;
        Ok(Self { points, ends: [kept[0], kept[kept.len() - 1]], gap, repeats })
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

/// Drops the last points while they are at or just past the first, where closing the line would
/// double back. If the line closed itself across a wide gap, that leaves it closed.
fn trim_overshoot(line: &mut Vec<Waypoint>) {
    while let [first, second, .., before, last] = line[..] {
        let back = first.position - last.position;
        let against = |from: Waypoint, to: Waypoint| {
            back.normalize_or_zero().dot((to.position - from.position).normalize_or_zero()) < 0.5
        };
        let is_past = back.length() < OVERSHOOT && against(first, second) && against(before, last);
        if !is_past || distance(&before, &first) > OVERSHOOT {
            return;
        }
        line.pop();
    }
}

fn start_near(lap: &mut [Waypoint], place: Vec2) {
    let away = |index: &usize| lap[*index].position.distance(place);
    let nearest = (0..lap.len()).min_by(|a, b| away(a).total_cmp(&away(b)));
    lap.rotate_left(nearest.unwrap_or(0));
}
