//! How fast a car may be at each place on each lane: corner speeds, and the braking before them.

use std::sync::Arc;

use norimono_sim::math::{lerp, max, min};

use super::flight::Takeoff;
use super::{Lanes, MIDDLE, Spot, side_of};
use crate::Handling;
use crate::circuit::{Circuit, Paving};
use crate::footing::Footing;
use crate::handling::GRAVITY;

/// The share of the spare grip that braking is planned on, which leaves some for corrections.
const BRAKING_MARGIN: f32 = 0.94;
/// No corner is planned slower than this, in m/s.
const CRAWL: f32 = 4.0;

/// Where a driver drifts through corners, in a car that can.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sliding {
    Never,
    WhereQuicker,
    Everywhere,
}

impl Sliding {
    /// Cornering in a drift as a multiple of cornering with grip, if the driver drifts on a paving.
    #[inline]
    pub fn gain_on(self, paving: Paving, handling: &Handling) -> Option<f32> {
        let gain = handling.drift?.grip_on(paving);
        (self == Self::Everywhere || (self == Self::WhereQuicker && gain > 1.0)).then_some(gain)
    }
}

/// One over the square of the speed limit on each path at each station. That is in proportion to
/// a corner's curvature, so it blends between paths as their shapes do.
#[derive(Clone)]
pub(crate) struct Speeds(Arc<[[f32; 3]]>);

impl Speeds {
    /// The limits for a driver who uses the share `daring` of the car's grip.
    pub fn plan(
        circuit: &Circuit,
        lanes: &Lanes,
        handling: &Handling,
        daring: f32,
        sliding: Sliding,
    ) -> Self {
        let footings = Footing::all_along(circuit, handling);
        let gain = |footing: &Footing| sliding.gain_on(footing.paving, handling).unwrap_or(1.0);
        let corner = |footing: &Footing, curvature: f32| {
            let speed =
                max(footing.corner_speed(handling, curvature, daring * gain(footing)), CRAWL);
            speed * speed
        };
        let corners = lanes.nodes.iter().zip(&footings);
        let mut squares = Vec::from_iter(
            corners.map(|(paths, footing)| paths.map(|node| corner(footing, node.curvature))),
        );

        // Going backward, each station may be only as much faster than the next as braking allows.
        // On a circuit, a second lap carries the first corner's braking back over the line.
        let laps = if circuit.stage().is_some() { 1 } else { 2 };
        let mut after = squares[0];
        for station in circuit.in_order().rev().cycle().take(laps * squares.len()) {
            let (footing, hill) = (&footings[station], GRAVITY * circuit.frames()[station].slope);
            let grip = daring * handling.grip * footing.ground.grip;
            for (path, node) in lanes.nodes[station].iter().enumerate() {
                let square = after[path];
                let tyres = grip * (GRAVITY + (handling.downforce + footing.load) * square);
                let turning = (node.curvature * square - footing.pull) / gain(footing);
                let spare = max(tyres * tyres - turning * turning, 0.0).sqrt();
                let braking = max(BRAKING_MARGIN * spare + handling.drag * square + hill, 0.0);
                after[path] = min(squares[station][path], square + 2.0 * braking * node.step);
            }
            if let Some(springs) = &handling.springs {
                let takeoff = Takeoff { circuit, lanes, springs, station };
                let limit = takeoff.limit(after[MIDDLE], |landing| squares[landing][MIDDLE]);
                if limit < after[MIDDLE] {
                    after = after.map(|square| min(square, limit));
                }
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
