//! Marks that lie on the ground or stand up from it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use norimono_render::{Color, Layer, View};
use norimono_sim::math;
use norimono_tanks::Terrain;

use crate::land::drape;

/// A band that follows the ground round a place.
pub(crate) fn ground_ring(
    view: &mut View,
    terrain: &Terrain,
    place: Vec2,
    edges: [(f32, Color); 2],
) {
    ground_arc(view, terrain, place, edges, 1.0);
}

/// A share of such a band, clockwise from the north.
pub(super) fn ground_arc(
    view: &mut View,
    terrain: &Terrain,
    place: Vec2,
    edges: [(f32, Color); 2],
    share: f32,
) {
    // Short enough pieces not to cut through a crater's rim.
    let sides = if edges[1].0 > 10.0 { 56 } else { 24 };
    view.sketch(Layer::Blend).grid(2, sides + 1, |edge, side| {
        let (radius, color) = edges[edge];
        let out = Vec2::from_angle((side as f32 * share / sides as f32 - 0.25) * TAU);
        (drape(terrain, place + out * radius) + Vec3::Y * 0.14, color)
    });
}

/// A column of light, to be seen from afar.
pub(super) fn beacon(view: &mut View, foot: Vec3, height: f32, color: Color) {
    // From close by it would only be a pane across the picture.
    let (width, color) = (
        height / 22.0,
        color.alpha(math::ramp(0.8, 1.2, foot.distance(view.camera().eye) / height)),
    );
    view.streak(
        Layer::Blend,
        [foot, foot + Vec3::Y * height],
        [width, width / 2.0],
        [color.alpha(0.55), color.alpha(0.0)],
    );
}
