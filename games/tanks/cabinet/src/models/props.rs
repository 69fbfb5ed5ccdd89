//! Small models: crates, and the pieces of an explosion.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Mat4, Vec3, vec2, vec3};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};

use crate::palette::{GOLD, REPAIR, SOOT, STEEL};

/// A crate's side, in metres.
const CRATE: f32 = 2.2;

pub(crate) struct Props {
    pub repair_crate: Mesh,
    pub rapid_fire_crate: Mesh,
    pub parachute: Mesh,
    /// A burst's plate, one unit wide.
    pub plate: Mesh,
    /// White balls of unit radius, for fire and smoke near and far.
    pub billow: Mesh,
    pub small_billow: Mesh,
    /// A faceted ball of faint light, of unit radius.
    pub bubble: Mesh,
    /// A tongue of flame one unit long, along -Z.
    pub flame: Mesh,
    pub mine: Mesh,
    /// Two blades in the x-y plane, of unit radius.
    pub propeller: Mesh,
    /// A white ball of unit radius that shines.
    pub core: Mesh,
    /// The plinth of a team's base, white for the team's colour to tint.
    pub plinth: Mesh,
}

impl Props {
    pub fn new() -> Self {
        Self {
            repair_crate: Mesh::new(|mesh| supply_crate(mesh, REPAIR.scaled(0.8), cross)),
            rapid_fire_crate: Mesh::new(|mesh| supply_crate(mesh, GOLD, rounds)),
            parachute: Mesh::new(parachute),
            plate: Mesh::new(|mesh| {
                let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
                    .map(|(x, z)| vec3(x, 0.0, z));
                mesh.two_sided(&corners, Color::hex(0xff7a14));
            }),
            billow: Mesh::new(|mesh| billow(mesh, 9)),
            small_billow: Mesh::new(|mesh| billow(mesh, 6)),
            bubble: Mesh::new(|mesh| mesh.finished(Finish::Lamp, bubble)),
            flame: Mesh::new(flame),
            mine: Mesh::new(mine),
            propeller: Mesh::new(|mesh| mesh.cuboid(Vec3::ZERO, vec3(2.0, 0.24, 0.06), SOOT)),
            core: Mesh::new(|mesh| {
                mesh.finished(Finish::Lamp, |mesh| {
                    mesh.ball(
                        true,
                        |way| way,
                        |at| Color::WHITE.scaled(0.86 + 0.14 * (at.dot(Vec3::splat(23.0))).sin()),
                    )
                })
            }),
            plinth: Mesh::new(|mesh| {
                let steps =
                    [(0.0, 4.6), (0.72, 4.4), (0.74, 3.4), (0.76, 2.4), (0.78, 0.9), (1.0, 0.6)];
                mesh.lathe(Vec3::Y * -1.5, Vec3::Y * 0.7, &steps, 8, |span, _| {
                    Color::WHITE.scaled([0.6, 1.0, 0.6, 1.0, 0.5][span])
                });
            }),
        }
    }
}

/// Smooth, and darker underneath: with facets it would pass for a boulder.
fn billow(mesh: &mut MeshBuilder, sides: usize) {
    let rings = sides / 2 + 1;
    mesh.grid(sides + 1, rings + 1, |side, ring| {
        let (reach, height) = (ring as f32 / rings as f32 * PI).sin_cos();
        let (sin, cos) = ((side as f32 + ring as f32 / 2.0) / sides as f32 * TAU).sin_cos();
        (vec3(sin * reach, height, cos * reach), Color::WHITE.scaled(0.85 + 0.15 * height))
    });
}

fn supply_crate(mesh: &mut MeshBuilder, color: Color, emblem: fn(&mut MeshBuilder)) {
    mesh.cuboid(Vec3::Y * CRATE / 2.0, Vec3::splat(CRATE), color);
    for side in 0..4 {
        mesh.with(Mat4::from_rotation_y(side as f32 * FRAC_PI_2), |mesh| {
            let post = vec2(0.3, 0.3);
            mesh.block(vec3(CRATE, 0.0, CRATE) * 0.47, post, post, CRATE + 0.08, STEEL);
            mesh.at(vec3(0.0, CRATE / 2.0, CRATE / 2.0 + 0.03), |mesh| {
                mesh.finished(Finish::Unlit, emblem);
            });
        });
    }
}

/// A striped disc with four horns, in metres.
fn mine(mesh: &mut MeshBuilder) {
    let stripes = |span, side: usize| if span == 1 && side.is_multiple_of(2) { GOLD } else { SOOT };
    mesh.lathe(Vec3::Y * -0.2, Vec3::Y * 0.6, &[(0.0, 1.2), (0.55, 1.15), (1.0, 0.45)], 8, stripes);
    for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
        mesh.cone(way * 0.6 + Vec3::Y * 0.4, way * 1.0 + Vec3::Y, 0.13, 3, STEEL);
    }
}

fn cross(mesh: &mut MeshBuilder) {
    for size in [vec3(1.3, 0.42, 0.02), vec3(0.42, 1.3, 0.02)] {
        mesh.cuboid(Vec3::ZERO, size, Color::WHITE);
    }
}

fn rounds(mesh: &mut MeshBuilder) {
    let outline = [(-0.17, -0.6), (0.17, -0.6), (0.17, 0.25), (0.0, 0.65), (-0.17, 0.25)];
    for middle in [-0.5, 0.0, 0.5] {
        mesh.face(&outline.map(|(x, y)| vec3(middle + x, y, 0.0)), Color::hex(0x3c2c20));
    }
}

fn parachute(mesh: &mut MeshBuilder) {
    let (hem, radius) = (CRATE + 3.6, 3.2);
    let dome = [(0.0, radius), (0.55, radius * 0.78), (0.9, radius * 0.35), (1.0, 0.0)];
    let gores =
        |_, side: usize| if side.is_multiple_of(2) { Color::WHITE } else { Color::hex(0xf06040) };
    mesh.lathe(Vec3::Y * hem, Vec3::Y * (hem + 2.2), &dome, 10, gores);
    for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
        mesh.cylinder(Vec3::Y * CRATE, Vec3::Y * hem + way * radius * 0.9, 0.05, 3, Color::WHITE);
    }
}

fn flame(mesh: &mut MeshBuilder) {
    let profile = [(0.0, 0.04), (0.3, 0.2), (0.55, 0.13), (1.0, 0.0)];
    let heat = [0xfffbe0, 0xffd860, 0xff9830].map(Color::hex);
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.lathe(Vec3::ZERO, Vec3::NEG_Z, &profile, 5, |span, _| heat[span]);
        // The muzzle brake throws some of it to each side.
        mesh.mirrored(|side| {
            side.lathe(
                Vec3::ZERO,
                vec3(0.45, 0.0, 0.05),
                &[(0.0, 0.03), (0.4, 0.09), (1.0, 0.0)],
                4,
                |span, _| heat[span],
            );
        });
    });
}

fn bubble(mesh: &mut MeshBuilder) {
    let shimmer = |at: Vec3| Color::WHITE.alpha(0.13 + 0.08 * at.dot(vec3(17.0, 9.0, 13.0)).sin());
    mesh.ball(true, |way| way, shimmer);
}
