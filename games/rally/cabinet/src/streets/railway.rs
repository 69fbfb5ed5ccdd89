//! A railway: its track, the gates and lamps of its crossings, and the express.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Cell, Direction, Fixture, Rally, Timetable};
use norimono_render::{Color, Finish, Layer, Mesh, MeshBuilder, View};
use norimono_sim::math::ramp;

use super::models::SIGN_RED;
use crate::town::{blob, patch};

/// Seconds before the express at which a crossing starts to warn.
const WARNING: f32 = 1.9;
/// The length of the engine and of each carriage, in cells.
const CARRIAGE: f32 = 2.0;
const GREEN: Color = Color::hex(0x17775a);
const CREAM: Color = Color::hex(0xfff1cf);
const STEEL: Color = Color::hex(0xd5dae6);
const IRON: Color = Color::hex(0x2b2c3a);

/// How far a crossing has closed, from 0 to 1.
pub(crate) fn closure(times: Timetable) -> f32 {
    let closing = ramp(WARNING, WARNING - 0.5, times.to_come / times.speed);
    closing.max(ramp(times.length + 4.0, times.length, times.past))
}

/// The nose of the express that is nearest to column `x`, as a column.
pub(crate) fn nose(game: &Rally, railway: &Fixture, x: f32) -> Option<(f32, Timetable)> {
    let (column, way) = (x.round(), railway.way.step().x as f32);
    let times = game.timetable(railway, column as i32)?;
    let lead = if times.past - times.length < times.to_come { times.past } else { -times.to_come };
    Some((column + way * lead, times))
}

pub(super) struct Railway {
    track: Mesh,
    planks: Mesh,
    post: Mesh,
    boom: Mesh,
    lamp: Mesh,
    engine: Mesh,
    carriage: Mesh,
    stand_in: Mesh,
}

fn rails(mesh: &mut MeshBuilder) {
    for z in [-0.2, 0.2] {
        patch(mesh, vec3(0.0, 0.05, z + 0.015), vec2(1.0, 0.08), IRON);
        patch(mesh, vec3(0.0, 0.06, z), vec2(1.0, 0.045), STEEL);
    }
}

/// Wheels under a frame. Rolling stock runs toward +x, with its nose at the origin.
fn chassis(mesh: &mut MeshBuilder) {
    mesh.cuboid(vec3(-CARRIAGE / 2.0, 0.2, 0.0), vec3(CARRIAGE - 0.04, 0.1, 0.5), IRON);
    for (x, z) in [0.3, 0.65, 1.35, 1.7].into_iter().flat_map(|x| [(x, -0.3), (x, 0.3)]) {
        mesh.cylinder(vec3(-x, 0.18, z * 0.8), vec3(-x, 0.18, z * 1.2), 0.15, 7, SIGN_RED);
    }
}

fn engine() -> Mesh {
    const BOILER: Vec3 = vec3(-0.25, 0.48, 0.0);
    const CAB: Vec3 = vec3(-1.58, 0.25, 0.0);
    Mesh::new(|mesh| {
        chassis(mesh);
        let hoops = [
            (0.0, 0.2),
            (0.05, 0.29),
            (0.25, 0.29),
            (0.31, 0.29),
            (0.65, 0.29),
            (0.71, 0.29),
            (1.0, 0.29),
        ];
        mesh.lathe(BOILER, BOILER.with_x(-1.3), &hoops, 8, |span, _| {
            [IRON, IRON, GOLD, GREEN, GOLD, GREEN][span]
        });
        let funnel = [(0.0, 0.09), (0.6, 0.1), (1.0, 0.17)];
        mesh.lathe(vec3(-0.45, 0.7, 0.0), vec3(-0.45, 1.05, 0.0), &funnel, 7, |span, side| {
            if span == 1 && side < 7 { GOLD } else { IRON }
        });
        blob(mesh, vec3(-0.92, 0.78, 0.0), Vec3::splat(0.12), GOLD);
        mesh.block(CAB, vec2(0.62, 0.7), vec2(0.62, 0.7), 0.6, GREEN);
        mesh.block(CAB + Vec3::Y * 0.6, vec2(0.76, 0.8), vec2(0.66, 0.5), 0.09, IRON);
        let plough = [vec3(0.05, 0.08, 0.0), vec3(-0.28, 0.08, -0.38), vec3(-0.28, 0.08, 0.38)];
        mesh.loft(
            &[plough, plough.map(|corner| vec3(corner.x.min(-0.2), 0.3, corner.z * 0.8))],
            |_, _| SIGN_RED,
        );
        mesh.finished(Finish::Lamp, |mesh| {
            blob(mesh, vec3(-0.2, 0.6, 0.0), Vec3::splat(0.1), CREAM)
        });
    })
}

fn carriage() -> Mesh {
    const FLOOR: Vec3 = vec3(-CARRIAGE / 2.0, 0.25, 0.0);
    const BODY: Vec2 = vec2(CARRIAGE - 0.2, 0.7);
    Mesh::new(|mesh| {
        chassis(mesh);
        mesh.block(FLOOR, BODY, BODY, 0.2, GREEN);
        mesh.block(FLOOR + Vec3::Y * 0.2, BODY, BODY, 0.26, CREAM);
        mesh.block(
            FLOOR + Vec3::Y * 0.46,
            BODY + 0.06,
            BODY - vec2(0.06, 0.3),
            0.1,
            GREEN.scaled(1.15),
        );
        patch(mesh, FLOOR + Vec3::Y * 0.57, vec2(BODY.x - 0.4, 0.14), CREAM);
        for x in [-0.64, -0.32, 0.0, 0.32, 0.64] {
            mesh.cuboid(FLOOR + vec3(x, 0.33, 0.0), vec3(0.2, 0.16, BODY.y + 0.02), INK);
        }
    })
}

impl Railway {
    pub fn new() -> Self {
        let track = Mesh::new(|mesh| {
            patch(mesh, Vec3::Y * 0.02, vec2(1.0, 1.0), Color::hex(0x77717c));
            for x in [-0.33, 0.0, 0.33] {
                patch(mesh, vec3(x, 0.035, 0.0), vec2(0.15, 0.66), Color::hex(0x4f3a2e));
            }
            rails(mesh);
        });
        let planks = Mesh::new(|mesh| {
            patch(mesh, Vec3::Y * 0.02, vec2(1.0, 1.24), INK);
            for stripe in 0..3_u8 {
                patch(
                    mesh,
                    vec3((f32::from(stripe) - 1.0) * 0.33, 0.028, 0.0),
                    vec2(0.17, 1.24),
                    GOLD,
                );
            }
            patch(mesh, Vec3::Y * 0.036, vec2(1.0, 0.86), Color::hex(0xc9a273));
            rails(mesh);
        });
        let post = Mesh::new(|mesh| {
            mesh.block(Vec3::ZERO, Vec2::splat(0.16), Vec2::splat(0.1), 0.6, Color::WHITE);
            mesh.cuboid(vec3(0.0, 0.62, 0.0), vec3(0.5, 0.1, 0.22), INK);
        });
        let boom = Mesh::new(|mesh| {
            for stripe in 0..4_u8 {
                let color = if stripe % 2 == 0 { Color::WHITE } else { SIGN_RED };
                mesh.cuboid(Vec3::X * (f32::from(stripe) + 0.5) * 0.2, vec3(0.2, 0.08, 0.1), color);
            }
        });
        let lamp = Mesh::new(|mesh| {
            mesh.finished(Finish::Lamp, |mesh| {
                blob(mesh, Vec3::ZERO, Vec3::splat(0.1), Color::WHITE)
            })
        });
        let stand_in = Mesh::new(|mesh| {
            mesh.block(Vec3::NEG_X * CARRIAGE / 2.0, vec2(1.8, 0.7), vec2(1.8, 0.6), 0.75, IRON)
        });
        Self { track, planks, post, boom, lamp, engine: engine(), carriage: carriage(), stand_in }
    }

    /// Draws what lies within `reach` columns of the view's target.
    pub fn draw(&self, railway: &Fixture, frame: &Frame<Rally>, view: &mut View, reach: f32) {
        let (middle, row) = (view.camera().target.x, f32::from(railway.cells[0].y));
        if !view.sees(vec3(middle, 0.0, row), reach.min(4.0)) && frame.view_options.orbit.is_none()
        {
            return;
        }
        for x in (middle - reach - 1.0) as i32..=(middle + reach + 1.0) as i32 {
            let crossing = railway.cells.iter().find(|cell| i32::from(cell.x) == x);
            let mesh = if crossing.is_some() { &self.planks } else { &self.track };
            view.draw(mesh, Mat4::from_translation(vec3(x as f32, 0.0, row)));
            if let Some((&cell, times)) = crossing.zip(frame.game.timetable(railway, x)) {
                self.draw_gates(cell, closure(times), frame, view);
            }
        }
        if let Some((nose, times)) = nose(frame.game, railway, middle) {
            self.draw_express(railway.way, vec3(nose, 0.0, row), times, frame, view);
        }
    }

    /// A gate on each side of the line. Its boom stays above a car's roof, as it only warns.
    fn draw_gates(&self, cell: Cell, closure: f32, frame: &Frame<Rally>, view: &mut View) {
        let centre = horizontal(cell.centre());
        for turn in [0.0, PI] {
            let side = Quat::from_rotation_y(turn);
            let foot =
                Mat4::from_rotation_translation(side, centre + side * vec3(-0.62, 0.0, 0.72));
            view.draw(&self.post, foot);
            let lift = Quat::from_rotation_z((1.0 - closure) * FRAC_PI_2 * 0.92);
            view.draw(
                &self.boom,
                foot * Mat4::from_rotation_translation(lift, vec3(0.0, 0.5, 0.14)),
            );
            for (x, beat) in [(-0.15, frame.flicker(14.0)), (0.15, 1.0 - frame.flicker(14.0))] {
                let (glow, lamp) = (
                    closure.ceil() * (beat * 2.0).min(1.0),
                    foot * Mat4::from_translation(vec3(x, 0.7, 0.0)),
                );
                view.draw(&self.lamp, lamp)
                    .tint(Color::hex(0x4a2028).mix(Color::hex(0xff3b30), glow));
                view.glow(lamp.w_axis.truncate(), 0.42, SIGN_RED.alpha(0.7 * glow));
            }
        }
    }

    fn draw_express(
        &self,
        way: Direction,
        nose: Vec3,
        times: Timetable,
        frame: &Frame<Rally>,
        view: &mut View,
    ) {
        let ahead = horizontal(way.step().as_vec2());
        let is_running = frame.game.time_left() != frame.previous.time_left();
        let nose = nose + ahead * if is_running { times.speed * frame.ahead() } else { 0.0 };
        let facing = Quat::from_rotation_y(if way == Direction::Right { 0.0 } else { PI });
        let count = (times.length / CARRIAGE).round();
        let stretch = vec3(times.length / count / CARRIAGE, 1.0, 1.0);
        for number in 0..count as u8 {
            let front = nose - ahead * f32::from(number) * CARRIAGE * stretch.x;
            let transform = Mat4::from_scale_rotation_translation(stretch, facing, front);
            view.draw(if number == 0 { &self.engine } else { &self.carriage }, transform);
            view.shadow(&self.stand_in, transform, Vec3::Y * 0.06, Vec3::Y);
        }
        // Its headlamp shows on the line well before it does.
        let (bright, lamp) = (Color::hex(0xfff2b0).alpha(0.75), nose.with_y(0.07));
        let (far, across) = (lamp + ahead * 7.0, Vec3::Z * 0.45);
        view.sketch(Layer::Blend).fan([
            (lamp - across * 0.5, bright),
            (lamp + across * 0.5, bright),
            (far + across, bright.alpha(0.0)),
            (far - across, bright.alpha(0.0)),
        ]);
        for puff in 0..7_u8 {
            let age = (frame.time() * 2.2 + f32::from(puff) / 7.0).fract();
            let at = nose - ahead * (0.45 + 5.0 * age) + Vec3::Y * (1.1 + 0.7 * age.sqrt());
            view.puff(at, 0.2 + 0.4 * age, f32::from(puff), Color::WHITE.alpha(0.9 * (1.0 - age)));
        }
    }
}
