//! The ways round a circuit that drivers follow, worked out once and kept with it.
//!
//! There are three paths: one along each side of the road, and the racing line between them. A
//! *lane* is a blend of these, from -1 for the left path through 0 to 1 for the right, so a driver
//! knows the shape and the safe speed of every part of the road's width.

mod flight;
mod ideal;
mod paths;
mod relax;
mod speeds;

use std::sync::OnceLock;

use glam::Vec2;
use norimono_sim::math::{lerp, max};

pub(crate) use ideal::ideal_lap;
pub(crate) use speeds::{Sliding, Speeds};

/// A path where it passes a station.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// Metres right of the centre line.
    pub lateral: f32,
    /// About one long.
    pub direction: Vec2,
    /// In 1/m; positive to the right.
    pub curvature: f32,
    /// Metres to the next node.
    pub step: f32,
}

impl Node {
    #[inline]
    fn lerp(&self, to: &Self, share: f32) -> Self {
        Self {
            lateral: lerp(self.lateral, to.lateral, share),
            direction: self.direction + (to.direction - self.direction) * share,
            curvature: lerp(self.curvature, to.curvature, share),
            step: self.step,
        }
    }
}

/// A place along the circuit, between two stations.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    stations: [usize; 2],
    share: f32,
}

/// The index of the middle path among the three.
const MIDDLE: usize = 1;

/// The index of the side path that a lane blends toward.
#[inline]
fn side_of(lane: f32) -> usize {
    if lane < 0.0 { 0 } else { 2 }
}

/// Where the left, middle and right paths are at one place, in metres right of the centre line.
#[derive(Clone, Copy)]
pub(crate) struct Span([f32; 3]);

impl Span {
    #[inline]
    pub fn lateral_of(self, lane: f32) -> f32 {
        lerp(self.0[MIDDLE], self.0[side_of(lane)], lane.abs())
    }

    /// The lane that comes nearest to a lateral offset.
    #[inline]
    pub fn lane_at(self, lateral: f32) -> f32 {
        let offset = lateral - self.0[MIDDLE];
        let room = (self.0[side_of(offset)] - self.0[MIDDLE]).abs();
        (offset / max(room, 0.1)).clamp(-1.0, 1.0)
    }
}

/// Three paths round a circuit.
#[derive(Clone)]
pub(crate) struct Lanes {
    /// The left, middle and right paths' nodes at each station.
    nodes: Vec<[Node; 3]>,
    stations_per_metre: f32,
}

/// A circuit's lanes, each set made when it is first needed.
#[derive(Clone, Default)]
pub(crate) struct LaneCache {
    racing: OnceLock<Lanes>,
    traffic: OnceLock<Lanes>,
}

impl Lanes {
    /// The spot at a distance from the line that is not negative, but may be laps ahead.
    #[inline]
    pub fn spot(&self, distance: f32) -> Spot {
        let (stations, count) = (distance * self.stations_per_metre, self.nodes.len() as u32);
        let whole = stations as u32;
        let station = if whole < count { whole } else { whole % count };
        let next = if station + 1 == count { 0 } else { station + 1 };
        Spot { stations: [station as usize, next as usize], share: stations - whole as f32 }
    }

    #[inline]
    pub fn node(&self, spot: Spot, lane: f32) -> Node {
        let blend = |paths: &[Node; 3]| paths[MIDDLE].lerp(&paths[side_of(lane)], lane.abs());
        let [from, to] = spot.stations;
        blend(&self.nodes[from]).lerp(&blend(&self.nodes[to]), spot.share)
    }

    #[inline]
    pub fn span(&self, spot: Spot) -> Span {
        let [left, middle, right] = &self.nodes[spot.stations[0]];
        Span([left.lateral, middle.lateral, right.lateral])
    }
}
