//! Bearings, and the directions that they stand for.

use glam::{Vec2, Vec3};
use norimono_sim::math;

/// The unit vector on the map for a bearing: 0 is north (-Z) and a quarter turn is east (+X).
pub fn direction(bearing: f32) -> Vec2 {
    let (sin, cos) = math::sin_cos(bearing);
    Vec2::new(sin, -cos)
}

/// The bearing of an offset on the map, from -π to π.
pub fn bearing(offset: Vec2) -> f32 {
    math::atan2(offset.x, -offset.y)
}

/// The unit vector for a bearing and an elevation above the horizon.
pub(crate) fn pointing(bearing: f32, elevation: f32) -> Vec3 {
    let (rise, run) = math::sin_cos(elevation);
    lift(direction(bearing) * run, rise)
}

/// A place on the map, at a height.
pub(crate) fn lift(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x, height, place.y)
}
