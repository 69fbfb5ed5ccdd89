//! Landmarks that are buildings. Each stands on the origin and faces +Z, in metres.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use crate::scenery::look::{CHALK, Look, SOOT};
use crate::scenery::piece::{lit_panel, rod};
use crate::scenery::plots::FOUNDATION;

const BASE: Vec3 = vec3(0.0, -FOUNDATION, 0.0);
const LAMPLIGHT: Color = Color::hex(0xffd078);

pub(super) fn lighthouse(mesh: &mut MeshBuilder, look: &Look) {
    let shaft = [
        (-FOUNDATION, 4.2),
        (5.0, 3.6),
        (10.0, 3.2),
        (15.0, 2.85),
        (20.0, 2.5),
        (24.5, 2.2),
        (25.2, 3.4),
        (26.0, 3.4),
    ];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &shaft, 10, |band, _| {
        if band % 2 == 1 { look.accents[1] } else { CHALK }
    });
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.cylinder(Vec3::Y * 26.0, Vec3::Y * 29.0, 1.7, 8, Color::hex(0xfff2c0))
    });
    mesh.cone(Vec3::Y * 29.0, Vec3::Y * 31.8, 2.6, 8, look.accents[1]);
    let (cottage, size) = (vec3(6.0, -FOUNDATION, 0.0), vec2(7.0, 6.0));
    mesh.block(cottage, size, size, FOUNDATION + 3.2, CHALK);
    mesh.block(cottage.with_y(3.2), size + 0.8, vec2(size.x + 0.8, 0.0), 2.2, look.accents[0]);
}

pub(super) fn pagoda(mesh: &mut MeshBuilder, look: &Look) {
    const STOREY: f32 = 4.4;
    mesh.block(
        Vec3::Y * -FOUNDATION,
        Vec2::splat(14.0),
        Vec2::splat(11.0),
        FOUNDATION + 1.5,
        look.rock,
    );
    for storey in (0..5u8).map(f32::from) {
        let (floor, radius) = (Vec3::Y * (1.5 + storey * STOREY), 5.0 - 0.55 * storey);
        let profile = [
            (0.0, radius),
            (0.45, radius),
            (0.62, radius),
            (0.66, radius + 4.4),
            (0.8, radius + 1.6),
            (1.05, radius - 1.2),
        ];
        let colors = [look.accents[0], CHALK, look.accents[0], look.accents[1], look.accents[1]];
        mesh.lathe(floor, floor + Vec3::Y * STOREY, &profile, 4, |band, _| colors[band]);
    }
    mesh.cone(Vec3::Y * 5.0 * STOREY, Vec3::Y * 7.2 * STOREY, 0.6, 4, look.accents[2]);
}

/// A floodlit lattice that tapers to a mast.
pub(super) fn radio_tower(mesh: &mut MeshBuilder) {
    const LEVELS: [(f32, f32); 7] = [
        (-3.0, 9.0),
        (16.0, 5.8),
        (32.0, 3.9),
        (48.0, 2.7),
        (64.0, 1.8),
        (80.0, 1.1),
        (108.0, 0.1),
    ];
    for quarter in 0..4 {
        mesh.with(Mat4::from_rotation_y(quarter as f32 * PI / 2.0), |mesh| {
            for (level, pair) in LEVELS.windows(2).enumerate() {
                let color = Color::hex(if level % 3 == 2 { 0xffe8c8 } else { 0xff7a2c });
                let [low, high] = [pair[0], pair[1]].map(|(y, half)| vec3(half, y, half));
                rod(mesh, low, high, 0.45, color);
                rod(mesh, low, high.with_x(-high.x), 0.22, color.scaled(0.8));
                rod(mesh, low.with_x(-low.x), high, 0.22, color.scaled(0.8));
            }
        });
    }
    mesh.cuboid(Vec3::Y * 48.0, vec3(9.0, 3.5, 9.0), Color::hex(0xd8f4ff));
}

pub(super) fn windmill(mesh: &mut MeshBuilder, look: &Look) {
    const HUB: Vec3 = vec3(0.0, 23.0, 5.6);
    let tower = [
        (-FOUNDATION, 7.5),
        (6.0, 6.4),
        (6.6, 8.2),
        (7.2, 6.2),
        (21.0, 4.2),
        (22.0, 4.9),
        (27.0, 0.0),
    ];
    let colors = [Color::hex(0xa8583c), SOOT, SOOT, CHALK, look.accents[0], look.accents[0]];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &tower, 8, |band, _| colors[band]);
    mesh.cylinder(HUB.with_z(2.0), HUB + Vec3::Z, 0.9, 6, SOOT);
    for sail in 0..4 {
        mesh.with(
            Mat4::from_translation(HUB) * Mat4::from_rotation_z(0.5 + sail as f32 * TAU / 4.0),
            |mesh| {
                rod(mesh, Vec3::ZERO, Vec3::Y * 17.0, 0.3, Color::hex(0x6a4a3c));
                mesh.cuboid(vec3(1.9, 10.5, 0.0), vec3(3.4, 12.5, 0.15), Color::hex(0xfff0d0));
            },
        );
    }
}

pub(super) fn castle(mesh: &mut MeshBuilder, look: &Look) {
    const STOREY: f32 = 6.0;
    const PLINTH: f32 = 9.0;
    mesh.block(BASE, Vec2::splat(34.0), Vec2::splat(25.0), FOUNDATION + PLINTH, look.rock);
    for storey in (0..5u8).map(f32::from) {
        let (floor, walls) =
            (Vec3::Y * (PLINTH + storey * STOREY), vec2(23.0, 21.0) - 3.6 * storey);
        mesh.block(floor, walls, walls, STOREY, CHALK);
        let ridge = if storey < 4.0 { walls - 3.6 } else { vec2(walls.x * 0.8, 0.0) };
        mesh.block(
            floor + Vec3::Y * 0.7 * STOREY,
            walls + 4.5,
            ridge,
            0.5 * STOREY,
            Color::hex(0x3c7c74),
        );
        for window in [-0.3, 0.0, 0.3] {
            mesh.cuboid(
                floor + vec3(window * walls.x, 2.4, 0.0),
                vec3(1.4, 1.6, walls.y + 0.2),
                SOOT,
            );
        }
    }
    mesh.mirrored(|mesh| {
        mesh.cone(
            vec3(3.0, PLINTH + 5.2 * STOREY, 0.0),
            vec3(3.8, PLINTH + 5.7 * STOREY, 0.0),
            0.8,
            4,
            look.accents[2],
        )
    });
}

pub(super) fn pyramid(mesh: &mut MeshBuilder) {
    const COURSES: u8 = 8;
    for course in (0..COURSES).map(f32::from) {
        let [bottom, top] = [course, course + 0.85].map(|up| Vec2::splat(44.0 - 5.0 * up));
        mesh.block(
            BASE + Vec3::Y * 4.6 * course,
            bottom,
            top,
            4.6,
            Color::hex(0xf0cc88).scaled(1.0 - 0.06 * (course % 2.0)),
        );
    }
    mesh.block(
        BASE + Vec3::Y * 4.6 * f32::from(COURSES),
        Vec2::splat(4.6),
        Vec2::ZERO,
        4.4,
        Color::hex(0xffd020),
    );
    mesh.cuboid(vec3(0.0, 2.0, 18.0), vec3(4.0, 6.0, 5.0), SOOT);
}

pub(super) fn igloos(mesh: &mut MeshBuilder, look: &Look) {
    for (place, radius) in
        [(vec3(0.0, 0.0, -3.0), 13.0), (vec3(-15.0, 0.0, 8.0), 6.5), (vec3(15.0, 0.0, 7.0), 7.5)]
    {
        mesh.with(Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(radius)), |mesh| {
            let dome =
                [(-0.4, 1.0), (0.25, 0.97), (0.5, 0.87), (0.72, 0.7), (0.9, 0.44), (1.0, 0.0)];
            mesh.lathe(Vec3::ZERO, Vec3::Y, &dome, 12, |band, side| {
                Color::hex([0xe8f4ff, 0xb4d8f4][(band + side) % 2])
            });
            mesh.cylinder(vec3(0.0, 0.08, 0.6), vec3(0.0, 0.08, 1.25), 0.42, 8, CHALK);
            mesh.finished(Finish::Lamp, |mesh| {
                mesh.disc(vec3(0.0, 0.08, 1.26), Vec3::Z, 0.3, 8, [LAMPLIGHT, Color::hex(0xf08c30)])
            });
            rod(mesh, Vec3::Y, Vec3::Y * 1.6, 0.015, SOOT);
            mesh.two_sided(&[Vec3::Y * 1.6, Vec3::Y * 1.32, vec3(0.5, 1.46, 0.0)], look.accents[0]);
        });
    }
}

pub(super) fn ski_jump(mesh: &mut MeshBuilder, look: &Look) {
    const TOWER: Vec3 = vec3(-16.0, 42.0, 0.0);
    // The in-run is steep at the top and levels out to the take-off.
    let section = |share: f32| {
        let middle =
            vec3(TOWER.x + 40.0 * share, 9.0 + (TOWER.y - 9.0) * (1.0 - share).powi(2), 0.0);
        [(0.0, -3.0), (0.0, 3.0), (-2.2, 3.0), (-2.2, -3.0)].map(|(y, z)| middle + vec3(0.0, y, z))
    };
    mesh.loft(&[0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(section), |_, side| {
        if side == 0 { CHALK } else { look.accents[0] }
    });
    mesh.block(
        BASE.with_x(TOWER.x),
        Vec2::splat(6.0),
        Vec2::splat(4.5),
        FOUNDATION + TOWER.y,
        look.concrete,
    );
    mesh.cuboid(TOWER + vec3(-2.0, 2.5, 0.0), vec3(10.0, 6.0, 8.0), look.accents[1]);
    lit_panel(mesh, TOWER + vec3(-2.0, 3.0, 4.1), vec2(8.0, 2.0), LAMPLIGHT);
    for share in [0.4, 0.8] {
        let top = section(share)[3].with_z(0.0);
        mesh.cylinder(top.with_y(-FOUNDATION), top, 1.2, 4, look.concrete);
    }
}
