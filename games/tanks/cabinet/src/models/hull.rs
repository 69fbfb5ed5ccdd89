//! A tank's hull: armour, fenders, lamps, engine deck and stowage.

use glam::{Vec3, vec2, vec3};
use norimono_render::{Color, Finish, MeshBuilder};
use norimono_tanks::Kind;

use super::shapes::{DECK, Detail, bevelled};
use super::tracks;
use crate::livery::Livery;
use crate::palette::{SOOT, STEEL, TIMBER};

const BELLY: f32 = 0.08;
/// The height at which the hull is longest, and the fenders lie.
const WAIST: f32 = tracks::HEIGHT + 0.02;
const HALF_WIDTH: f32 = 0.21;

pub(super) fn build(mesh: &mut MeshBuilder, kind: Kind, livery: Livery, detail: Detail) {
    armour(mesh, kind, livery);
    mesh.mirrored(|side| fender(side, livery));
    if kind == Kind::Heavy {
        plough(mesh, livery);
    }
    if detail == Detail::Bare {
        return;
    }
    engine_deck(mesh);
    mesh.mirrored(|side| {
        lamps(side);
        match kind {
            Kind::Scout => exhaust(side),
            Kind::Line => fuel_drum(side, livery),
            Kind::Heavy | Kind::Mammoth | Kind::ShieldBearer => {
                skirt(side, livery);
                exhaust(side);
            }
            Kind::Howitzer => {
                spade(side);
                locker(side, TIMBER);
            }
            _ => {
                exhaust(side);
                locker(side, livery.body.scaled(0.72));
            }
        }
    });
}

fn armour(mesh: &mut MeshBuilder, kind: Kind, livery: Livery) {
    let (nose_cut, glacis_top) = if matches!(kind, Kind::Scout | Kind::Rammer | Kind::Hunter) {
        (0.14, -0.2)
    } else {
        (0.04, -0.3)
    };
    let sections = [
        bevelled(BELLY, HALF_WIDTH, [-0.38, 0.4], [0.02; 2]),
        bevelled(WAIST - 0.03, HALF_WIDTH, [-0.5, 0.47], [nose_cut, 0.02]),
        bevelled(WAIST + 0.02, HALF_WIDTH + 0.06, [-0.44, 0.47], [nose_cut + 0.05, 0.05]),
        bevelled(DECK, HALF_WIDTH + 0.02, [glacis_top, 0.42], [0.06, 0.04]),
    ];
    mesh.loft(&sections, |span, _| livery.body.scaled([0.62, 0.86, 1.0][span]));
    let visor = vec3(0.0, DECK - 0.02, glacis_top - 0.03);
    mesh.cuboid(visor, vec3(0.14, 0.035, 0.06), SOOT);
}

fn engine_deck(mesh: &mut MeshBuilder) {
    mesh.block(vec3(0.0, DECK, 0.335), vec2(0.3, 0.14), vec2(0.29, 0.13), 0.008, SOOT);
    for louvre in 0..3 {
        let base = vec3(0.0, DECK, 0.29 + 0.045 * louvre as f32);
        mesh.block(base, vec2(0.28, 0.028), vec2(0.28, 0.0), 0.022, STEEL.scaled(1.5));
    }
}

/// A plate over the track that dips at the nose, and stops short to show the track behind.
fn fender(mesh: &mut MeshBuilder, livery: Livery) {
    let section = |(z, y): (f32, f32)| {
        [(0.2, 0.0), (0.36, -0.012), (0.355, 0.02), (0.2, 0.025)].map(|(x, up)| vec3(x, y + up, z))
    };
    let run = [(-0.51, WAIST - 0.07), (-0.43, WAIST), (-0.36, WAIST), (0.3, WAIST)];
    let paint = |span, _| if span == 1 { livery.trim } else { livery.body.scaled(0.9) };
    mesh.loft(&run.map(section), paint);
}

fn lamps(mesh: &mut MeshBuilder) {
    let head = vec3(0.16, WAIST + 0.05, -0.42);
    mesh.cylinder(head, head + Vec3::Z * 0.08, 0.03, 6, STEEL);
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.disc(head - Vec3::Z * 0.003, Vec3::NEG_Z, 0.024, 6, [Color::hex(0xfff0b8); 2]);
        mesh.disc(vec3(0.17, WAIST - 0.01, 0.474), Vec3::Z, 0.022, 4, [Color::hex(0xff5038); 2]);
    });
}

fn exhaust(mesh: &mut MeshBuilder) {
    let (root, tip) = (vec3(0.09, WAIST - 0.07, 0.44), vec3(0.09, WAIST + 0.03, 0.53));
    let paint = |_, side| if side == 6 { SOOT } else { STEEL.scaled(1.4) };
    mesh.lathe(root, tip, &[(0.0, 0.034), (1.0, 0.03)], 6, paint);
}

fn locker(mesh: &mut MeshBuilder, color: Color) {
    mesh.block(vec3(0.305, WAIST + 0.02, 0.16), vec2(0.08, 0.22), vec2(0.07, 0.2), 0.06, color);
}

fn fuel_drum(mesh: &mut MeshBuilder, livery: Livery) {
    let (inner, outer) = (vec3(0.015, DECK - 0.02, 0.49), vec3(0.22, DECK - 0.02, 0.49));
    let profile = [0.0, 0.4, 0.6, 1.0].map(|share| (share, 0.058));
    mesh.lathe(inner, outer, &profile, 6, |span, _| if span == 1 { livery.trim } else { STEEL });
}

fn skirt(mesh: &mut MeshBuilder, livery: Livery) {
    for panel in 0..4 {
        let middle = vec3(0.362, WAIST - 0.06, -0.3 + 0.19 * panel as f32);
        let color = if panel == 0 { livery.trim } else { livery.body };
        mesh.cuboid(middle, vec3(0.022, 0.15, 0.178), color);
    }
}

/// What a howitzer digs in against its recoil, folded up.
pub(super) fn spade(mesh: &mut MeshBuilder) {
    mesh.block(vec3(0.11, 0.1, 0.5), vec2(0.09, 0.0), vec2(0.18, 0.05), 0.24, STEEL.scaled(1.3));
}

pub(super) fn plough(mesh: &mut MeshBuilder, livery: Livery) {
    let section = |step: i32| {
        let x = step as f32 * 0.085;
        let z = -0.56 + x.abs() * 0.12;
        [vec3(x, 0.04, z - 0.02), vec3(x, 0.21, z + 0.02), vec3(x, 0.06, z + 0.06)]
    };
    let stripes = |span: usize, _| if span.is_multiple_of(2) { livery.trim } else { SOOT };
    mesh.loft(&Vec::from_iter((-4..=4).map(section)), stripes);
}
