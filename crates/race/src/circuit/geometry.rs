//! Answers where things are on a circuit, from a table in metres that is derived from its stations.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::math::lerp;

use super::{Circuit, Margin, Side, Station, Surface};

/// How many stations [`Circuit::locate`] walks from its hint at most.
const LONGEST_WALK: usize = 64;

/// How far each band of one side reaches from the centre line, in metres. All are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// To the edge of the road.
    pub road: f32,
    /// To the outer edge of the kerb, which is the road's edge where there is none.
    pub kerb: f32,
    /// To the outer edge of the run-off.
    pub run_off: f32,
    /// To the barrier's face.
    pub barrier: f32,
}

impl Edge {
    fn new(margin: Margin) -> Self {
        let kerb_mm = margin.road_mm + margin.kerb_mm;
        let [road, kerb, run_off, barrier] =
            [margin.road_mm, kerb_mm, kerb_mm + margin.run_off_mm, margin.barrier_mm]
                .map(|mm| f32::from(mm) / 1000.0);
        Self { road, kerb, run_off, barrier }
    }

    #[inline]
    fn lerp(&self, to: &Self, share: f32) -> Self {
        Self {
            road: lerp(self.road, to.road, share),
            kerb: lerp(self.kerb, to.kerb, share),
            run_off: lerp(self.run_off, to.run_off, share),
            barrier: lerp(self.barrier, to.barrier, share),
        }
    }
}

/// The road at one distance along it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The centre line's point on the ground.
    pub centre: Vec2,
    /// The road's height.
    pub height: f32,
    /// The driving direction on the ground, of length one.
    pub direction: Vec2,
    /// Metres of rise for each metre along.
    pub slope: f32,
    /// One over the centre line's radius, in 1/m; positive in a right-hand bend.
    pub curvature: f32,
    /// The left and right sides.
    pub edges: [Edge; 2],
}

impl Frame {
    /// The direction of positive lateral offsets.
    #[inline]
    pub fn right(&self) -> Vec2 {
        self.direction.perp()
    }

    /// One of its sides.
    #[inline]
    pub fn edge(&self, side: Side) -> &Edge {
        &self.edges[side as usize]
    }

    /// The point on the ground that is `lateral` metres right of the centre line.
    #[inline]
    pub fn point(&self, lateral: f32) -> Vec2 {
        self.centre + self.right() * lateral
    }

    /// The same point in the world, with its height.
    #[inline]
    pub fn world(&self, lateral: f32) -> Vec3 {
        let point = self.point(lateral);
        Vec3::new(point.x, self.height, point.y)
    }

    #[inline]
    fn lerp(&self, to: &Self, share: f32) -> Self {
        // One Newton step restores the length of a vector that is so nearly a unit already.
        let direction = self.direction + (to.direction - self.direction) * share;
        Self {
            centre: self.centre + (to.centre - self.centre) * share,
            height: lerp(self.height, to.height, share),
            direction: direction * (1.5 - 0.5 * direction.length_squared()),
            slope: lerp(self.slope, to.slope, share),
            curvature: lerp(self.curvature, to.curvature, share),
            edges: [
                self.edges[0].lerp(&to.edges[0], share),
                self.edges[1].lerp(&to.edges[1], share),
            ],
        }
    }
}

/// Where a point is, in the terms of one stretch of road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// The last station before the point: the hint for locating it again after it has moved.
    pub station: u32,
    /// Metres from the start line along the centre, from zero to the lap's length.
    pub distance: f32,
    /// Metres right of the centre line.
    pub lateral: f32,
    /// What the ground is made of at the point.
    pub surface: Surface,
    /// The road abreast of the point.
    pub frame: Frame,
}

/// A frame for each station.
#[derive(Clone)]
pub(super) struct Geometry {
    frames: Vec<Frame>,
    length: f32,
    spacing: f32,
}

impl Geometry {
    pub(super) fn new(stations: &[Station]) -> Self {
        let count = stations.len();
        let at = |index: usize| &stations[index % count];
        let steps = (0..count).map(|index| f64::from(at(index).step_to(at(index + 1)).length()));
        let length = steps.sum::<f64>() as f32;
        let spacing = length / count as f32;
        let direction = |index: usize| at(index - 1).step_to(at(index + 1)).normalize();
        let frame = |index: usize| Frame {
            centre: at(index).centre().xz(),
            height: at(index).centre().y,
            direction: direction(index),
            slope: at(index - 1).rise_to(at(index + 1)) / (2.0 * spacing),
            curvature: direction(index - 1).angle_to(direction(index + 1)) / (2.0 * spacing),
            edges: at(index).margins.map(Edge::new),
        };
        // Counting through the second lap lets every index look back.
        Self { frames: (count..2 * count).map(frame).collect(), length, spacing }
    }

    #[inline]
    fn next(&self, station: usize) -> usize {
        if station + 1 == self.frames.len() { 0 } else { station + 1 }
    }

    #[inline]
    fn previous(&self, station: usize) -> usize {
        if station == 0 { self.frames.len() - 1 } else { station - 1 }
    }

    /// How far a point is past a station's cross-section.
    #[inline]
    fn past(&self, station: usize, point: Vec2) -> f32 {
        let frame = &self.frames[station];
        (point - frame.centre).dot(frame.direction)
    }

    /// The station before a point, and the point's share of the way to the next.
    #[inline]
    fn walk(&self, point: Vec2, hint: usize) -> (usize, f32) {
        let mut station = if hint < self.frames.len() { hint } else { 0 };
        let mut past_this = self.past(station, point);
        let mut past_next = self.past(self.next(station), point);
        for _ in 0..LONGEST_WALK {
            if past_this < 0.0 {
                station = self.previous(station);
                (past_this, past_next) = (self.past(station, point), past_this);
            } else if past_next >= 0.0 {
                station = self.next(station);
                (past_this, past_next) = (past_next, self.past(self.next(station), point));
            } else {
                let share = past_this / (past_this - past_next);
                return (station, share);
            }
        }
        (station, 0.0)
    }
}

impl Circuit {
    /// The length of a lap along the centre line, in metres.
    #[inline]
    pub fn length(&self) -> f32 {
        self.geometry().length
    }

    /// The distance between stations, in metres: about two.
    #[inline]
    pub fn spacing(&self) -> f32 {
        self.geometry().spacing
    }

    /// The frame of each station.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.geometry().frames
    }

    /// The same place on the lap as `distance`, from zero to the lap's length.
    #[inline]
    pub fn wrap(&self, distance: f32) -> f32 {
        let length = self.length();
        if (0.0..length).contains(&distance) {
            return distance;
        }
        (distance - length * (distance / length).floor()).clamp(0.0, length)
    }

    /// How far the distance `to` is ahead of `from`, the short way round; negative if behind.
    #[inline]
    pub fn gap(&self, from: f32, to: f32) -> f32 {
        let ahead = self.wrap(to - from);
        if ahead > 0.5 * self.length() { ahead - self.length() } else { ahead }
    }

    /// The last station before any distance, which serves as a hint for [`locate`](Self::locate).
    #[inline]
    pub fn station_at(&self, distance: f32) -> u32 {
        ((self.wrap(distance) / self.spacing()) as u32).min(self.stations.len() as u32 - 1)
    }

    /// The road at any distance, be it negative or laps ahead.
    #[inline]
    pub fn frame(&self, distance: f32) -> Frame {
        let geometry = self.geometry();
        let station = self.station_at(distance) as usize;
        let share = self.wrap(distance) / geometry.spacing - station as f32;
        geometry.frames[station].lerp(&geometry.frames[geometry.next(station)], share)
    }

    /// Finds a point by walking along the road from the station `hint`, which should be within
    /// some 100 m. It so keeps to one stretch at a bridge, or where two run side by side.
    #[inline]
    pub fn locate(&self, point: Vec2, hint: u32) -> Location {
        let geometry = self.geometry();
        let (station, share) = geometry.walk(point, hint as usize);
        let frame = geometry.frames[station].lerp(&geometry.frames[geometry.next(station)], share);
        let lateral = (point - frame.centre).dot(frame.right());
        Location {
            station: station as u32,
            distance: (station as f32 + share) * geometry.spacing,
            lateral,
            surface: self.surface_of(station, &frame, lateral),
            frame,
        }
    }

    /// The surface at another lateral offset abreast of a location, as under a car's wheel.
    #[inline]
    pub fn surface_beside(&self, location: &Location, lateral: f32) -> Surface {
        self.surface_of(location.station as usize, &location.frame, lateral)
    }

    /// The direction, of length one, in which the barrier after a station pushes a car. It is not
    /// square to the road where the run-off widens or narrows.
    pub fn barrier_normal(&self, station: u32, side: Side) -> Vec2 {
        let geometry = self.geometry();
        let station = station as usize % geometry.frames.len();
        let [from, to] = [station, geometry.next(station)].map(|index| &geometry.frames[index]);
        let [start, end] =
            [from, to].map(|frame| frame.point(side.sign() * frame.edge(side).barrier));
        (end - start).normalize_or(from.direction).perp() * -side.sign()
    }

    #[inline]
    fn surface_of(&self, station: usize, frame: &Frame, lateral: f32) -> Surface {
        let side = Side::of(lateral);
        let (edge, reach) = (frame.edge(side), lateral.abs());
        if reach <= edge.road {
            Surface::Road
        } else if reach <= edge.kerb {
            Surface::Kerb
        } else if reach <= edge.run_off {
            self.stations[station].margin(side).run_off
        } else {
            self.stations[station].margin(side).verge
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::circuit::{BUILT_IN, built_in};

    #[test]
    fn a_point_is_found_where_it_was_put_all_along_both_barriers() {
        for circuit in BUILT_IN.iter().filter_map(|name| built_in(name)) {
            for side in Side::BOTH {
                let mut hint = 0;
                for distance in (0..(circuit.length() / 1.3) as u32).map(|step| step as f32 * 1.3) {
                    let frame = circuit.frame(distance);
                    let lateral = side.sign() * frame.edge(side).barrier;
                    let found = circuit.locate(frame.point(lateral), hint);
                    assert!(circuit.gap(distance, found.distance).abs() < 0.05, "at {distance}");
                    assert!((found.lateral - lateral).abs() < 0.01, "at {distance}");
                    let normal = circuit.barrier_normal(found.station, side);
                    assert!(normal.dot(frame.right()) * side.sign() < -0.6, "at {distance}");
                    hint = found.station;
                }
            }
        }
    }

    #[test]
    fn distances_wrap_at_the_line() {
        let circuit = built_in("tsukuba").unwrap();
        let length = circuit.length();
        assert!((circuit.wrap(-10.0) - (length - 10.0)).abs() < 0.01);
        assert!((circuit.gap(length - 4.0, 6.0) - 10.0).abs() < 0.01);
        assert!((circuit.gap(6.0, length - 4.0) + 10.0).abs() < 0.01);
    }

    #[test]
    fn a_right_hand_bend_has_positive_curvature() {
        let turn_one = built_in("tsukuba").unwrap().frame(280.0);
        assert!((1.0 / turn_one.curvature - 34.4).abs() < 0.5);
    }
}
