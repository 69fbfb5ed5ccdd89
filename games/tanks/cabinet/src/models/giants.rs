//! The airships, and what makes each boss more than a large tank.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};
use norimono_tanks::{Face, Kind};

use crate::livery::Livery;
use crate::palette::{SOOT, STEEL};

const IVORY: Color = Color::hex(0xf4ead0);
const PORTHOLE: Color = Color::hex(0xffe090);
/// The height of an airship's axis, and the radius of its envelope.
const AXIS: f32 = 0.22;
const GIRTH: f32 = 0.17;
/// Where an airship's right propeller turns.
pub(crate) const PROPELLER: Vec3 = vec3(0.2, 0.1, 0.2);

/// The middle and the radius of the glowing core that marks a boss's weak face.
pub(crate) fn weak_point(kind: Kind, face: Face) -> (Vec3, f32) {
    match (kind, face) {
        (Kind::Leviathan, Face::Top) => (Vec3::Y * (AXIS + GIRTH), 0.075),
        (Kind::Leviathan, Face::Front) => (vec3(0.0, AXIS, -0.47), 0.07),
        (Kind::Leviathan, _) => (vec3(0.0, AXIS, 0.48), 0.07),
        (_, Face::Top) => (Vec3::Y * 0.5, 0.14),
        _ => (vec3(0.0, 0.22, 0.46), 0.13),
    }
}

/// Tusks, smokestacks and a boiler.
pub(super) fn mammoth(mesh: &mut MeshBuilder, livery: Livery) {
    mesh.mirrored(|side| {
        let curve = [
            vec3(0.2, 0.17, -0.42),
            vec3(0.27, 0.12, -0.6),
            vec3(0.27, 0.17, -0.74),
            vec3(0.2, 0.3, -0.82),
        ];
        for (joint, pair) in curve.windows(2).enumerate() {
            let girth = |joint: usize| 0.05 * (1.0 - (joint as f32 / 3.0).powi(2));
            side.lathe(
                pair[0],
                pair[1],
                &[(0.0, girth(joint)), (1.05, girth(joint + 1))],
                5,
                |_, _| IVORY,
            );
        }
        let profile = [(0.0, 0.045), (0.7, 0.04), (0.72, 0.055), (0.85, 0.055), (1.0, 0.06)];
        let paint =
            |span, side| if side == 6 { SOOT } else { [STEEL, STEEL, livery.trim, STEEL][span] };
        side.lathe(vec3(0.29, 0.2, 0.36), vec3(0.3, 0.62, 0.4), &profile, 6, paint);
    });
    mesh.lathe(
        vec3(0.0, 0.22, 0.36),
        vec3(0.0, 0.22, 0.5),
        &[(0.0, 0.17), (1.0, 0.16)],
        8,
        |_, _| SOOT,
    );
}

/// A dome of plates over the tracks, with a hatch in its crown and a head.
pub(super) fn tortoise(mesh: &mut MeshBuilder, livery: Livery) {
    const SIDES: usize = 10;
    let dome = [
        (0.0, 0.5),
        (0.14, 0.56),
        (0.24, 0.5),
        (0.56, 0.45),
        (0.82, 0.32),
        (0.94, 0.2),
        (1.0, 0.17),
    ];
    let plates = |span: usize, side: usize| match span {
        _ if side == SIDES => SOOT,
        0 | 1 | 5 => livery.trim.scaled(if side.is_multiple_of(2) { 1.0 } else { 0.85 }),
        _ => livery.body.scaled(if (span + side).is_multiple_of(2) { 1.15 } else { 0.8 }),
    };
    mesh.with(Mat4::from_scale(vec3(0.86, 1.0, 0.95)), |mesh| {
        mesh.lathe(Vec3::Y * 0.1, Vec3::Y * 0.5, &dome, SIDES, plates);
        for spike in 0..SIDES {
            mesh.with(Mat4::from_rotation_y(spike as f32 * TAU / SIDES as f32), |mesh| {
                mesh.cone(vec3(0.0, 0.34, 0.38), vec3(0.0, 0.48, 0.48), 0.045, 4, IVORY);
            });
        }
    });
    mesh.block(vec3(0.0, 0.09, -0.56), vec2(0.24, 0.26), vec2(0.16, 0.16), 0.15, livery.body);
    mesh.mirrored(|side| {
        side.finished(Finish::Lamp, |mesh| {
            mesh.cuboid(vec3(0.075, 0.19, -0.65), vec3(0.05, 0.03, 0.03), PORTHOLE)
        })
    });
}

/// An envelope with four fins, and a gondola and two engines under it.
pub(super) fn airship(mesh: &mut MeshBuilder, kind: Kind, livery: Livery) {
    const SIDES: usize = 10;
    let envelope = [
        (0.0, 0.0),
        (0.04, 0.45),
        (0.13, 0.8),
        (0.2, 0.92),
        (0.36, 1.0),
        (0.42, 1.0),
        (0.6, 0.95),
        (0.66, 0.89),
        (0.85, 0.55),
        (1.0, 0.15),
    ];
    let paint = |span: usize, side: usize| match span {
        0 | 2 | 6 => livery.trim,
        4 if kind == Kind::Leviathan => livery.trim,
        _ => livery.body.scaled(if side.is_multiple_of(2) { 1.0 } else { 0.92 }),
    };
    mesh.lathe(
        vec3(0.0, AXIS, -0.5),
        vec3(0.0, AXIS, 0.5),
        &envelope.map(|(along, girth)| (along, girth * GIRTH)),
        SIDES,
        paint,
    );
    for fin in 0..4 {
        let turn = Mat4::from_translation(Vec3::Y * AXIS)
            * Mat4::from_rotation_z((fin as f32 + 0.5) * FRAC_PI_2);
        let outline = [(0.11, 0.24), (0.22, 0.4), (0.22, 0.49), (0.04, 0.47)];
        mesh.with(turn, |mesh| mesh.two_sided(&outline.map(|(y, z)| vec3(0.0, y, z)), livery.trim));
    }
    let length = if kind == Kind::Leviathan { 0.52 } else { 0.3 };
    mesh.cuboid(vec3(0.0, 0.04, -0.04), vec3(0.12, 0.07, length), STEEL);
    mesh.mirrored(|side| {
        side.lathe(
            PROPELLER - Vec3::Z * 0.14,
            PROPELLER,
            &[(0.0, 0.0), (0.3, 0.035), (1.0, 0.022)],
            6,
            |_, _| STEEL,
        );
        side.cylinder(PROPELLER - Vec3::Z * 0.07, vec3(0.08, 0.14, 0.12), 0.01, 3, SOOT);
        for port in 0..(length / 0.06) as u32 {
            let at = vec3(0.061, 0.035, -0.04 - length / 2.0 + 0.04 + 0.058 * port as f32);
            side.finished(Finish::Lamp, |mesh| mesh.disc(at, Vec3::X, 0.016, 4, [PORTHOLE; 2]));
        }
        if kind == Kind::Leviathan {
            for rib in [-0.24, -0.1, 0.04] {
                side.cone(
                    vec3(0.12, AXIS + 0.11, rib),
                    vec3(0.18, AXIS + 0.19, rib + 0.05),
                    0.025,
                    4,
                    IVORY,
                );
                side.finished(Finish::Lamp, |mesh| {
                    mesh.disc(vec3(GIRTH + 0.002, AXIS, rib), Vec3::X, 0.02, 6, [PORTHOLE; 2])
                });
            }
        }
    });
}
