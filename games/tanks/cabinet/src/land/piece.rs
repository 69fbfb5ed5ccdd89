//! The meshes of one piece of cover, and how it falls.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use norimono_render::{Mesh, View};
use norimono_sim::math;
use norimono_tanks::Cover;

use super::placing::stood;

/// Seconds that a tree takes to fall.
const TOPPLE: f32 = 0.9;

/// A piece of cover.
pub(super) struct Piece {
    pub model: Mesh,
    /// What is drawn from afar.
    pub plain: Mesh,
    /// In the world's space.
    pub shadow: Mesh,
    pub rubble: Mesh,
    /// The way that it falls, and the seconds since it began to.
    pub fall: (Vec2, f32),
}

impl Piece {
    /// A tree falls, lies for a moment and sinks away, since tanks and shells now pass through it.
    pub fn draw_toppled(&self, view: &mut View, tree: &Cover, ground: Vec3) {
        let (toward, age) = self.fall;
        let sunk = math::ramp(2.0 * TOPPLE, 4.0 * TOPPLE, age);
        if sunk < 1.0 {
            let lean = math::ramp(-0.2, TOPPLE, age).powi(2) * (FRAC_PI_2 - 0.12);
            let topple =
                Quat::from_axis_angle(vec3(toward.y, 0.0, -toward.x).normalize_or(Vec3::X), lean);
            let foot = ground - Vec3::Y * sunk * 0.5 * tree.size.y;
            let turn = topple * Quat::from_rotation_y(-tree.bearing);
            view.draw(&self.model, Mat4::from_rotation_translation(turn, foot));
        }
        view.draw(&self.rubble, stood(ground, tree.bearing, 1.0));
    }
}
