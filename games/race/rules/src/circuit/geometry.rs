//! A circuit's shape in metres: a table of frames that is derived from its stations.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_sim::math::lerp;

use super::stage::neighbour;
use super::{Margin, Side, Stage, Station, Surface};

/// How many stations a search walks from its hint at most.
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

/// The road at one distance along it: the Frenet frame of its centre line, and its widths.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoadFrame {
    /// The centre line's point on the ground.
    pub centre: Vec2,
    /// The centre line's height.
    pub height: f32,
    /// The driving direction on the ground, of length one.
    pub direction: Vec2,
    /// Metres of rise for each metre along.
    pub slope: f32,
    /// Metres of rise for each metre to the right.
    pub bank: f32,
    /// One over the centre line's radius, in 1/m; positive in a right-hand bend.
    pub curvature: f32,
    /// The left and right sides.
    pub edges: [Edge; 2],
}

impl RoadFrame {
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
        Vec3::new(point.x, self.height_at(lateral), point.y)
    }

    /// The ground's height `lateral` metres right of the centre line.
    #[inline]
    pub fn height_at(&self, lateral: f32) -> f32 {
        self.height + self.bank * lateral
    }

    /// The way straight uphill, as long as the ground's rise for each metre that way.
    #[inline]
    pub fn gradient(&self) -> Vec2 {
        self.direction * self.slope + self.right() * self.bank
    }

    #[inline]
    pub(super) fn lerp(&self, to: &Self, share: f32) -> Self {
        // One Newton step restores the length of a vector that is so nearly a unit already.
        let direction = self.direction + (to.direction - self.direction) * share;
        Self {
            centre: self.centre + (to.centre - self.centre) * share,
            height: lerp(self.height, to.height, share),
            direction: direction * (1.5 - 0.5 * direction.length_squared()),
            slope: lerp(self.slope, to.slope, share),
            bank: lerp(self.bank, to.bank, share),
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
    pub frame: RoadFrame,
}

impl Location {
    /// The ground's height at the point.
    #[inline]
    pub fn height(&self) -> f32 {
        self.frame.height_at(self.lateral)
    }
}

/// A frame for each station.
#[derive(Clone)]
pub(super) struct Geometry {
    pub(super) frames: Vec<RoadFrame>,
    pub(super) length: f32,
    pub(super) spacing: f32,
    /// The first and last stations along the road, and where a step beyond each leads.
    ends: [(usize, usize); 2],
}

impl Geometry {
    pub(super) fn new(stations: &[Station], stage: Option<Stage>) -> Self {
        let count = stations.len();
        let beside = |index: usize, by: isize| neighbour(stage, count, index, by);
        let step =
            |index: usize| f64::from(stations[index].step_to(&stations[beside(index, 1)]).length());
        let road = (0..count).map(step).sum::<f64>();
        // The cut in a stage counts as one more step.
        let length = match stage {
            Some(_) => road * count as f64 / (count - 1) as f64,
            None => road,
        } as f32;
        let spacing = length / count as f32;

        let around = |index: usize| [-1, 1].map(|by| beside(index, by));
        let direction = |index: usize| {
            let [before, after] = around(index);
            stations[before].step_to(&stations[after]).normalize()
        };
        let frame = |(index, station): (usize, &Station)| {
            let [before, after] = around(index);
            RoadFrame {
                centre: station.centre().xz(),
                height: station.centre().y,
                direction: direction(index),
                slope: stations[before].rise_to(&stations[after]) / (2.0 * spacing),
                bank: f32::from(station.roadway.bank_mm) / 1000.0,
                curvature: direction(before).angle_to(direction(after)) / (2.0 * spacing),
                edges: station.margins.map(Edge::new),
            }
        };
        let last = stage.map_or(count - 1, |stage| stage.last as usize);
        let ends = [((last + 1) % count, -1), (last, 1)].map(|(end, by)| (end, beside(end, by)));
        Self { frames: stations.iter().enumerate().map(frame).collect(), length, spacing, ends }
    }

    #[inline]
    pub(super) fn next(&self, station: usize) -> usize {
        match self.ends[1] {
            (last, beyond) if station == last => beyond,
            _ if station + 1 == self.frames.len() => 0,
            _ => station + 1,
        }
    }

    #[inline]
    fn previous(&self, station: usize) -> usize {
        match self.ends[0] {
            (first, beyond) if station == first => beyond,
            _ if station == 0 => self.frames.len() - 1,
            _ => station - 1,
        }
    }

    /// How far a point is past a station's cross-section.
    #[inline]
    fn past(&self, station: usize, point: Vec2) -> f32 {
        let frame = &self.frames[station];
        (point - frame.centre).dot(frame.direction)
    }

    /// The station before a point, and the point's share of the way to the next.
    #[inline]
    pub(super) fn walk(&self, point: Vec2, hint: usize) -> (usize, f32) {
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
