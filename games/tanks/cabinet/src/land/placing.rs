//! Puts marks and models on the ground.

use glam::{Mat4, Quat, Vec2, Vec3};
use norimono_tanks::Terrain;

/// Metres by which marks float over the ground, so that its creases don't poke through them.
pub(super) const LIFT: f32 = 0.04;

/// A point just above the ground, for marks that lie on it.
pub(crate) fn drape(terrain: &Terrain, place: Vec2) -> Vec3 {
    terrain.point(place) + Vec3::Y * LIFT
}

/// The transform that stands a model on a point, turned to a bearing.
pub(crate) fn stood(foot: Vec3, bearing: f32, scale: f32) -> Mat4 {
    Mat4::from_scale_rotation_translation(Vec3::splat(scale), Quat::from_rotation_y(-bearing), foot)
}
