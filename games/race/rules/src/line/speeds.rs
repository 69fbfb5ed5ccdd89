//! How fast a car may be at each place on each lane: corner speeds, and the braking before them.

use std::sync::Arc;

use norimono_sim::math::{lerp, max, min};

use super::{Lanes, MIDDLE, Spot, side_of};
use crate::Handling;
use crate::circuit::Circuit;
use crate::handling::GRAVITY;

/// The share of the spare grip that braking is planned on, which leaves some for corrections.
const BRAKING_MARGIN: f32 = 0.94;
/// No corner is planned slower than this, in m/s.
const CRAWL: f32 = 4.0;

/// One over the square of the speed limit on each path at each station. That is in proportion to
/// a corner's curvature, so it blends between paths as their shapes do.
#[derive(Clone)]
pub(crate) struct Speeds(Arc<[[f32; 3]]>);

impl Speeds {
    /// The limits for a driver who uses the share `daring` of the car's grip.
    pub fn plan(circuit: &Circuit, lanes: &Lanes, handling: &Handling, daring: f32) -> Self {
        let grip = daring * handling.grip;
        let corner = |curvature: f32| {
            let speed = max(handling.corner_speed(curvature, daring), CRAWL);
            speed * speed
        };
        let mut squares = Vec::from_iter(
            lanes.nodes.iter().map(|paths| paths.map(|node| corner(node.curvature))),
        );

        // Going backward, each station may be only as much faster than the next as braking allows.
        // The second lap carries the first corner's braking back over the line.
        let mut after = squares[0];
        for station in (0..squares.len()).rev().cycle().take(2 * squares.len()) {
            let hill = GRAVITY * circuit.frames()[station].slope;
            for (path, node) in lanes.nodes[station].iter().enumerate() {
                let square = after[path];
                let tyres = grip * (GRAVITY + handling.downforce * square);
                let turning = node.curvature * square;
                let spare = max(tyres * tyres - turning * turning, 0.0).sqrt();
                let braking = max(BRAKING_MARGIN * spare + handling.drag * square + hill, 0.0);
                after[path] = min(squares[station][path], square + 2.0 * braking * node.step);
            }
            squares[station] = after;
        }
        Self(squares.iter().map(|paths| paths.map(f32::recip)).collect())
    }

    /// In m/s.
    #[inline]
    pub fn limit(&self, spot: Spot, lane: f32) -> f32 {
        let blend = |paths: &[f32; 3]| lerp(paths[MIDDLE], paths[side_of(lane)], lane.abs());
        let [from, to] = spot.stations;
        1.0 / lerp(blend(&self.0[from]), blend(&self.0[to]), spot.share).sqrt()
    }
}
