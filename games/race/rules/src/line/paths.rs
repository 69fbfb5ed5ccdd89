//! Lays out the three paths round a circuit, for racers and for traffic.

use glam::Vec2;
use norimono_sim::math::{lerp, max, min};

use super::relax::{Corridor, curvature};
use super::{Lanes, Node};
use crate::circuit::{Circuit, Edge, RoadFrame};
use crate::rules::TRAFFIC_LANE;

/// How near a car's centre comes to the road's edge where there is no kerb, in metres.
const EDGE_MARGIN: f32 = 1.2;
/// The share of a kerb's width that adds to the road.
const KERB_USE: f32 = 0.5;
/// How near a car's centre comes to a barrier, in metres.
const BARRIER_MARGIN: f32 = 2.2;
/// The share of the road's width in which a side path may straighten its corners.
const SIDE_PATH_WIDTH: f32 = 0.2;

impl Lanes {
    /// The racing line, and the quickest ways along each side of it.
    #[inline]
    pub fn racing(circuit: &Circuit) -> &Self {
        circuit.lanes.racing.get_or_init(|| {
            let usable = |edge: Edge| {
                let course = lerp(edge.road, edge.kerb, KERB_USE) - EDGE_MARGIN;
                max(min(course, edge.barrier - BARRIER_MARGIN), 0.0)
            };
            let limits = |frame: &RoadFrame| [-usable(frame.edges[0]), usable(frame.edges[1])];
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
    fn through(circuit: &Circuit, laterals: &[Vec<f32>; 3], reach: isize) -> Self {
        let count = circuit.frames().len();
        let node = |path: &Vec<f32>, station: usize| {
            let point = |station: usize| {
                let (frame, lateral) = (&circuit.frames()[station], path[station]);
                frame.centre.as_dvec2() + frame.right().as_dvec2() * f64::from(lateral)
            };
            let [before, here, after] =
                [-reach, 0, reach].map(|by| point(circuit.neighbour(station, by)));
            Node {
                lateral: path[station],
                direction: (after - before).as_vec2().normalize_or(Vec2::X),
                curvature: curvature(before, here, after) as f32,
                step: here.distance(point(circuit.neighbour(station, 1))) as f32,
            }
        };
        let nodes = (0..count).map(|station| laterals.each_ref().map(|path| node(path, station)));
        Self { nodes: nodes.collect(), stations_per_metre: 1.0 / circuit.spacing() }
    }
}
