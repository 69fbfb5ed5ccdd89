//! Gravity wells: a black heart in a whirl of gas, and ripples that show how far the pull reaches.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec2, Vec3};
use norimono_asteroids::Asteroids;
use norimono_cabinet::Frame;
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};
use norimono_sim::{DT, math};

use super::palette;
use super::stage::{Stage, layered};

/// Wells lie behind everything that they pull.
const DEPTH: f32 = -200.0;
/// The radius of the black heart, and of the whirl, in radii of the core.
const HEART: f32 = 0.3;
const WHIRL: f32 = 1.55;
const RIPPLES: usize = 3;

pub(super) struct WellModels {
    heart: Mesh,
    whirl: Mesh,
}

impl WellModels {
    pub fn new() -> Self {
        let heart = |mesh: &mut MeshBuilder| {
            mesh.disc(Vec3::Z * 0.1, Vec3::Z, HEART, 28, [Color::BLACK; 2])
        };
        Self {
            heart: Mesh::new(heart),
            whirl: Mesh::new(|mesh| mesh.finished(Finish::Unlit, whirl)),
        }
    }

    pub fn draw(&self, view: &mut View, stage: &Stage, frame: &Frame<Asteroids>) {
        let Some(gravity) = frame.game.rules().wells else { return };
        let opened = math::smooth_ramp(-0.1, 0.8, frame.game.wave().age as f32 * DT);
        let wells = frame.game.wells().iter();
        for place in wells.flat_map(|well| stage.copies(well.position, gravity.reach)) {
            let place = layered(view.camera())(place.with_z(DEPTH));
            let turned = |rate: f32, size: f32| {
                let (size, turn) = (gravity.core * opened * size, frame.time() * rate);
                Mat4::from_scale_rotation_translation(
                    Vec3::splat(size),
                    Quat::from_rotation_z(turn),
                    place,
                )
            };
            view.draw(&self.heart, turned(0.0, 1.0));
            view.draw(&self.whirl, turned(1.3, 1.0)).layer(Layer::Add);
            view.draw(&self.whirl, turned(2.9, 0.62)).layer(Layer::Add).tint(Color::hex(0xffc090));
            for ripple in 0..RIPPLES {
                let fallen = (frame.time() * 0.22 + ripple as f32 / RIPPLES as f32).fract();
                let radius = math::lerp(gravity.reach, gravity.core, fallen * fallen);
                let color = palette::WELL.alpha(opened * fallen * (1.0 - fallen));
                let edges = [(radius, color), (radius + 7.0, color.alpha(0.0))];
                view.sketch(Layer::Add).ring(place, Vec3::Z, edges, 48);
            }
        }
    }
}

/// Arms of gas that wind in to a white-hot rim.
fn whirl(mesh: &mut MeshBuilder) {
    const ARMS: usize = 5;
    const STEPS: usize = 14;
    let hot = Color::hex(0xffe0f0);
    for arm in 0..ARMS {
        mesh.grid(3, STEPS + 1, |column, step| {
            let out = step as f32 / STEPS as f32;
            let angle = arm as f32 * TAU / ARMS as f32 - out * 3.6 + [-0.12, 0.0, 0.8][column];
            let radius = HEART * (WHIRL / HEART).powf(out);
            let strength = if column == 1 { 0.75 * (1.0 - out) } else { 0.0 };
            let color = hot.mix(palette::WELL, out * 2.5).alpha(strength);
            ((Vec2::from_angle(angle) * radius).extend(0.0), color)
        });
    }
    mesh.ring(
        Vec3::ZERO,
        Vec3::Z,
        [(HEART * 0.9, hot), (HEART * 1.35, palette::WELL.alpha(0.0))],
        28,
    );
}
