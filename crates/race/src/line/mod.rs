//! The ways round a circuit that drivers follow, worked out once and kept with it.
//!
//! There are three paths: one along each side of the road, and the racing line between them. A
//! *lane* is a blend of these, from -1 for the left path through 0 to 1 for the right, so a driver
//! knows the shape and the safe speed of every part of the road's width.

mod ideal;
mod relax;
mod speeds;

use std::sync::OnceLock;

use glam::{DVec2, Vec2};
use norimono_sim::math::{lerp, max, min};

pub(crate) use ideal::ideal_lap;
use relax::Corridor;
pub(crate) use speeds::Speeds;

use crate::circuit::{Circuit, Edge, Frame};
use crate::rules::TRAFFIC_LANE;

/// How near a car's centre comes to the road's edge where there is no kerb, in metres.
const EDGE_MARGIN: f32 = 1.2;
/// The share of a kerb's width that adds to the road.
const KERB_USE: f32 = 0.5;
/// How near a car's centre comes to a barrier, in metres.
const BARRIER_MARGIN: f32 = 2.2;
/// The share of the road's width in which a side path may straighten its corners.
const SIDE_PATH_WIDTH: f32 = 0.2;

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
pub(crate) struct Cache {
    racing: OnceLock<Lanes>,
    traffic: OnceLock<Lanes>,
}

impl Lanes {
    /// The racing line, and the quickest ways along each side of it.
    #[inline]
    pub fn racing(circuit: &Circuit) -> &Self {
        circuit.lanes.racing.get_or_init(|| {
            let usable = |edge: Edge| {
                let course = lerp(edge.road, edge.kerb, KERB_USE) - EDGE_MARGIN;
                max(min(course, edge.barrier - BARRIER_MARGIN), 0.0)
            };
            let limits = |frame: &Frame| [-usable(frame.edges[0]), usable(frame.edges[1])];
            let road = Vec::from_iter(circuit.frames().iter().map(limits));
            let line = Corridor::new(circuit, road.iter().copied()).smoothest_path();
            let [left, right] = [0, 1].map(|side| {
                let strips = road.iter().zip(&line).map(|(limits, &line)| {
                    let inner = lerp(limits[side], limits[1 - side], SIDE_PATH_WIDTH);
                    [[limits[0], min(inner, line)], [max(inner, line), limits[1]]][side]
                });
                Corridor::new(circuit, strips).smoothest_path()
            });
            Self::through(circuit, &[left, line, right], 1)
        })
    }

    /// Three lanes that run parallel to the road.
    #[inline]
    pub fn traffic(circuit: &Circuit) -> &Self {
        circuit.lanes.traffic.get_or_init(|| {
            let lane = |side: usize, share: f32| {
                Vec::from_iter(circuit.frames().iter().map(|frame| frame.edges[side].road * share))
            };
            let laterals = [lane(0, -TRAFFIC_LANE), lane(0, 0.0), lane(1, TRAFFIC_LANE)];
            // Stations are rounded to millimetres, which between neighbours reads as a wiggle.
            Self::through(circuit, &laterals, 3)
        })
    }

    /// The paths with these offsets, their shapes measured over `reach` stations each way.
    fn through(circuit: &Circuit, laterals: &[Vec<f32>; 3], reach: usize) -> Self {
        let count = circuit.frames().len();
        let node = |path: &Vec<f32>, station: usize| {
            let point = |station: usize| {
                let (frame, lateral) = (&circuit.frames()[station % count], path[station % count]);
                frame.centre.as_dvec2() + frame.right().as_dvec2() * f64::from(lateral)
            };
            let [before, here, after] =
                [station + count - reach, station, station + reach].map(point);
            Node {
                lateral: path[station],
                direction: (after - before).as_vec2().normalize_or(Vec2::X),
                curvature: curvature(before, here, after) as f32,
                step: here.distance(point(station + 1)) as f32,
            }
        };
        let nodes = (0..count).map(|station| laterals.each_ref().map(|path| node(path, station)));
        Self { nodes: nodes.collect(), stations_per_metre: 1.0 / circuit.spacing() }
    }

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

/// One over the radius of the circle through three points; zero if two of them are the same.
#[inline]
fn curvature(before: DVec2, here: DVec2, after: DVec2) -> f64 {
    let (arriving, leaving) = (here - before, after - here);
    let sides =
        arriving.length_squared() * leaving.length_squared() * before.distance_squared(after);
    2.0 * arriving.perp_dot(leaving) / (sides.sqrt() + 1e-9)
}
