//! The enemy's buildings. Each goes on below the ground, so that no slope shows a gap.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};

use crate::livery::Livery;
use crate::palette::{EMBER, SOOT, STEEL};

const CONCRETE: Color = Color::hex(0xa4a09c);
const SANDBAG: Color = Color::hex(0xb89c68);
const FOOTING: f32 = -0.3;

/// A turntable inside two courses of sandbags.
pub(super) fn gun_pit(mesh: &mut MeshBuilder) {
    const BAGS: u32 = 11;
    mesh.lathe(
        Vec3::Y * FOOTING,
        Vec3::Y * 0.28,
        &[(0.0, 0.5), (0.6, 0.42), (0.62, 0.24), (1.0, 0.2)],
        8,
        |span, _| [CONCRETE, CONCRETE, STEEL][span],
    );
    for (course, bag) in (0..2).flat_map(|course| (0..BAGS).map(move |bag| (course, bag))) {
        let turn = (bag as f32 + course as f32 / 2.0) * TAU / BAGS as f32;
        mesh.with(Mat4::from_rotation_y(turn), |mesh| {
            let shade = 0.9 + 0.08 * ((bag + course) % 3) as f32;
            mesh.block(
                vec3(0.0, 0.02 + 0.1 * course as f32, 0.45),
                vec2(0.26, 0.15),
                vec2(0.21, 0.1),
                0.1,
                SANDBAG.scaled(shade),
            );
        });
    }
}

/// A concrete drum with a slit round it.
pub(super) fn bunker(mesh: &mut MeshBuilder, livery: Livery) {
    let profile = [
        (0.0, 0.62),
        (0.66, 0.53),
        (0.68, 0.49),
        (0.78, 0.49),
        (0.8, 0.54),
        (0.9, 0.5),
        (1.0, 0.3),
    ];
    let paint = [CONCRETE, CONCRETE, SOOT, CONCRETE, livery.body, CONCRETE.scaled(1.1)];
    mesh.lathe(Vec3::Y * FOOTING, Vec3::Y * 0.35, &profile, 8, |span, _| paint[span]);
}

/// A square tower hung with banners, with a mortar at each corner of its roof.
pub(super) fn keep(mesh: &mut MeshBuilder, livery: Livery) {
    const ROOF: f32 = 0.92;
    let square = Vec2::splat;
    mesh.block(Vec3::Y * FOOTING, square(1.1), square(0.92), 0.25 - FOOTING, CONCRETE.scaled(0.8));
    mesh.block(Vec3::Y * 0.25, square(0.84), square(0.74), ROOF - 0.4, CONCRETE);
    mesh.block(Vec3::Y * (ROOF - 0.15), square(0.76), square(0.98), 0.15, CONCRETE.scaled(0.9));
    mesh.block(Vec3::Y * ROOF, square(0.4), square(0.3), 0.22, livery.body);
    mesh.cone(Vec3::Y * (ROOF + 0.22), Vec3::Y * (ROOF + 0.7), 0.025, 4, STEEL);
    for side in 0..4 {
        mesh.with(Mat4::from_rotation_y(side as f32 * FRAC_PI_2), |mesh| {
            let banner = [(-0.13, 0.78), (-0.13, 0.4), (0.0, 0.3), (0.13, 0.4), (0.13, 0.78)];
            mesh.face(&banner.map(|(x, y)| vec3(x, y, 0.43)), livery.body);
            mesh.disc(vec3(0.0, 0.58, 0.435), Vec3::Z, 0.08, 4, [livery.trim; 2]);
            mesh.mirrored(|half| {
                half.finished(Finish::Lamp, |mesh| {
                    mesh.panel(vec3(0.26, 0.62, 0.395), vec2(0.05, 0.13), EMBER)
                })
            });
            let (breech, muzzle) = (vec3(0.32, ROOF, 0.32), vec3(0.4, ROOF + 0.26, 0.4));
            mesh.lathe(breech, muzzle, &[(0.0, 0.1), (1.0, 0.075)], 6, |_, side| {
                if side == 6 { SOOT } else { STEEL }
            });
        });
    }
}
