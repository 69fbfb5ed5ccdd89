//! Measures a circuit for the builders: where to cut the road, and how far any point is from it.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec2, Mat4, Vec2, Vec3, ivec2};
use norimono_race::circuit::{Circuit, Feature, RoadFrame, Roadway, Side, Station};

use norimono_cabinet::horizontal;

/// The side of the squares by which the road is looked up, in metres.
const CELL: f32 = 96.0;
/// The most clearance that is told apart, in metres.
const FAR_CLEAR: f32 = 60.0;
/// Bends tighter than these radii, in metres, are cut at every station and at every second one.
const TIGHT: f32 = 45.0;
const GENTLE: f32 = 260.0;

pub struct Survey {
    pub circuit: Arc<Circuit>,
    /// The stations at which the road is cut across, from end to end. They count on past the line.
    /// On a circuit, the last is the first again.
    pub rows: Vec<usize>,
    /// Every second station, by the square that it is in.
    cells: HashMap<IVec2, Vec<usize>>,
}

impl Survey {
    pub fn new(circuit: &Arc<Circuit>) -> Self {
        let count = circuit.stations().len();
        let first = circuit.in_order().next().unwrap_or_default();
        let last = first + count - usize::from(circuit.stage().is_some());
        let next = |&at: &usize| (at < last).then(|| (at + stride(circuit, at)).min(last));
        let rows = Vec::from_iter(std::iter::successors(Some(first), next));
        let mut cells = HashMap::<_, Vec<_>>::new();
        for (station, frame) in circuit.frames().iter().enumerate().step_by(2) {
            cells.entry(square_of(frame.centre, CELL)).or_default().push(station);
        }
        Self { circuit: Arc::clone(circuit), rows, cells }
    }

    /// The road at a station of any lap.
    pub fn frame(&self, station: usize) -> &RoadFrame {
        let frames = self.circuit.frames();
        &frames[station % frames.len()]
    }

    /// What a station of any lap is made of.
    pub fn station(&self, station: usize) -> &Station {
        let stations = self.circuit.stations();
        &stations[station % stations.len()]
    }

    /// How the road is built after a station of any lap.
    pub fn roadway(&self, station: usize) -> Roadway {
        self.station(station).roadway
    }

    /// How far the road at a station is above the land, in metres.
    pub fn lift(&self, station: usize) -> f32 {
        f32::from(self.station(station).lift_mm) / 1000.0
    }

    /// Where the land meets the foot of a barrier.
    pub fn rim(&self, station: usize, side: Side) -> Vec3 {
        let frame = self.frame(station);
        frame.world(side.sign() * frame.edge(side).barrier) - Vec3::Y * self.lift(station)
    }

    /// How far a point is outside every barrier, in metres: negative on the course.
    pub fn clearance(&self, point: Vec2) -> f32 {
        let outside = |station: usize| {
            let frame = self.frame(station);
            let way = point - frame.centre;
            way.length() - frame.edge(Side::of(way.dot(frame.right()))).barrier
        };
        self.stations_near(point).map(outside).fold(FAR_CLEAR, f32::min)
    }

    /// Whether a bridge passes within `reach` metres of a station, be it that station's own.
    pub fn is_near_bridge(&self, station: usize, reach: f32) -> bool {
        let centre = self.frame(station).centre;
        let is_near = |other: usize| self.frame(other).centre.distance(centre) < reach;
        self.stations_near(centre).any(|other| self.station(other).bridge && is_near(other))
    }

    /// A frame of reference on the land `setback` metres behind a barrier, whose +Z faces the road.
    pub fn beside(&self, station: usize, side: Side, setback: f32) -> Mat4 {
        let outward = horizontal(self.frame(station).right()) * side.sign();
        facing(self.rim(station, side) + outward * setback, -outward)
    }

    /// A frame of reference at road level, whose +Z faces the oncoming cars and +X their right.
    pub fn across(&self, station: usize, lateral: f32) -> Mat4 {
        let frame = self.frame(station);
        facing(frame.world(lateral), -horizontal(frame.direction))
    }

    fn stations_near(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let cells = squares_round(square_of(point, CELL), 1);
        cells.filter_map(|cell| self.cells.get(&cell)).flatten().copied()
    }
}

/// How many stations the piece of road from `station` may span and still look smooth.
fn stride(circuit: &Circuit, station: usize) -> usize {
    let (stations, frames) = (circuit.stations(), circuit.frames());
    let makeup = |at: usize| {
        let Station { bridge, margins, roadway, .. } = stations[at % stations.len()];
        (
            bridge,
            roadway.paving,
            roadway.tunnel,
            margins.map(|it| (it.kerb_mm > 0, it.run_off_mm > 0, it.verge, it.barrier)),
        )
    };
    let fits = |&(stride, radius): &(usize, f32)| {
        let is_like = |at: usize| {
            let here = &stations[at % stations.len()];
            // The back of a ramp is lifted and steep, and ends in a kink.
            let is_even = here.roadway.feature == Feature::Plain
                && (here.lift_mm == 0 || frames[at % frames.len()].slope.abs() < 0.08);
            is_even
                && makeup(at) == makeup(station)
                && frames[at % frames.len()].curvature.abs() * radius < 1.0
        };
        station.is_multiple_of(stride) && (station..=station + stride).all(is_like)
    };
    [(4, GENTLE), (2, TIGHT)].into_iter().find(fits).map_or(1, |(stride, _)| stride)
}

/// An upright frame of reference whose +Z is the level, unit direction `front`.
pub fn facing(origin: Vec3, front: Vec3) -> Mat4 {
    let [x, y, z] = [Vec3::Y.cross(front), Vec3::Y, front].map(|axis| axis.extend(0.0));
    Mat4::from_cols(x, y, z, origin.extend(1.0))
}

/// The square of a grid that holds a point.
pub fn square_of(point: Vec2, side: f32) -> IVec2 {
    (point / side).floor().as_ivec2()
}

/// A square, and those up to `reach` squares from it either way.
pub fn squares_round(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |z| (-reach..=reach).map(move |x| middle + ivec2(x, z)))
}
