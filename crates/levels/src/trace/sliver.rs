//! Tells a lap that is what a recording was about from one that is only a scrap of it.

use norimono_race::circuit::{Ends, Waypoint};

use super::grid::Grid;
use super::lap::TracedLap;
use super::log::Log;

/// How far apart two recordings of one road may be, in metres.
const BESIDE: f32 = 40.0;
/// The distance between the places that are compared, in metres.
const PACE: f32 = 10.0;
/// A lap under these metres may be only a car park or a roundabout.
const SHORT: f64 = 1_000.0;

/// Whether too little of a log was spent on its lap.
pub(super) fn is_sliver(lap: &TracedLap, log: &Log) -> bool {
    /// The share of the log that a thin lap must make up.
    const LEAST_FOR_THIN: f64 = 0.6;
    /// How many laps count as two.
    const TWICE: f64 = 1.8;
    let ground = Grid::of(&Waypoint::resample(&lap.points, PACE), BESIDE);
    let places = Ends::Open.resample(&log.points[..log.searched]);
    let on_lap = places.iter().filter(|place| ground.near(place.position).next().is_some());
    let share = on_lap.count() as f64 / places.len() as f64;
    if is_thin(lap) {
        return share < LEAST_FOR_THIN;
    }
    // A lap that was driven again was meant, unless it is short and far more was not.
    match (share * log.length > TWICE * lap.length, lap.length < SHORT) {
        (false, _) => share < 0.25,
        (true, true) => share < 0.1,
        (true, false) => false,
    }
}

/// Whether another line in the file is so much longer than a lap's that it must be the one meant.
pub(super) fn is_dwarfed(lap: &TracedLap, own: &Log, other: &Log) -> bool {
    let times = if lap.length < SHORT { 4.0 } else { 10.0 };
    other.length > times * own.length
}

/// The metres of different road in a lap.
pub(super) fn ground_covered(lap: &TracedLap) -> f64 {
    if is_thin(lap) { 0.5 * lap.length } else { lap.length }
}

/// Whether a lap's two halves are one road, there and back.
fn is_thin(lap: &TracedLap) -> bool {
    /// The mean distance between the halves, in metres. Even a kart track is more open.
    const THIN: f64 = 12.0;
    area(&lap.points) / (0.5 * lap.length) < THIN && is_narrow(&lap.points)
}

/// Whether most of a lap runs beside another part of it.
pub(super) fn is_narrow(lap: &[Waypoint]) -> bool {
    const MOST: f32 = 0.7;
    /// How many places apart along the lap two parts are.
    const APART: usize = (2.0 * BESIDE / PACE) as usize;
    let places = Waypoint::resample(lap, PACE);
    let (grid, count) = (Grid::of(&places, BESIDE), places.len());
    let is_beside = |own: &usize| {
        let mut steps = grid.near(places[*own].position).map(|other| own.abs_diff(other));
        steps.any(|steps| steps.min(count - steps) > APART)
    };
    (0..count).filter(is_beside).count() as f32 > MOST * count as f32
}

/// Drops a line's last points while they run beside an earlier part of it.
pub(super) fn trim_return(line: &mut Vec<Waypoint>) {
    let places = Ends::Open.resample(line);
    let grid = Grid::of(&places, BESIDE);
    let mut length = Ends::Open.length(line);
    let spacing = length / places.len() as f64;
    while let [.., before, last] = line[..] {
        let is_earlier = |place: usize| length - place as f64 * spacing > f64::from(2.0 * BESIDE);
        let leg = before.position.distance(last.position);
        if leg > 2.0 * BESIDE || !grid.near(last.position).any(is_earlier) {
            return;
        }
        length -= f64::from(leg);
        line.pop();
    }
}

/// The ground inside a lap, in square metres, by the shoelace formula.
fn area(lap: &[Waypoint]) -> f64 {
    let places = || lap.iter().map(|point| point.position.as_dvec2());
    0.5 * places().zip(places().cycle().skip(1)).map(|(a, b)| a.perp_dot(b)).sum::<f64>().abs()
}
