//! The models of what stands in the streets. Each is built for a road that runs toward -z.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec2, vec3};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};

use crate::town::{dot, patch};

pub(crate) const ICE: Color = Color::hex(0x9fe4ff);
pub(crate) const SIGN_BLUE: Color = Color::hex(0x1d62d8);
pub(crate) const SIGN_RED: Color = Color::hex(0xe02430);
pub(crate) const RAMP: Color = Color::hex(0xff9420);
pub(crate) const BRICK: Color = Color::hex(0x7b6aa6);
const STONE: Color = Color::hex(0xf1e7d2);
const POST: Color = Color::hex(0x50566c);
/// The height of a sign's middle. Its face leans back, as a flag does, to be seen from above.
const SIGN_HEIGHT: f32 = 0.62;
const SIGN_FACING: Vec3 = vec3(0.0, 0.8, 0.6);

/// A sign on a post, whose picture is drawn as if it lay on the ground.
fn sign(picture: impl Fn(&mut MeshBuilder)) -> Mesh {
    Mesh::new(|mesh| {
        mesh.cylinder(Vec3::ZERO, Vec3::Y * (SIGN_HEIGHT - 0.03), 0.03, 4, POST);
        let lean = glam::Quat::from_rotation_arc(Vec3::Y, SIGN_FACING);
        mesh.with(glam::Mat4::from_rotation_translation(lean, Vec3::Y * SIGN_HEIGHT), |face| {
            face.finished(Finish::Unlit, picture);
        });
    })
}

pub(super) fn no_entry_sign() -> Mesh {
    sign(|face| {
        dot(face, Vec3::ZERO, 0.3, 14, Color::WHITE);
        dot(face, Vec3::Y * 0.01, 0.26, 14, SIGN_RED);
        patch(face, Vec3::Y * 0.02, vec2(0.36, 0.1), Color::WHITE);
    })
}

/// A snowflake on a diamond.
pub(super) fn ice_sign() -> Mesh {
    sign(|face| {
        dot(face, Vec3::ZERO, 0.34, 4, INK);
        dot(face, Vec3::Y * 0.01, 0.29, 4, GOLD);
        for arm in [0.0, 1.0, 2.0] {
            face.with(glam::Mat4::from_rotation_y(arm * PI / 3.0), |arm| {
                patch(arm, Vec3::Y * 0.02, vec2(0.04, 0.3), INK)
            });
        }
    })
}

/// An arrowhead `width` across and a stroke `depth` thick, with its tip at a point.
pub(super) fn chevron(
    mesh: &mut MeshBuilder,
    point: impl Fn(f32, f32) -> Vec3,
    [width, depth]: [f32; 2],
    color: Color,
) {
    let sweep = width * 0.4;
    for side in [-width / 2.0, width / 2.0] {
        let mut corners =
            [point(0.0, 0.0), point(0.0, depth), point(side, sweep + depth), point(side, sweep)];
        if side < 0.0 {
            corners.reverse();
        }
        mesh.face(&corners, color);
    }
}

/// One cell of ice: a sheet with a frosty rim, and glints.
pub(super) fn ice_sheet() -> Mesh {
    Mesh::new(|mesh| {
        mesh.finished(Finish::Unlit, |mesh| {
            dot(mesh, Vec3::Y * 0.014, 0.66, 9, Color::hex(0xf2fbff));
            dot(mesh, Vec3::Y * 0.022, 0.59, 9, ICE);
            for (x, z, length) in [(-0.16, -0.1, 0.3), (0.0, -0.02, 0.18), (0.2, 0.2, 0.14)] {
                let (along, across) = (vec3(0.7, 0.0, -0.7) * length, vec3(0.022, 0.0, 0.022));
                let at = vec3(x, 0.03, z);
                mesh.face(&[at - along, at + across, at + along, at - across], Color::WHITE);
            }
        });
    })
}

/// A wedge from the middle of its cell up over the hedge, with chevrons and striped rails.
pub(super) fn ramp() -> Mesh {
    const FOOT: f32 = -0.22;
    const LIP: Vec2 = vec2(-1.25, 0.62);
    const HALF_WIDTH: f32 = 0.42;
    let deck =
        |x: f32, up: f32, lift: f32| vec3(x, 0.02 + LIP.y * up + lift, FOOT + (LIP.x - FOOT) * up);
    Mesh::new(|mesh| {
        let side = |x: f32| [deck(x, 0.0, 0.0), deck(x, 1.0, 0.0), vec3(x, 0.0, LIP.x)];
        mesh.loft(&[side(-HALF_WIDTH), side(HALF_WIDTH)], |_, side| {
            if side == 0 { RAMP } else { Color::hex(0x8a4a22) }
        });
        mesh.finished(Finish::Unlit, |mesh| {
            for tip in [0.42, 0.69, 0.96] {
                chevron(mesh, |x, back| deck(x, tip - back, 0.012), [0.56, 0.12], Color::WHITE);
            }
        });
        mesh.mirrored(|rail| {
            for piece in 0..5_u8 {
                let [from, to] =
                    [piece, piece + 1].map(|end| deck(HALF_WIDTH, f32::from(end) / 5.0, 0.03));
                rail.cylinder(from, to, 0.055, 4, if piece % 2 == 0 { INK } else { GOLD });
            }
        });
    })
}

/// A point of a tunnel's arch, from one foot at 0 to the other at 1.
fn arch(share: f32, [half_width, height]: [f32; 2], z: f32) -> Vec3 {
    let (sin, cos) = (share * PI).sin_cos();
    vec3(-cos * half_width, sin.max(0.0).powf(0.7) * height, z)
}

const ARCH_PIECES: u8 = 8;
const VAULT: [f32; 2] = [0.72, 0.66];

/// A band of the arch between two sections, each a size and a z.
fn band(
    mesh: &mut MeshBuilder,
    [(near, near_z), (far, far_z)]: [([f32; 2], f32); 2],
    color: impl Fn(u8) -> Color,
) {
    for piece in 0..ARCH_PIECES {
        let [left, right] = [piece, piece + 1].map(|end| f32::from(end) / f32::from(ARCH_PIECES));
        let corners = [
            arch(left, near, near_z),
            arch(right, near, near_z),
            arch(right, far, far_z),
            arch(left, far, far_z),
        ];
        mesh.face(&corners, color(piece));
    }
}

/// One cell of a tunnel's roof, with a rib and a skylight.
pub(super) fn vault() -> Mesh {
    Mesh::new(|mesh| {
        let course = |piece| BRICK.scaled(if piece % 2 == 0 { 1.04 } else { 0.96 });
        band(mesh, [(VAULT, 0.5), (VAULT, -0.4)], course);
        band(mesh, [(VAULT, -0.4), (VAULT, -0.5)], |_| BRICK.mix(STONE, 0.45));
        mesh.finished(Finish::Unlit, |mesh| {
            patch(mesh, vec3(0.0, VAULT[1] + 0.01, 0.05), vec2(0.16, 0.4), Color::hex(0xffe9a8))
        });
    })
}

/// A ring of stones round a tunnel's mouth.
pub(super) fn portal() -> Mesh {
    const INNER: [f32; 2] = [0.54, 0.56];
    const OUTER: [f32; 2] = [0.84, 0.8];
    const DEPTH: f32 = 0.13;
    Mesh::new(|mesh| {
        let stones = |piece| STONE.scaled(if piece % 2 == 0 { 1.0 } else { 0.84 });
        let edges =
            [(INNER, DEPTH), (OUTER, DEPTH), (OUTER, -DEPTH), (INNER, -DEPTH), (INNER, DEPTH)];
        edges.array_windows().for_each(|&pair| band(mesh, pair, stones));
    })
}

/// A striped board on two legs, which closes the avenue where it leaves the town.
pub(super) fn road_block() -> Mesh {
    Mesh::new(|mesh| {
        for stripe in 0..5_u8 {
            let color = if stripe % 2 == 0 { SIGN_RED } else { Color::WHITE };
            mesh.cuboid(
                vec3((f32::from(stripe) - 2.0) * 0.21, 0.26, 0.0),
                vec3(0.21, 0.16, 0.2),
                color,
            );
        }
        mesh.mirrored(|side| {
            side.block(vec3(0.4, 0.0, 0.0), vec2(0.1, 0.36), vec2(0.08, 0.1), 0.2, POST)
        });
    })
}
