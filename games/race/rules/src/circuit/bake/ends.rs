//! Filters for values that run along a road, whose ends may be joined or open.

use std::ops::{Add, Mul};

use glam::Vec2;
use norimono_sim::math::min;
use serde::Deserialize;

use crate::circuit::{STATION_SPACING, Waypoint};

/// What follows the last point of a centre line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Ends {
    /// Its first: it is a circuit's.
    #[default]
    #[serde(rename = "circuit")]
    Joined,
    /// Nothing: it is a stage's.
    #[serde(rename = "stage")]
    Open,
}

/// How many stations make up a distance in metres.
pub(super) fn stations(metres: f32) -> isize {
    (metres / STATION_SPACING).round() as isize
}

/// A station's place, for a message.
pub(super) fn near_metres(station: usize) -> String {
    format!("about {:.0} m into the lap", station as f32 * STATION_SPACING)
}

impl Ends {
    /// The index `offset` places from `index`, of `count`.
    pub(in crate::circuit) fn offset(self, index: usize, offset: isize, count: usize) -> usize {
        match self {
            Self::Joined => (index as isize + offset).rem_euclid(count as isize) as usize,
            Self::Open => index.saturating_add_signed(offset).min(count - 1),
        }
    }

    /// How many places two indices are apart, the short way.
    pub(in crate::circuit) fn apart(self, a: usize, b: usize, count: usize) -> usize {
        match self {
            Self::Joined => a.abs_diff(b).min(count - a.abs_diff(b)),
            Self::Open => a.abs_diff(b),
        }
    }

    /// The length of a line over the ground.
    pub fn length(self, line: &[Waypoint]) -> f64 {
        Waypoint::length(line, self == Self::Joined)
    }

    /// A line's stations: evenly spaced points along it.
    pub fn resample(self, line: &[Waypoint]) -> Vec<Waypoint> {
        Waypoint::spaced(line, STATION_SPACING, self == Self::Joined)
    }

    /// Each value as a mean of those within `reach` places, the nearest counting most.
    pub(in crate::circuit) fn blur<T>(self, values: &[T], reach: isize) -> Vec<T>
    where
        T: Copy + Default + Add<Output = T> + Mul<f32, Output = T>,
    {
        let weight = |step: isize| (reach + 1 - step.abs()) as f32 / (reach + 1).pow(2) as f32;
        let mean = |index: usize| {
            let terms = (-reach..=reach)
                .map(|by| values[self.offset(index, by, values.len())] * weight(by));
            terms.fold(T::default(), T::add)
        };
        (0..values.len()).map(mean).collect()
    }

    /// A smooth profile that is nowhere above `values` and changes by at most `slope` a metre.
    pub(super) fn smooth_below(self, values: &[f32], slope: f32) -> Vec<f32> {
        const REACH: isize = 4;
        let sloped = self.slope_below(values, slope);
        let least = |index: usize| {
            (-REACH..=REACH)
                .map(|by| sloped[self.offset(index, by, sloped.len())])
                .fold(f32::MAX, min)
        };
        self.blur(&Vec::from_iter((0..sloped.len()).map(least)), REACH)
    }

    /// The highest profile that is nowhere above `values` and changes by at most `slope` a metre.
    pub(super) fn slope_below(self, values: &[f32], slope: f32) -> Vec<f32> {
        let (mut values, count) = (values.to_vec(), values.len());
        // Two laps each way carry every limit across the start line.
        for index in (0..2 * count).chain((0..2 * count).rev()).map(|index| index % count) {
            let [before, after] = [-1, 1].map(|by| values[self.offset(index, by, count)]);
            values[index] = min(values[index], min(before, after) + slope * STATION_SPACING);
        }
        values
    }

    /// The driving direction at a point of an evenly spaced line.
    pub(in crate::circuit) fn direction(self, line: &[Waypoint], index: usize) -> Vec2 {
        let [before, after] = [-1, 1].map(|by| line[self.offset(index, by, line.len())].position);
        (after - before).normalize_or(Vec2::X)
    }

    /// The curvature at each point of an evenly spaced line, in 1/m; positive to the right.
    pub(in crate::circuit) fn curvatures(self, line: &[Waypoint]) -> Vec<f32> {
        let curvature = |index: usize| {
            let [before, here, after] =
                [-1, 0, 1].map(|by| line[self.offset(index, by, line.len())].position);
            if before == here || here == after {
                return 0.0;
            }
            let (arriving, leaving) = (here - before, after - here);
            libm::atan2f(arriving.perp_dot(leaving), arriving.dot(leaving)) / STATION_SPACING
        };
        (0..line.len()).map(curvature).collect()
    }
}
