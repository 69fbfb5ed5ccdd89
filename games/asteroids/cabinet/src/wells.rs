//! Gravity wells: a black heart in a whirl of gas, a planet or a sun, and ripples that show how far
//! the pull reaches.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec2, Vec3};
use norimono_asteroids::Asteroids;
use norimono_cabinet::Frame;
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};
use norimono_sim::{DT, math};

use super::palette;
use super::planets::{GIANT, Planets};
use super::sky::darkness;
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
    giant: Planets,
}

impl WellModels {
    pub fn new() -> Self {
        let heart = |mesh: &mut MeshBuilder| {
            mesh.disc(Vec3::Z * 0.1, Vec3::Z, HEART, 28, [Color::BLACK; 2])
        };
        Self {
            heart: Mesh::new(heart),
            giant: Planets::giant(),
            whirl: Mesh::new(|mesh| mesh.finished(Finish::Unlit, whirl)),
        }
    }

    pub fn draw(&self, view: &mut View, stage: &Stage, frame: &Frame<Asteroids>) {
        let Some(gravity) = frame.game.rules().wells else { return };
        let opened = math::smooth_ramp(-0.1, 0.8, frame.game.wave().age as f32 * DT);
        let wells = frame.game.wells().iter();
        for (place, surface) in wells.flat_map(|well| {
            stage.copies(well.position, gravity.reach).map(|place| (place, well.surface))
        }) {
            let place = layered(view.camera())(place.with_z(DEPTH));
            let turned = |rate: f32, size: f32| {
                let (size, turn) = (gravity.core * opened * size, frame.time() * rate);
                Mat4::from_scale_rotation_translation(
                    Vec3::splat(size),
                    Quat::from_rotation_z(turn),
                    place,
                )
            };
            match surface {
                Some(radius) if frame.game.rules().duel.is_some() => {
                    sun(view, place, radius, frame.time())
                }
                Some(radius) => self.draw_giant(view, place, radius, frame),
                None => {
                    view.draw(&self.heart, turned(0.0, 1.0));
                    view.draw(&self.whirl, turned(1.3, 1.0)).layer(Layer::Add);
                    view.draw(&self.whirl, turned(2.9, 0.62))
                        .layer(Layer::Add)
                        .tint(Color::hex(0xffc090));
                }
            }
            for ripple in 0..RIPPLES {
                let fallen = (frame.time() * 0.22 + ripple as f32 / RIPPLES as f32).fract();
                let radius = math::lerp(gravity.reach, gravity.core, fallen * fallen);
                let color = palette::WELL.alpha(opened * fallen * (1.0 - fallen));
                let edges = [(radius, color), (radius + 7.0, color.alpha(0.0))];
                view.sketch(Layer::Add).ring(place, Vec3::Z, edges, 48);
            }
        }
    }

    /// The planet, in the band of dust where its ring of rocks runs.
    fn draw_giant(&self, view: &mut View, place: Vec3, radius: f32, frame: &Frame<Asteroids>) {
        self.giant.draw(
            view,
            0,
            Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(radius / GIANT)),
            Color::WHITE.scaled(1.0 - 0.5 * darkness(frame.game)),
        );
        let (ring, dust) =
            (frame.game.rules().hazards.map_or(0.0, |it| it.ring_radius), Color::hex(0xffd8a0));
        for (inner, outer, strength) in
            [(-46.0, -30.0, 0.07), (-26.0, 14.0, 0.13), (19.0, 34.0, 0.08)]
        {
            let edges =
                [(ring + inner, dust.alpha(strength * 0.6)), (ring + outer, dust.alpha(strength))];
            view.sketch(Layer::Add).ring(place, Vec3::Z, edges, 64);
        }
    }
}

/// A disc with a licking rim. It reddens as it swells.
fn sun(view: &mut View, place: Vec3, radius: f32, time: f32) {
    const SIDES: usize = 72;
    let swollen = math::ramp(50.0, 260.0, radius);
    let heart = Color::hex(0xfffce8).mix(Color::hex(0xffb040), swollen);
    let limb = Color::hex(0xffc038).mix(Color::hex(0xd82c20), swollen);
    view.sketch(Layer::Solid)
        .finished(Finish::Lamp, |disc| disc.disc(place, Vec3::Z, radius, SIDES, [heart, limb]));
    let glow = [(radius, palette::FLAME.alpha(0.5)), (radius + 110.0, palette::DANGER.alpha(0.0))];
    view.sketch(Layer::Add).ring(place, Vec3::Z, glow, SIDES / 2);
    for (tongues, rate) in [(9.0, 2.1), (14.0, -3.3)] {
        view.sketch(Layer::Add).grid(SIDES + 1, 2, |side, edge| {
            let angle = side as f32 / SIDES as f32 * TAU;
            let lick = 20.0 + 11.0 * (angle * tongues + time * rate).sin();
            let (height, color) = [(-1.0, limb), (lick, palette::FLAME.alpha(0.0))][edge];
            (place + (Vec2::from_angle(angle) * (radius + height)).extend(1.0), color)
        });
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
