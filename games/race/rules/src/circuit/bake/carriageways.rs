//! Gives each direction its own side where a lap goes up a road and later comes back down it.
//!
//! Two lines drawn along one street weave across each other, and each weave would want a bridge.

use glam::Vec2;
use norimono_sim::math::max;

use super::ends::Ends;
use super::grid::Grid;
use crate::circuit::Waypoint;

/// How near two stretches are when they are one street, and how far they are parted, in metres.
const ONE_STREET: f32 = 5.0;
const PARTED: f32 = 8.0;
/// The cosine of the angle between stretches that run against each other.
const OPPOSED: f32 = -0.9;
/// How many stations are searched for the other stretch, which bounds the time for a scribble.
const MOST_NEIGHBOURS: usize = 100;

/// Moves the stations of an evenly spaced line that share a street to their own sides of it.
pub(super) fn part(line: &mut [Waypoint]) {
    let grid = Grid::new(line, ONE_STREET);
    let swept = swept_areas(line);
    let shift = |(own, here): (usize, &Waypoint)| {
        let direction = Ends::Joined.direction(line, own);
        let shares_street = |&other: &usize| {
            here.position.distance(line[other].position) < ONE_STREET
                && direction.dot(Ends::Joined.direction(line, other)) < OPPOSED
        };
        let Some(other) = grid.near(here.position).take(MOST_NEIGHBOURS).find(shares_street) else {
            return Vec2::ZERO;
        };
        // The street cuts the lap into two loops. The other stretch belongs on the side toward
        // which the smaller one turns, or else that loop would have to cross itself.
        let (first, last) = (own.min(other), own.max(other));
        let between = swept[last] - swept[first] + sweep(&line[last], &line[first]);
        let rest = swept[line.len()] - between;
        let area = if between.abs() < rest.abs() { between } else { rest };
        let inward = if area < 0.0 { -direction.perp() } else { direction.perp() };
        -0.5 * max(PARTED - inward.dot(line[other].position - here.position), 0.0) * inward
    };
    let shifts = Vec::from_iter(line.iter().enumerate().map(shift));
    for (point, shift) in line.iter_mut().zip(Ends::Joined.blur(&shifts, 8)) {
        point.position += shift;
    }
}

/// For each station, the area that the line has swept round the origin before it; positive when
/// clockwise. One more entry holds the whole lap's.
fn swept_areas(line: &[Waypoint]) -> Vec<f64> {
    let mut areas = vec![0.0];
    for (index, point) in line.iter().enumerate() {
        areas.push(areas[index] + sweep(point, &line[(index + 1) % line.len()]));
    }
    areas
}

fn sweep(from: &Waypoint, to: &Waypoint) -> f64 {
    0.5 * from.position.as_dvec2().perp_dot(to.position.as_dvec2())
}
