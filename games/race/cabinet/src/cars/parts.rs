//! What cars are made of: hulls, wings, wheels and numbers.
//!
//! A car is modelled in metres, on the ground, with its nose toward -Z and its right toward +X.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use norimono_render::{Anchor, Color, MeshBuilder};

use super::livery::Livery;
use crate::scenery::{CHALK, SOOT};

pub const CARBON: Color = Color::hex(0x1c1e28);
pub const GLASS: Color = Color::hex(0x1e2c4c);
pub const ALLOY: Color = Color::hex(0xd8dce4);
/// A tail light that is on, but not for braking.
pub const TAIL_LIGHT: Color = Color::hex(0xb81420);
pub const BRAKE_LIGHT: Color = Color::hex(0xff5a40);
pub const WHEEL_RADIUS: f32 = 0.33;
const RUBBER: Color = Color::hex(0x2c2d36);

/// The right-hand wheel of a pair. Its hub's height is its radius.
#[derive(Clone, Copy)]
pub struct Axle {
    pub hub: Vec3,
    pub width: f32,
}

impl Axle {
    /// Where a [`wheel`] goes at each of its ends, steered and rolled by these angles.
    pub fn wheels(self, steer: f32, roll: f32) -> [Mat4; 2] {
        let Self { hub, width } = self;
        let size = vec3(width, 0.0, 0.0) + vec3(0.0, 1.0, 1.0) * hub.y / WHEEL_RADIUS;
        [(1.0, 0.0), (-1.0, PI)].map(|(side, about_face)| {
            let turn =
                Quat::from_rotation_y(about_face - steer) * Quat::from_rotation_x(-side * roll);
            Mat4::from_scale_rotation_translation(size, turn, hub.with_x(hub.x * side))
        })
    }
}

/// A symmetrical shell over ribs. A rib is a distance aft and the right half of an outline, from
/// the bottom up. `paint(span, strip)` colours the strip above that point of the outline; the last
/// strip crosses the top.
pub fn hull<const N: usize>(
    mesh: &mut MeshBuilder,
    ribs: &[(f32, [Vec2; N])],
    ends: Color,
    paint: impl Fn(usize, usize) -> Color,
) {
    let whole = |(aft, half): &(f32, [Vec2; N])| {
        let left = half.iter().rev().map(|point| point.with_x(-point.x));
        Vec::from_iter(half.iter().copied().chain(left).map(|point| point.extend(*aft)))
    };
    mesh.loft(&Vec::from_iter(ribs.iter().map(whole)), |span, side| match side {
        side if side == 2 * N => ends,
        side if side == 2 * N - 1 => CARBON,
        side => paint(span, side.min(2 * N - 2 - side)),
    });
}

/// An aerofoil across the car, from its leading edge's middle, rising by `rake` over its `chord`.
pub fn wing(mesh: &mut MeshBuilder, leading: Vec3, span: f32, chord: f32, rake: f32, color: Color) {
    let section = |x: f32| {
        [Vec3::ZERO, vec3(0.0, rake, chord), vec3(0.0, rake * 0.3 - 0.05, chord * 0.6)]
            .map(|point| leading + point + Vec3::X * x)
    };
    mesh.loft(&[section(-span / 2.0), section(span / 2.0)], |_, _| color);
}

/// A thin upright plate along the car, through corners that are each a distance aft and a height.
pub fn plate<const N: usize>(
    mesh: &mut MeshBuilder,
    x: f32,
    corners: [(f32, f32); N],
    color: Color,
) {
    let face = |x: f32| corners.map(|(aft, height)| vec3(x, height, aft));
    mesh.loft(&[face(x - 0.015), face(x + 0.015)], |_, _| color);
}

/// A driver's head.
pub fn helmet(mesh: &mut MeshBuilder, head: Vec3, livery: &Livery) {
    let is_visor = |at: Vec3| at.z < head.z - 0.06 && (at.y - head.y).abs() < 0.07;
    mesh.ball(false, |way| head + way * 0.18, |at| if is_visor(at) { GLASS } else { livery.trim });
}

/// A car's number on a white disc that faces +Z in `place`.
pub fn roundel(mesh: &mut MeshBuilder, place: Mat4, radius: f32, livery: &Livery) {
    mesh.with(place, |mesh| {
        mesh.disc(Vec3::ZERO, Vec3::Z, radius, 10, [CHALK; 2]);
        let figures =
            Mat4::from_translation(Vec3::Z * 0.006) * Mat4::from_scale(Vec3::splat(radius * 0.85));
        mesh.with(figures, |mesh| mesh.text(&livery.number.to_string(), Anchor::CENTER, SOOT));
    });
}

/// A wheel one metre wide, whose outer face is toward +X and whose rim is a `share` of its radius.
pub fn wheel(mesh: &mut MeshBuilder, share: f32, spokes: Color) {
    const SIDES: usize = 12;
    const SPOKES: usize = 5;
    let rim = WHEEL_RADIUS * share;
    let tyre = [(0.0, WHEEL_RADIUS), (0.85, WHEEL_RADIUS), (1.0, WHEEL_RADIUS * 0.88)];
    mesh.lathe(Vec3::X * -0.5, Vec3::X * 0.5, &tyre, SIDES, |_, side| match side {
        SIDES => RUBBER.scaled(0.7),
        side => RUBBER.scaled(if side.is_multiple_of(3) { 1.15 } else { 1.0 }),
    });
    mesh.ring(Vec3::X * 0.52, Vec3::X, [(rim * 0.85, spokes), (rim, spokes)], 10);
    for spoke in 0..SPOKES {
        let turn = Mat4::from_rotation_x(spoke as f32 / SPOKES as f32 * TAU);
        let corners = [
            vec3(0.56, 0.0, -0.05),
            vec3(0.52, rim, -0.025),
            vec3(0.52, rim, 0.025),
            vec3(0.56, 0.0, 0.05),
        ];
        mesh.with(turn, |mesh| mesh.face(&corners, spokes));
    }
}

/// A wheel as it is seen from afar, where nobody can tell that it doesn't turn.
pub fn plain_wheel(mesh: &mut MeshBuilder, hub: Vec3, width: f32) {
    let half = Vec3::X * width / 2.0;
    mesh.cylinder(hub - half, hub + half, hub.y * 1.08, 6, RUBBER);
    let face = hub + half * 1.1;
    let rim = [Vec3::Y, Vec3::Z, Vec3::NEG_Y, Vec3::NEG_Z].map(|way| face + way * hub.y * 0.6);
    mesh.face(&rim, ALLOY.scaled(0.7));
}

/// An axle as it is seen from further still: one dark block from wheel to wheel.
pub fn axle_block(mesh: &mut MeshBuilder, axle: Axle, height: f32) {
    let size = Vec2::new(2.0 * axle.hub.x + axle.width, 1.9 * axle.hub.y);
    mesh.block(Vec3::Z * axle.hub.z, size, size, height, RUBBER);
}
