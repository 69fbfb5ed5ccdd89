//! Fitting the field into a window of any shape, and repeating it across its edges.

use glam::{Mat4, Quat, Vec2, Vec3, vec2};
use norimono_asteroids::Field;
use norimono_cabinet::Orbit;
use norimono_render::{Camera, Color, Layer, View};

use super::palette;

/// The field is repeated at most this many times to each side, however thin the window.
const MOST_REPEATS: f32 = 2.0;
/// The veil over those repeats is in front of everything.
const SURROUND_DEPTH: f32 = 480.0;

/// How far an orbit tips the field at first, and at the most, in radians.
const TIPS: [f32; 2] = [0.6, 1.0];

/// Where a point shows whose `z` is only its layer: that far toward the eye, however the field is tipped.
pub(super) fn layered(camera: &Camera) -> impl Fn(Vec3) -> Vec3 + Copy + use<> {
    let toward_eye = (camera.eye - camera.target).normalize();
    move |point| point.with_z(0.0) + toward_eye * point.z
}

/// The whole field, centred in a window that may show more than it.
pub(super) struct Stage {
    field: Field,
    /// The size of what the window shows, in the field's px.
    pub size: Vec2,
}

impl Stage {
    pub fn new(field: Field, window: Vec2) -> Self {
        Self { field, size: window * (field.size() / window).max_element() }
    }

    /// The field and a `margin` all round it.
    pub fn with_margin(field: Field, margin: f32) -> Self {
        Self { field, size: field.size() + 2.0 * margin }
    }

    pub fn centre(&self) -> Vec2 {
        self.field.centre()
    }

    pub fn camera(&self, shift: Vec2) -> Camera {
        let target = (self.centre() + shift).extend(0.0);
        Camera::orthographic(target + Vec3::Z * 500.0, target, self.size.y).with_range(1.0, 2400.0)
    }

    /// A camera that has swung round a point of the field, the transform that keeps the sky behind
    /// it, and a stage that holds all that it sees.
    pub fn orbited(&self, orbit: Orbit, subject: Vec2) -> (Camera, Mat4, Self) {
        let target = self.centre().lerp(subject, orbit.centring).extend(0.0);
        let tip = (TIPS[0] * orbit.centring - orbit.rise).clamp(0.0, TIPS[1]);
        let (rotation, scale) = (
            Quat::from_rotation_z(orbit.turn) * Quat::from_rotation_x(tip),
            1.0 / orbit.magnification().max(1.0),
        );
        let camera =
            Camera::orthographic(target + rotation * Vec3::Z * 900.0, target, self.size.y * scale);
        let behind =
            Mat4::from_scale_rotation_translation(Vec3::new(scale, scale, 1.0), rotation, target)
                * Mat4::from_translation(-self.centre().extend(0.0));
        let size = self.field.size() + (self.size * vec2(1.0, 1.0 / tip.cos())).length() * scale;
        (camera.with_up(rotation * Vec3::Y).with_range(1.0, 2800.0), behind, Self { size, ..*self })
    }

    /// Dims what lies beyond the field, where the window has room to spare, and lines its edges.
    pub fn draw_surround(&self, view: &mut View) {
        let (half, spare) = (self.field.size() / 2.0, (self.size - self.field.size()) / 2.0);
        for outward in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let depth = spare.dot(outward).abs();
            if depth < 2.0 {
                continue;
            }
            let (edge, along) = (self.centre() + outward * half, outward.perp() * self.size);
            let mut band = |layer, [(near, inner), (far, outer)]: [(f32, Color); 2]| {
                let corners = [
                    (near, 1.0, inner),
                    (far, 1.0, outer),
                    (far, -1.0, outer),
                    (near, -1.0, inner),
                ];
                view.sketch(layer).fan(corners.map(|(out, side, color)| {
                    ((edge + outward * out + along * side).extend(SURROUND_DEPTH), color)
                }));
            };
            let (veil, line) = (palette::SPACE.alpha(0.8), palette::SHIELD.alpha(0.35));
            band(Layer::Blend, [(0.0, veil), (depth + 20.0, veil)]);
            band(Layer::Add, [(0.0, line), (4.0, line.alpha(0.0))]);
        }
    }

    /// Everywhere that something of this radius shows: what crosses an edge is on both sides.
    pub fn copies(&self, place: Vec2, radius: f32) -> impl Iterator<Item = Vec3> + use<> {
        let (period, reach) = (self.field.size(), self.size / 2.0 + radius);
        let repeats = |edge: Vec2| {
            ((edge - place) / period).clamp(Vec2::splat(-MOST_REPEATS), Vec2::splat(MOST_REPEATS))
        };
        let first = repeats(self.centre() - reach).ceil().as_ivec2();
        let last = repeats(self.centre() + reach).floor().as_ivec2();
        (first.x..=last.x)
            .flat_map(move |x| (first.y..=last.y).map(move |y| vec2(x as f32, y as f32)))
            .map(move |repeat| (place + repeat * period).extend(0.0))
    }
}
