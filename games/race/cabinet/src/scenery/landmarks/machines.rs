//! Landmarks that are machines. Each stands on the origin and faces +Z, in metres.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use crate::scenery::look::{CHALK, Look, SOOT};
use crate::scenery::piece::rod;
use crate::scenery::plots::FOUNDATION;

const BASE: Vec3 = vec3(0.0, -FOUNDATION, 0.0);
/// Where the derrick's flare burns.
pub(super) const FLARE: Vec3 = vec3(15.0, 30.0, 0.0);

/// A square tower of braced legs, between two half-widths.
fn lattice(mesh: &mut MeshBuilder, [foot, top]: [f32; 2], height: f32, color: Color) {
    const BAYS: u8 = 5;
    let corner = |bay: u8| {
        let share = f32::from(bay) / f32::from(BAYS);
        let half = foot + (top - foot) * share;
        vec3(half, (height + FOUNDATION) * share - FOUNDATION, half)
    };
    for (quarter, bay) in (0..4).flat_map(|quarter| (0..BAYS).map(move |bay| (quarter, bay))) {
        mesh.with(Mat4::from_rotation_y(quarter as f32 * PI / 2.0), |mesh| {
            let [low, high] = [bay, bay + 1].map(corner);
            rod(mesh, low, high, 0.45, color);
            rod(mesh, low, high.with_x(-high.x), 0.25, color);
        });
    }
}

pub(super) fn big_wheel(mesh: &mut MeshBuilder, look: &Look) {
    const CABINS: usize = 14;
    const RADIUS: f32 = 19.0;
    let hub = Vec3::Y * (RADIUS + 5.0);
    let rim = |cabin: usize| {
        hub + (Vec2::from_angle(cabin as f32 / CABINS as f32 * TAU) * RADIUS).extend(0.0)
    };
    for cabin in 0..CABINS {
        rod(mesh, hub, rim(cabin), 0.22, CHALK);
        rod(mesh, rim(cabin), rim(cabin + 1), 0.4, CHALK);
        let body = [(0.0, 0.0), (0.25, 1.5), (1.0, 1.2)];
        mesh.lathe(rim(cabin), rim(cabin) - Vec3::Y * 3.0, &body, 4, |_, _| {
            look.accents[cabin % 3]
        });
    }
    mesh.cylinder(hub - Vec3::Z * 1.6, hub + Vec3::Z * 1.6, 1.8, 8, look.accents[0]);
    for z in [-1.0, 1.0] {
        mesh.mirrored(|mesh| {
            rod(mesh, vec3(9.0, -FOUNDATION, 5.0 * z), hub + Vec3::Z * z, 0.6, look.steel)
        });
    }
}

pub(super) fn balloon(mesh: &mut MeshBuilder, look: &Look) {
    const BASKET: Vec3 = vec3(0.0, 9.0, 0.0);
    let envelope = [
        (5.0, 1.8),
        (11.0, 7.0),
        (17.0, 11.0),
        (23.0, 11.8),
        (28.0, 9.2),
        (31.0, 4.5),
        (32.0, 0.0),
    ];
    let gores = [look.accents[0], look.accents[2], CHALK, look.accents[1]];
    mesh.lathe(BASKET, BASKET + Vec3::Y, &envelope, 12, |band, side| gores[(side + band / 3) % 4]);
    mesh.block(BASKET, Vec2::splat(2.6), Vec2::splat(3.2), 2.2, Color::hex(0x9c6c3c));
    mesh.mirrored(|mesh| {
        rod(mesh, BASKET + vec3(1.4, 2.2, 0.0), BASKET + vec3(1.7, 5.2, 0.0), 0.1, SOOT);
        rod(mesh, BASKET, BASE + Vec3::X * 12.0, 0.08, SOOT);
    });
}

pub(super) fn crane(mesh: &mut MeshBuilder, look: &Look) {
    const BOOM: f32 = 27.0;
    let (paint, apex) = (look.accents[0], vec3(-4.0, BOOM + 15.0, 0.0));
    for (x, z) in [(-8.0, -6.0), (-8.0, 6.0), (8.0, -6.0), (8.0, 6.0)] {
        mesh.block(
            BASE + vec3(x, 0.0, z),
            Vec2::splat(1.8),
            Vec2::splat(1.4),
            FOUNDATION + BOOM,
            paint,
        );
        rod(mesh, vec3(x, 12.0, z), vec3(-x, BOOM - 1.0, z), 0.4, paint);
        rod(mesh, vec3(x, BOOM, z), apex, 0.5, CHALK);
        mesh.cuboid(vec3(0.0, 12.0, z), vec3(17.0, 1.4, 1.2), paint);
    }
    mesh.cuboid(vec3(4.0, BOOM, 0.0), vec3(52.0, 2.2, 5.0), CHALK);
    mesh.cuboid(vec3(-15.0, BOOM + 3.0, 0.0), vec3(10.0, 4.5, 7.0), look.accents[1]);
    for end in [-21.0, 29.0] {
        rod(mesh, apex, vec3(end, BOOM + 1.0, 0.0), 0.2, SOOT);
    }
    let load = vec3(20.0, 14.0, 0.0);
    rod(mesh, load, load.with_y(BOOM), 0.2, SOOT);
    mesh.cuboid(load, vec3(12.0, 2.6, 2.5), look.accents[2]);
}

pub(super) fn derrick(mesh: &mut MeshBuilder, look: &Look) {
    lattice(mesh, [7.0, 1.4], 40.0, SOOT.scaled(1.8));
    mesh.cuboid(Vec3::Y * 5.0, vec3(15.0, 1.2, 15.0), look.accents[2]);
    mesh.cuboid(Vec3::Y * 41.0, vec3(4.6, 2.4, 4.6), look.accents[0]);
    mesh.cylinder(BASE.with_x(-15.0), vec3(-15.0, 8.0, 0.0), 5.5, 10, CHALK);
    mesh.cylinder(FLARE.with_y(-FOUNDATION), FLARE, 0.6, 5, look.steel);
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.lathe(
            FLARE,
            FLARE + vec3(0.3, 1.0, 0.0),
            &[(0.0, 0.4), (2.0, 1.8), (7.0, 0.0)],
            5,
            |band, _| Color::hex([0xfff0a0, 0xff8c20][band]),
        );
    });
}

pub(super) fn dish(mesh: &mut MeshBuilder, look: &Look) {
    const PIVOT: Vec3 = vec3(0.0, 19.0, 0.0);
    let aim = vec3(0.25, 0.6, 0.76);
    mesh.lathe(
        Vec3::ZERO,
        Vec3::Y,
        &[(-FOUNDATION, 7.0), (4.0, 6.0), (4.5, 3.5), (PIVOT.y, 2.0)],
        8,
        |band, _| if band == 0 { look.accents[0] } else { look.concrete },
    );
    // Out along the back of the bowl, and in again along its face.
    let bowl = [(0.0, 1.5), (2.0, 9.0), (6.0, 16.0), (3.0, 9.0), (1.6, 0.0)];
    mesh.lathe(PIVOT, PIVOT + aim, &bowl, 14, |band, side| {
        CHALK.scaled(if band < 2 { 0.75 } else { 1.0 - 0.07 * (side % 2) as f32 })
    });
    let (focus, across) = (PIVOT + aim * 15.0, aim.any_orthonormal_vector());
    for strut in 0..3 {
        let out = Mat4::from_axis_angle(aim.normalize(), strut as f32 * TAU / 3.0)
            .transform_vector3(across);
        rod(mesh, PIVOT + aim * 4.0 + out * 11.0, focus, 0.25, look.steel);
    }
    mesh.cuboid(focus, Vec3::splat(1.8), look.accents[0]);
}

pub(super) fn rocket(mesh: &mut MeshBuilder, look: &Look) {
    let body =
        [(2.0, 3.6), (20.0, 3.6), (23.0, 3.6), (36.0, 3.6), (39.0, 2.6), (47.0, 2.6), (55.0, 0.0)];
    let colors = [CHALK, SOOT, CHALK, look.accents[0], CHALK, look.accents[0]];
    mesh.lathe(Vec3::ZERO, Vec3::Y, &body, 10, |band, _| colors[band]);
    mesh.block(BASE, Vec2::splat(30.0), Vec2::splat(24.0), FOUNDATION + 2.0, look.concrete);
    mesh.mirrored(|mesh| {
        let foot = vec3(5.2, 0.0, 0.0);
        mesh.lathe(
            foot,
            foot + Vec3::Y,
            &[(2.0, 2.2), (4.0, 1.7), (21.0, 1.7), (26.0, 0.0)],
            8,
            |band, _| [SOOT, CHALK, look.accents[1]][band],
        );
    });
    mesh.at(vec3(-11.0, 0.0, -4.0), |mesh| lattice(mesh, [2.6, 2.6], 48.0, look.accents[0]));
    for height in [28.0, 43.0] {
        mesh.cuboid(vec3(-6.0, height, -2.0), vec3(9.0, 1.0, 1.6), look.accents[0]);
    }
}

pub(super) fn ship(mesh: &mut MeshBuilder, look: &Look) {
    // Each rib is how far along it is, half of the beam, and the deck's height.
    let ribs = [
        (-22.0, 4.5, 10.0),
        (-16.0, 6.0, 9.5),
        (10.0, 6.0, 9.5),
        (19.0, 3.4, 11.0),
        (25.0, 0.2, 12.5),
    ];
    let section = |(x, beam, deck): (f32, f32, f32)| {
        [
            (-0.5, -FOUNDATION),
            (-0.9, 3.0),
            (-1.0, deck),
            (1.0, deck),
            (0.9, 3.0),
            (0.5, -FOUNDATION),
        ]
        .map(|(z, y)| vec3(x, y, z * beam))
    };
    let navy = Color::hex(0x1c3c6c);
    mesh.loft(&ribs.map(section), |_, side| match side {
        0 | 4 => Color::hex(0xc03828),
        2 => Color::hex(0xc8a478),
        _ => navy,
    });
    for deck in (0..3u8).map(f32::from) {
        let (middle, size) =
            (vec3(-4.0 - deck, 11.2 + 3.2 * deck, 0.0), vec3(26.0 - 5.0 * deck, 3.2, 10.0 - deck));
        mesh.cuboid(middle, size, CHALK);
        mesh.cuboid(middle + Vec3::Y * 0.4, vec3(size.x - 2.0, 0.9, size.z + 0.1), navy);
    }
    for x in [-10.0, -2.0] {
        mesh.lathe(
            vec3(x, 19.0, 0.0),
            vec3(x - 1.2, 27.0, 0.0),
            &[(0.0, 2.2), (0.75, 2.1), (1.0, 2.0)],
            8,
            |band, _| [look.accents[0], SOOT][band],
        );
    }
    rod(mesh, vec3(15.0, 10.0, 0.0), vec3(14.5, 26.0, 0.0), 0.3, CHALK);
}

pub(super) fn turbine(mesh: &mut MeshBuilder, look: &Look) {
    const HUB: Vec3 = vec3(0.0, 36.0, 3.0);
    mesh.lathe(
        Vec3::ZERO,
        Vec3::Y,
        &[(-FOUNDATION, 2.2), (6.0, 1.9), (HUB.y, 1.0)],
        8,
        |band, _| [look.accents[0], CHALK][band],
    );
    mesh.lathe(
        HUB - Vec3::Z * 7.0,
        HUB + Vec3::Z * 2.0,
        &[(0.0, 1.2), (0.7, 1.6), (1.0, 0.0)],
        6,
        |_, _| CHALK,
    );
    for blade in 0..3 {
        let tip = HUB + (Vec2::from_angle(0.4 + blade as f32 * TAU / 3.0) * 22.0).extend(0.0);
        mesh.lathe(HUB, tip, &[(0.0, 0.5), (0.2, 1.4), (0.8, 0.6), (1.0, 0.1)], 3, |band, _| {
            if band == 2 { look.accents[1] } else { CHALK }
        });
    }
}
