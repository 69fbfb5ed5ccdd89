//! The points of a centre line, from which circuits are baked.

use std::ops::RangeInclusive;

use glam::Vec2;
use norimono_sim::SetupError;
use norimono_sim::math::lerp;

/// A point of a centre line, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// Its place on the ground: east, then south.
    pub position: Vec2,
    /// The height of the land.
    pub height: f32,
    /// How far the road reaches to the left and to the right.
    pub road: [f32; 2],
}

impl Waypoint {
    /// The width of a road that gives none.
    pub const DEFAULT_WIDTH: f32 = 12.0;
    /// How wide a road may be.
    pub const WIDTHS: RangeInclusive<f32> = 6.0..=30.0;
    /// How high the land may be.
    pub const HEIGHTS: RangeInclusive<f32> = -500.0..=9_000.0;
    /// The least radius of a centre line that cars can follow.
    pub const TIGHTEST_RADIUS: f32 = 9.0;

    /// The point a share of the way to another.
    #[must_use]
    pub fn lerp(&self, to: &Self, share: f32) -> Self {
        Self {
            position: self.position + (to.position - self.position) * share,
            height: lerp(self.height, to.height, share),
            road: [0, 1].map(|side| lerp(self.road[side], to.road[side], share)),
        }
    }

    /// The length of a line over the ground, with the way from its last point back to its first.
    pub fn lap_length(line: &[Self]) -> f64 {
        Self::length(line, true)
    }

    pub(in crate::circuit) fn length(line: &[Self], is_closed: bool) -> f64 {
        legs(line, is_closed).map(|(_, _, length)| length).sum()
    }

    /// Evenly spaced points round a closed line, as near to `spacing` apart as its length allows.
    /// The first stays where it is.
    pub fn resample(line: &[Self], spacing: f32) -> Vec<Self> {
        Self::spaced(line, spacing, true)
    }

    pub(in crate::circuit) fn spaced(line: &[Self], spacing: f32, is_closed: bool) -> Vec<Self> {
        let lap = Self::length(line, is_closed);
        let count = (lap / f64::from(spacing)).round() as usize;
        let (mut points, mut start) = (Vec::with_capacity(count), 0.0);
        for (from, to, length) in legs(line, is_closed) {
            while points.len() < count {
                let along = lap * points.len() as f64 / count as f64 - start;
                if along >= length {
                    break;
                }
                points.push(from.lerp(to, (along / length) as f32));
            }
            start += length;
        }
        points.extend(line.last().filter(|_| !is_closed));
        points
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let (narrowest, widest) = Self::WIDTHS.into_inner();
        for half in self.road {
            SetupError::within("a road's width", 2.0 * half, narrowest - 0.01..=widest + 0.01)?;
        }
        let from_origin = self.position.length();
        SetupError::within("a point's distance from the origin", from_origin, 0.0..=29_000.0)?;
        SetupError::within("a height", self.height, Self::HEIGHTS)
    }
}

/// Each point with the next and the distance to it.
fn legs(line: &[Waypoint], is_closed: bool) -> impl Iterator<Item = (&Waypoint, &Waypoint, f64)> {
    let pairs = line.iter().zip(line.iter().skip(1).chain(line.first().filter(|_| is_closed)));
    pairs.map(|(from, to)| (from, to, from.position.as_dvec2().distance(to.position.as_dvec2())))
}
