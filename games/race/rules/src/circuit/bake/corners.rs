//! Finds a centre line's corners, and how fast cars arrive at them.

use norimono_sim::math::{max, min};

use super::ends::Ends;
use crate::circuit::{STATION_SPACING, Side, Waypoint};

/// A bend gentler than this radius, in metres, or smaller than this angle is no corner.
const WIDEST_RADIUS: f32 = 260.0;
const LEAST_TURN: f32 = 14.0_f32.to_radians();

/// A typical car, in metres and seconds. It only sizes run-off, so that no tuning changes a level.
const CORNERING: f32 = 15.0;
const ACCELERATION: f32 = 5.0;
const TOP_SPEED: f32 = 70.0;

/// A stretch that turns one way. Its stations count on past the start line.
pub(super) struct Corner {
    pub(super) inside: Side,
    pub(super) entry: isize,
    pub(super) exit: isize,
    /// The first and last stations of its tighter part.
    pub(super) apex: [isize; 2],
    /// How far it turns, in radians.
    pub(super) turn: f32,
    /// The speed of a car that arrives without braking, in m/s.
    pub(super) arrival: f32,
}

pub(super) fn find(line: &[Waypoint], ends: Ends) -> Vec<Corner> {
    let count = line.len();
    let curvatures = ends.blur(&ends.curvatures(line), 4);
    let speeds = unbraked_speeds(&curvatures);
    let bend = |index: &isize| curvatures[ends.offset(0, *index, count)];
    let turning =
        |index: &isize| (bend(index).abs() * WIDEST_RADIUS > 1.0).then(|| Side::of(bend(index)));

    // Starting where something changes keeps a corner that spans the start line in one piece.
    let first = (0..count as isize).find(|at| turning(at) != turning(&(at - 1))).unwrap_or(0);
    let lap = Vec::from_iter(first..first + count as isize);
    let corner = |run: &[isize]| {
        let (inside, entry, exit) = (turning(&run[0])?, run[0], run[run.len() - 1]);
        let turn = run.iter().map(|index| bend(index).abs() * STATION_SPACING).sum();
        let tightest = run.iter().map(|index| bend(index).abs()).fold(0.0, max);
        let is_tight = |index: &isize| bend(index).abs() > 0.45 * tightest;
        let apex = [(entry..=exit).find(is_tight)?, (entry..=exit).rfind(is_tight)?];
        let arrival = speeds[ends.offset(0, entry - 1, count)];
        (turn > LEAST_TURN).then_some(Corner { inside, entry, exit, apex, turn, arrival })
    };
    lap.chunk_by(|a, b| turning(a) == turning(b)).filter_map(corner).collect()
}

/// The speed at each station of a car that gathers speed from each corner and never looks ahead.
fn unbraked_speeds(curvatures: &[f32]) -> Vec<f32> {
    let (mut speeds, mut squared) = (vec![0.0; curvatures.len()], 0.0);
    for index in (0..2 * speeds.len()).map(|index| index % curvatures.len()) {
        let limit = min(TOP_SPEED * TOP_SPEED, CORNERING / curvatures[index].abs());
        squared = min(squared + 2.0 * ACCELERATION * STATION_SPACING, limit);
        speeds[index] = squared.sqrt();
    }
    speeds
}
