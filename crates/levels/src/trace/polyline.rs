//! Measures a line of waypoints: its length, its legs and its turns.

use norimono_race::circuit::{Ends, Waypoint};

/// The distance between the points of a road while it is shaped, in metres.
pub(super) const STEP: f32 = 2.0;

/// The length of a line from its first point to its last.
pub(super) fn open_length(line: &[Waypoint]) -> f64 {
    line.windows(2).map(|leg| f64::from(distance(&leg[0], &leg[1]))).sum()
}

pub(super) fn distance(from: &Waypoint, to: &Waypoint) -> f32 {
    from.position.distance(to.position)
}

/// The value that a share of the values are below, or zero if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return 0.0;
    }
    let rank = (share * (values.len() - 1) as f64).round() as usize;
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

/// The distance between neighbouring points that a share of a line's legs are shorter than.
pub(super) fn leg_quantile(line: &[Waypoint], share: f64) -> f32 {
    quantile(sample(line, 2).map(|leg| distance(&leg[0], &leg[1]).into()), share) as f32
}

/// Runs of some neighbouring points from all along a line: enough of them to judge it by.
pub(super) fn sample(line: &[Waypoint], points: usize) -> impl Iterator<Item = &[Waypoint]> {
    const ENOUGH: usize = 20_000;
    line.windows(points).step_by(1 + line.len() / ENOUGH)
}

/// A point of a closed line, with the one before it and the one after.
pub(super) fn around(line: &[Waypoint], index: usize) -> [&Waypoint; 3] {
    [line.len() - 1, 0, 1].map(|ahead| &line[(index + ahead) % line.len()])
}

/// How far a closed line turns at one of its points.
pub(super) fn turn_at(line: &[Waypoint], index: usize) -> f32 {
    turn(around(line, index))
}

/// How far a line turns at each of its points. An open line doesn't turn at its ends.
pub(super) fn turns(line: &[Waypoint], ends: Ends) -> Vec<f32> {
    let is_end = |index: usize| ends == Ends::Open && (index == 0 || index == line.len() - 1);
    (0..line.len()).map(|index| if is_end(index) { 0.0 } else { turn_at(line, index) }).collect()
}

/// How far a line turns at the middle one of three points, in radians; positive to the right.
pub(super) fn turn(points: [&Waypoint; 3]) -> f32 {
    let [before, here, after] = points.map(|point| point.position);
    let (arriving, leaving) = (here - before, after - here);
    libm::atan2f(arriving.perp_dot(leaving), arriving.dot(leaving))
}
