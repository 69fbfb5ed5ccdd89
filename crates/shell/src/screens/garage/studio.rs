//! The garage's room: a turntable among tyres and tool chests, under strip lights.

use std::f32::consts::TAU;

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{
    Camera, Color, Finish, Mesh, MeshBuilder, Particle, Particles, Rect, Scene, Shape,
};
use norimono_sim::Rng;

use crate::screens::portrait;

const DARK: Color = Color::hex(0x161b33);
const FLOOR: Color = Color::hex(0x3a4260);
const WALL: Color = Color::hex(0x3c4570);
const STEEL: Color = Color::hex(0x98a2ba);
const LAMP: Color = Color::hex(0xe8f0ff);
/// The turntable's radius and height, and how far behind it the wall is.
const TABLE: f32 = 3.3;
const DECK: f32 = 0.16;
const DEPTH: f32 = 7.0;
/// The wall is in bays of this width, as haze is worked out at the corners of a face.
const BAY: f32 = 4.4;
const BAYS: std::ops::Range<i8> = -4..5;
/// In radians a second.
const TURNING: f32 = 0.55;

pub(super) struct Studio {
    room: Mesh,
    turntable: Mesh,
    /// White, to be tinted with the paint on show.
    trim: Mesh,
    sparks: Particles,
    rng: Rng,
    /// How far the table has turned.
    pub angle: f32,
    /// Seconds since something was put on.
    since_change: f32,
}

impl Studio {
    pub fn new() -> Self {
        Self {
            room: Mesh::new(room),
            turntable: Mesh::new(turntable),
            trim: Mesh::new(trim),
            sparks: Particles::default(),
            rng: Rng::new(1, 0),
            angle: 2.2,
            since_change: 9.0,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.angle += TURNING * seconds;
        self.since_change += seconds;
        self.sparks.advance(seconds);
    }

    /// Makes the vehicle hop in a shower of sparks.
    pub fn celebrate(&mut self, color: Color) {
        self.since_change = 0.0;
        for _ in 0..70 {
            let way = Mat4::from_rotation_y(self.rng.angle()).transform_vector3(Vec3::X);
            let spark =
                Particle::new(Shape::Spark, way * TABLE + Vec3::Y * DECK, self.rng.range(0.5, 1.1));
            let spark = spark
                .moving(Vec3::Y * self.rng.range(3.0, 8.0) - way, 1.0)
                .pulled(Vec3::NEG_Y * 6.0);
            self.sparks.emit(spark.sized(0.06, 0.03).colored(Color::WHITE, color.alpha(0.0)));
        }
    }

    /// Draws it in a share of the window, with a vehicle whose body is `color`.
    pub fn draw(&self, scene: &mut Scene, pane: Rect, model: &Mesh, color: Color) {
        let size = pane.size() * scene.size().as_vec2();
        let back = (1.15 * size.y / size.x).max(1.0);
        let camera = Camera::perspective(vec3(0.0, 4.3, 10.4) * back, Vec3::Y * 0.5, 36.0)
            .with_range(3.0, 80.0);
        let mut light = portrait::light(DARK);
        light.haze_range = [14.0 * back, 40.0 * back];
        let view = scene.view(pane, camera, &light);
        let turn = Mat4::from_rotation_y(self.angle);
        view.draw(&self.room, Mat4::IDENTITY);
        view.draw(&self.trim, Mat4::IDENTITY).tint(color);
        view.draw(&self.turntable, turn);

        let hop = 0.35 * (-5.0 * self.since_change).exp() * (11.0 * self.since_change).sin().abs();
        let place = Mat4::from_translation(Vec3::Y * (DECK + hop)) * turn * portrait::fitted(model);
        view.draw(model, place);
        view.shadow(model, place, Vec3::Y * (DECK + 0.01), Vec3::Y);
        self.sparks.draw(view, 0.0);
    }
}

fn turntable(mesh: &mut MeshBuilder) {
    const SIDES: usize = 48;
    let profile = [(0.0, TABLE + 0.12), (1.0, TABLE), (1.0, TABLE - 0.22), (1.0, 0.0)];
    mesh.lathe(Vec3::ZERO, Vec3::Y * DECK, &profile, SIDES, |span, side| match span {
        1 if side % 4 < 2 => LAMP.scaled(0.9),
        2 => Color::hex(0x6c7694),
        _ => DARK,
    });
}

/// The ring round the turntable, and the stripe along the wall.
fn trim(mesh: &mut MeshBuilder) {
    mesh.finished(Finish::Unlit, |mesh| {
        let edges = [(TABLE + 0.3, Color::WHITE), (TABLE + 0.42, Color::WHITE)];
        mesh.ring(Vec3::Y * 0.01, Vec3::Y, edges, 48);
    });
    for (bay, (height, width)) in
        BAYS.flat_map(|bay| [(1.75, 0.42), (2.14, 0.12)].map(|stripe| (bay, stripe)))
    {
        mesh.panel(vec3(bay as f32 * BAY, height, 0.03 - DEPTH), vec2(BAY, width), Color::WHITE);
    }
}

fn room(mesh: &mut MeshBuilder) {
    const TILE: f32 = 2.0;
    for (column, row) in (-10..10).flat_map(|column| (0..8).map(move |row| (column, row))) {
        let corner = vec3(column as f32 * TILE, 0.0, row as f32 * TILE - DEPTH);
        let corners =
            [Vec3::ZERO, Vec3::Z, Vec3::X + Vec3::Z, Vec3::X].map(|way| corner + way * TILE);
        mesh.face(&corners, FLOOR.scaled(if (column + row) % 2 == 0 { 1.0 } else { 0.86 }));
    }
    for bay in BAYS {
        mesh.panel(vec3(bay as f32 * BAY, 5.0, -DEPTH), vec2(BAY, 10.0), WALL);
        let x = (bay as f32 + 0.5) * BAY;
        mesh.cuboid(vec3(x, 6.0, 0.15 - DEPTH), vec3(0.5, 12.0, 0.3), WALL.scaled(0.75));
        mesh.finished(Finish::Lamp, |mesh| {
            mesh.panel(vec3(x, 1.6, 0.32 - DEPTH), vec2(0.1, 2.2), LAMP)
        });
    }
    for (x, aside, count) in [(-5.6, 1.0, 4), (-4.5, 0.8, 3), (-5.3, 2.1, 2), (6.6, 1.0, 3)] {
        for tyre in 0..count {
            let base = vec3(x, 0.34 * tyre as f32, aside - DEPTH);
            let profile =
                [(0.0, 0.42), (0.2, 0.5), (0.8, 0.5), (1.0, 0.42), (1.0, 0.26), (0.3, 0.24)];
            let rubber = |span, _| if span == 4 { Color::BLACK } else { Color::hex(0x23252f) };
            mesh.lathe(base, base + Vec3::Y * 0.33, &profile, 12, rubber);
        }
    }
    mesh.at(vec3(4.4, 0.0, 0.9 - DEPTH), tool_chest);
    for (x, turn) in [(-4.4, 0.0), (4.6, 0.3)] {
        mesh.with(
            Mat4::from_translation(vec3(x, 0.0, -2.6)) * Mat4::from_rotation_y(turn * TAU),
            cone,
        );
    }
}

fn tool_chest(mesh: &mut MeshBuilder) {
    mesh.cuboid(Vec3::Y * 0.72, vec3(2.2, 1.2, 0.9), Color::hex(0xc83434));
    mesh.cuboid(Vec3::Y * 1.35, vec3(2.3, 0.06, 1.0), STEEL);
    mesh.mirrored(|mesh| {
        mesh.cuboid(vec3(0.9, 0.06, 0.3), Vec3::splat(0.14), DARK);
        for drawer in 0..4 {
            mesh.panel(vec3(0.53, 0.34 + 0.26 * drawer as f32, 0.46), vec2(0.8, 0.05), STEEL);
        }
    });
}

fn cone(mesh: &mut MeshBuilder) {
    let orange = Color::hex(0xff8214);
    mesh.cuboid(Vec3::Y * 0.02, vec3(0.46, 0.04, 0.46), orange.scaled(0.8));
    let profile = [(0.0, 0.18), (0.4, 0.125), (0.65, 0.09), (1.0, 0.04)];
    mesh.lathe(
        Vec3::ZERO,
        Vec3::Y * 0.65,
        &profile,
        8,
        |span, _| if span == 1 { LAMP } else { orange },
    );
}
