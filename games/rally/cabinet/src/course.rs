//! What lies on the roads: flags and rocks. Both are drawn from the state alone.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec3, vec3};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Cell, FlagKind, Rally};
use norimono_render::{Anchor, Color, Finish, Layer, Mesh, View};

use super::town::blob;

/// A flag leans back by this many radians, to show the camera its face.
const FLAG_LEAN: f32 = 0.5;
const POLE: f32 = 0.95;
const CLOTH_LENGTH: f32 = 0.66;
const CLOTH_HEIGHT: f32 = 0.48;
/// Strips in a flag's cloth.
const FOLDS: usize = 6;

/// A flag's colour, and the letter that tells it apart without that.
pub(super) fn livery(kind: FlagKind) -> (Color, &'static str) {
    match kind {
        FlagKind::Special => (Color::hex(0xc04cff), "S"),
        FlagKind::Lucky => (Color::hex(0x16c96a), "L"),
        _ => (GOLD, ""),
    }
}

pub(super) struct CourseModels {
    pole: Mesh,
    special: Mesh,
    lucky: Mesh,
    rock: Mesh,
}

/// An angle that belongs to a cell, so that no two things in a row look alike.
pub(super) fn phase(cell: Cell) -> f32 {
    (cell.centre().dot(glam::vec2(2.4, 3.9))) % TAU
}

impl CourseModels {
    pub fn new() -> Self {
        let letter = |kind| {
            Mesh::new(|mesh| {
                mesh.finished(Finish::Unlit, |mesh| {
                    mesh.text(livery(kind).1, Anchor::CENTER, Color::WHITE)
                })
            })
        };
        let pole = Mesh::new(|mesh| {
            mesh.cylinder(Vec3::ZERO, Vec3::Y * POLE, 0.034, 4, INK);
            blob(mesh, Vec3::Y * POLE, Vec3::splat(0.07), Color::WHITE);
        });
        let rock = Mesh::new(|mesh| {
            let craggy = |way: Vec3| way * (1.0 + 0.16 * way.dot(vec3(7.0, 11.0, 5.0)).sin());
            let stone = |facet: Vec3| Color::hex(0x4b4658).mix(Color::hex(0x8d879c), facet.y * 2.0);
            mesh.ball(false, |way| Vec3::Y * 0.16 + craggy(way) * vec3(0.38, 0.32, 0.36), stone);
            for (x, z, size) in [(0.29, 0.22, 0.17), (-0.3, 0.2, 0.12), (0.08, -0.35, 0.11)] {
                mesh.ball(false, |way| vec3(x, 0.05, z) + craggy(way) * size, stone);
            }
        });
        Self { pole, special: letter(FlagKind::Special), lucky: letter(FlagKind::Lucky), rock }
    }

    pub fn draw(&self, frame: &Frame<Rally>, view: &mut View) {
        for flag in frame.game.flags() {
            if view.sees(horizontal(flag.cell.centre()), 1.5) {
                self.draw_flag(flag.cell, flag.kind, 1.0, frame.time(), view);
            }
        }
        for &cell in frame.game.rocks() {
            if view.sees(horizontal(cell.centre()), 1.0) {
                self.draw_rock(cell, 1.0, view);
            }
        }
    }

    /// `size` is a factor on how large it is in play.
    pub fn draw_rock(&self, cell: Cell, size: f32, view: &mut View) {
        let turn = Quat::from_rotation_y(phase(cell));
        let transform = Mat4::from_scale_rotation_translation(
            Vec3::splat(size),
            turn,
            horizontal(cell.centre()),
        );
        view.draw(&self.rock, transform);
        view.shadow(&self.rock, transform, Vec3::ZERO, Vec3::Y);
    }

    pub fn draw_flag(&self, cell: Cell, kind: FlagKind, size: f32, time: f32, view: &mut View) {
        let (centre, (color, _)) = (horizontal(cell.centre()), livery(kind));
        let (time, decals) = (time + phase(cell), view.sketch(Layer::Decal));
        let pulse = (time * 0.9).fract();
        decals.disc(centre, Vec3::Y, 0.36, 14, [Color::WHITE.alpha(0.75); 2]);
        decals.ring(centre, Vec3::Y, [(0.27, color), (0.37, color)], 14);
        let halo = Color::WHITE.alpha(0.8 * (1.0 - pulse));
        decals.ring(centre, Vec3::Y, [(0.33 + 0.3 * pulse, halo), (0.39 + 0.3 * pulse, halo)], 14);

        let stand = Mat4::from_scale_rotation_translation(
            Vec3::splat(size),
            Quat::from_rotation_x(-FLAG_LEAN),
            centre,
        );
        view.draw(&self.pole, stand);
        view.shadow(&self.pole, stand, Vec3::ZERO, Vec3::Y);

        // Plain flags are pennants, and the others are square, with a letter.
        let taper = if kind == FlagKind::Plain { 0.95 } else { 0.0 };
        let wave = |along: f32| along * 5.5 - time * 8.0;
        let cloth = |along: f32, up: f32| {
            let height = POLE - 0.06 + CLOTH_HEIGHT * (up * (1.0 - taper * along) - 0.5);
            vec3(along * CLOTH_LENGTH, height + 0.055 * along * wave(along).sin(), 0.0)
        };
        view.sketch(Layer::Solid).with(stand, |mesh| {
            mesh.finished(Finish::Unlit, |mesh| {
                // A dark hem shows it against sand and snow.
                mesh.grid(FOLDS + 1, 2, |fold, row| {
                    let hem = vec3(
                        0.04 * (fold as f32 / FOLDS as f32).powi(4),
                        0.035 - 0.07 * row as f32,
                        -0.01,
                    );
                    (cloth(fold as f32 / FOLDS as f32, 0.5 - row as f32) + hem, INK)
                });
                mesh.grid(FOLDS + 1, 2, |fold, row| {
                    let along = fold as f32 / FOLDS as f32;
                    (cloth(along, 0.5 - row as f32), color.scaled(0.98 + 0.13 * wave(along).cos()))
                });
            });
        });
        let letter = match kind {
            FlagKind::Special => &self.special,
            FlagKind::Lucky => &self.lucky,
            _ => return,
        };
        let badge = Mat4::from_translation(cloth(0.52, 0.0) + Vec3::Z * 0.01)
            * Mat4::from_scale(Vec3::splat(0.3));
        view.draw(letter, stand * badge);
    }
}
