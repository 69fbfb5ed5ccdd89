//! Turrets and barrels, whose outlines tell the kinds apart from afar.

use glam::{Vec3, vec2, vec3};
use norimono_render::{Color, MeshBuilder};
use norimono_tanks::{Kind, Tank};

use super::shapes::{DECK, Detail, bevelled};
use crate::livery::Livery;
use crate::palette::{GOLD, STEEL, TIMBER};

/// The turret ring, from the pivot.
const RING: f32 = DECK - Tank::PIVOT_HEIGHT;
const BORE: Color = Color::hex(0x14141a);
const GLASS: Color = Color::hex(0x9fe4ff);

/// The proportions of a turret.
struct TurretShape {
    half_width: f32,
    /// Where its face and its back are.
    ends: [f32; 2],
    /// How much is cut off its front and rear corners.
    cuts: [f32; 2],
    roof: f32,
    /// The roof's size as a share of the widest part's.
    taper: f32,
}

impl TurretShape {
    fn of(kind: Kind) -> Self {
        let (half_width, ends, cuts, roof, taper) = match kind {
            Kind::Scout => (0.17, [-0.2, 0.17], [0.11, 0.05], 0.11, 0.7),
            Kind::Hunter => (0.2, [-0.3, 0.3], [0.17, 0.04], 0.06, 0.6),
            Kind::Line | Kind::ShieldBearer | Kind::Bunker | Kind::Leviathan => {
                (0.235, [-0.235, 0.235], [0.138, 0.138], 0.15, 0.58)
            }
            Kind::Heavy | Kind::Mammoth => (0.28, [-0.24, 0.3], [0.06, 0.04], 0.14, 0.88),
            Kind::Howitzer | Kind::Battery => (0.25, [-0.13, 0.34], [0.05, 0.02], 0.16, 0.86),
            _ => (0.245, [-0.25, 0.26], [0.13, 0.07], 0.125, 0.76),
        };
        Self { half_width, ends, cuts, roof, taper }
    }

    /// Its cross-section at a height, shrunk to a share of the widest.
    fn section(&self, y: f32, share: f32) -> [Vec3; 8] {
        let shrink = |lengths: [f32; 2]| lengths.map(|length| length * share);
        bevelled(y, self.half_width * share, shrink(self.ends), shrink(self.cuts))
    }
}

pub(super) fn build(mesh: &mut MeshBuilder, kind: Kind, livery: Livery, detail: Detail) {
    let shape = TurretShape::of(kind);
    let TurretShape { half_width, ends: [_, back], roof, taper, .. } = shape;

    // From the ring up: an undercut, a band of trim, the sloped sides and a chamfer.
    let levels = [
        (RING + 0.025, 0.84),
        (RING + 0.085, 1.0),
        (RING + 0.125, 0.98),
        (roof - 0.03, taper + 0.1),
        (roof, taper),
    ];
    let paint = [livery.body.scaled(0.7), livery.trim, livery.body, livery.body.scaled(1.12)];
    mesh.loft(&levels.map(|(y, share)| shape.section(y, share)), |span, _| paint[span]);

    if detail == Detail::Bare {
        return;
    }
    mesh.cylinder(Vec3::Y * RING, Vec3::Y * (RING + 0.04), half_width * 0.8, 8, BORE);
    let hatch = vec3(half_width * taper * 0.4, roof, back * 0.25);
    cupola(mesh, hatch, livery);
    let sight = vec3(-half_width * taper * 0.5, roof + 0.02, -0.05);
    mesh.cuboid(sight, vec3(0.06, 0.045, 0.07), STEEL);
    mesh.cuboid(sight - Vec3::Z * 0.035, vec3(0.045, 0.025, 0.006), GLASS);
    let corner = vec3(-half_width * taper * 0.7, roof, back * taper * 0.75);
    match kind {
        Kind::Scout => {
            mesh.mirrored(|side| aerial(side, corner, 0.42, livery.body));
            searchlight(mesh, vec3(-0.19, 0.06, -0.06));
        }
        Kind::Hunter => searchlight(mesh, vec3(0.0, roof + 0.07, -0.08)),
        Kind::Line | Kind::ShieldBearer | Kind::Bunker | Kind::Leviathan => {
            machine_gun(mesh, hatch + Vec3::Y * 0.085)
        }
        Kind::Heavy | Kind::Mammoth => {
            machine_gun(mesh, hatch + Vec3::Y * 0.085);
            let cheek = vec3(half_width, 0.01, 0.02);
            mesh.mirrored(|side| side.cuboid(cheek, vec3(0.05, 0.13, 0.32), livery.body));
        }
        Kind::Howitzer | Kind::Battery => shell_rack(mesh, back),
        _ => {
            aerial(mesh, corner, 0.34, livery.trim);
            mesh.mirrored(|side| smoke_launchers(side, half_width));
            bedroll(mesh, vec3(0.0, 0.04, back + 0.012));
        }
    }
}

fn cupola(mesh: &mut MeshBuilder, base: Vec3, livery: Livery) {
    let profile = [(0.0, 0.078), (0.3, 0.075), (0.6, 0.075), (1.0, 0.05)];
    let paint = [livery.body, BORE, livery.trim];
    mesh.lathe(base, base + Vec3::Y * 0.065, &profile, 8, |span, _| paint[span]);
}

fn aerial(mesh: &mut MeshBuilder, base: Vec3, height: f32, pennant: Color) {
    let tip = base + vec3(0.0, height, 0.06);
    mesh.lathe(base, tip, &[(0.0, 0.008), (1.0, 0.004)], 3, |_, _| STEEL);
    mesh.two_sided(&[tip, tip + vec3(0.05, -0.04, 0.13), tip.lerp(base, 0.2)], pennant);
}

fn searchlight(mesh: &mut MeshBuilder, at: Vec3) {
    let paint = |_, side| if side == 6 { GLASS } else { STEEL };
    mesh.lathe(at, at - Vec3::Z * 0.08, &[(0.0, 0.0), (0.3, 0.04), (1.0, 0.05)], 6, paint);
}

pub(super) fn machine_gun(mesh: &mut MeshBuilder, at: Vec3) {
    mesh.cuboid(at, vec3(0.03, 0.04, 0.1), STEEL);
    mesh.cylinder(at, at + vec3(0.0, 0.02, -0.2), 0.01, 3, BORE);
}

fn smoke_launchers(mesh: &mut MeshBuilder, half_width: f32) {
    for tube in 0..3 {
        let root = vec3(half_width - 0.025, 0.01, -0.03 + 0.05 * tube as f32);
        mesh.cylinder(root, root + vec3(0.05, 0.06, -0.03), 0.018, 4, STEEL);
    }
}

fn bedroll(mesh: &mut MeshBuilder, at: Vec3) {
    let profile = [0.0, 0.2, 0.27, 0.73, 0.8, 1.0].map(|share| (share, 0.042));
    let paint = |span: usize, _| if span % 2 == 1 { TIMBER } else { Color::hex(0xd8c090) };
    mesh.lathe(at - Vec3::X * 0.14, at + Vec3::X * 0.14, &profile, 6, paint);
}

fn shell_rack(mesh: &mut MeshBuilder, back: f32) {
    mesh.block(vec3(0.0, -0.07, back + 0.03), vec2(0.4, 0.08), vec2(0.4, 0.09), 0.05, STEEL);
    for round in -2..=2 {
        let base = vec3(round as f32 * 0.075, -0.02, back + 0.035);
        let profile = [(0.0, 0.03), (0.6, 0.03), (1.0, 0.0)];
        mesh.lathe(base, base + Vec3::Y * 0.16, &profile, 4, |span, _| [GOLD, STEEL][span]);
    }
}

pub(super) fn build_barrel(mesh: &mut MeshBuilder, kind: Kind, livery: Livery, detail: Detail) {
    let (calibre, brake) = match kind {
        Kind::Scout => (0.022, 1.3),
        Kind::Hunter => (0.018, 2.0),
        Kind::Line => (0.032, 1.2),
        Kind::Heavy => (0.048, 1.6),
        Kind::Howitzer | Kind::Battery | Kind::Leviathan => (0.06, 1.25),
        _ => (0.036, 1.55),
    };
    let (tube, muzzle) = (livery.body.scaled(0.85), Vec3::NEG_Z * Tank::BARREL);
    if detail == Detail::Bare {
        let profile = [(0.0, 2.4), (0.4, 1.4), (0.85, 1.2), (1.0, 1.3 * brake)]
            .map(|(share, radius)| (share, radius * calibre));
        return mesh.lathe(Vec3::ZERO, muzzle, &profile, 4, |span, _| [STEEL, tube, STEEL][span]);
    }
    // Each stretch: where it ends as a share of the length, its radius in calibres, its paint.
    let stretches = [
        (0.1, 2.3, STEEL),
        (0.34, 2.1, STEEL),
        (0.4, 1.2, STEEL),
        (0.58, 1.1, tube),
        (0.6, 1.35, livery.trim),
        (0.7, 1.35, livery.trim),
        (0.72, 1.0, livery.trim),
        (0.88, 1.0, tube),
        (0.9, brake, STEEL),
        (1.0, brake, STEEL),
    ];
    let profile = stretches.map(|(share, radius, _)| (share, radius * calibre));

    mesh.lathe(Vec3::ZERO, muzzle, &profile, 6, |span, _| stretches[span + 1].2);
    mesh.disc(muzzle * 1.004, Vec3::NEG_Z, calibre * 0.85, 6, [BORE; 2]);
}
