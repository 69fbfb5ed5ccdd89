//! Measures how far from the centre line a barrier may stand.
//!
//! Blow up a circle that touches the centre line from one side, until it touches the line
//! somewhere else. Its radius is that side's share of the ground: up to it, no other part of the
//! road is nearer. The one rule covers a neighbouring straight and the inside of a hairpin alike,
//! so barriers neither cross each other nor fold into the road.

use norimono_sim::math::{max, min};

use super::crossing::Crossing;
use super::ends::Ends;
use super::grid::Grid;
use crate::circuit::{Side, Waypoint};

/// The furthest that a barrier stands from the centre line, in metres.
const MOST_ROOM: f32 = 42.0;
/// The ground that a barrier itself takes up, in metres.
const BARRIER_DEPTH: f32 = 0.6;
/// The ground that each of two stretches gives up to the bank between them, per metre of height.
const BANK_RUN: f32 = 0.6;
/// The verge that is kept beside a bank however steep it is, in metres.
const LEAST_VERGE: f32 = 2.5;
/// The share of a corner's radius that its inside may take. Nearer the corner's centre, a step
/// sideways would be a leap along the lap.
const INSIDE_SHARE: f32 = 0.75;

/// For the left and the right, each station's room in metres.
pub(super) fn measure(
    line: &[Waypoint],
    ends: Ends,
    heights: &[f32],
    crossings: &[Crossing],
) -> [Vec<f32>; 2] {
    let grid = Grid::new(line, 2.0 * MOST_ROOM);
    let mut room = [(); 2].map(|()| vec![MOST_ROOM; line.len()]);
    for (own, curvature) in ends.blur(&ends.curvatures(line), 1).into_iter().enumerate() {
        let (here, right) = (&line[own], ends.direction(line, own).perp());
        if curvature != 0.0 {
            room[Side::of(curvature) as usize][own] =
                min(MOST_ROOM, INSIDE_SHARE / curvature.abs());
        }
        for other in grid.near(here.position) {
            let way = line[other].position - here.position;
            let across = way.dot(right);
            if across == 0.0 {
                continue;
            }
            let side = Side::of(across) as usize;
            let share = way.length_squared() / (2.0 * across.abs()) - BARRIER_DEPTH;
            let bank = BANK_RUN * (heights[other] - heights[own]).abs();
            let limit = max(share - bank, min(share, here.road[side] + LEAST_VERGE));
            if limit < room[side][own] && !crossings.iter().any(|at| at.stacks(own, other)) {
                room[side][own] = limit;
            }
        }
    }
    room
}
