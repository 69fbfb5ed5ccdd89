//! The models of the bosses' cores and guards. Each has radius 1, faces +x and is seen from +z.

use glam::{Mat4, Vec3, vec3};
use norimono_asteroids::{BossKind, Part};
use norimono_render::{Color, Finish, Mesh, MeshBuilder};

use super::minerals::{crystal, round};
use super::models::{HULL, MACHINERY};
use super::palette::{self, DANGER, IRON, MAGMA, STEEL};

type Build = fn(&mut MeshBuilder);

/// Each boss's core and guard, in the order of their kinds.
const BUILDS: [[Build; 2]; 5] = [
    [glacier, ice_wall],
    [forge, armour_plate],
    [lodestone, pole],
    [serpent_head, serpent_link],
    [warden, turret],
];
const PUPIL: Color = Color::hex(0x140c20);

pub(super) struct BossModels([[Mesh; 2]; BUILDS.len()]);

impl BossModels {
    pub fn new() -> Self {
        Self(BUILDS.map(|pair| pair.map(Mesh::new)))
    }

    pub fn of(&self, kind: BossKind, part: &Part) -> &Mesh {
        &self.0[kind as usize][usize::from(part.slot > 0)]
    }
}

/// A stepped dome. Each point of the `profile` is a height and a radius.
fn dome(mesh: &mut MeshBuilder, profile: &[(f32, f32)], sides: usize, colors: [Color; 2]) {
    mesh.lathe(Vec3::ZERO, Vec3::Z, profile, sides, |span, side| colors[(span + side) % 2]);
}

/// The slit eye that marks every core as the thing to shoot.
fn eye(mesh: &mut MeshBuilder, place: Vec3, radius: f32, iris: Color) {
    mesh.finished(Finish::Lamp, |mesh| {
        mesh.disc(place, Vec3::Z, radius * 1.18, 12, [PUPIL; 2]);
        mesh.disc(place + Vec3::Z * 0.01, Vec3::Z, radius, 12, [Color::WHITE, iris]);
        let slit = [
            vec3(0.85, 0.0, 0.1),
            vec3(0.0, 0.26, 0.1),
            vec3(-0.85, 0.0, 0.1),
            vec3(0.0, -0.26, 0.1),
        ];
        mesh.face(&slit.map(|corner| place + corner * radius), PUPIL);
    });
}

/// A ridge from `root` to `tip`, as for a horn, a fin or a spar.
fn blade(mesh: &mut MeshBuilder, root: Vec3, tip: Vec3, width: f32, color: Color) {
    mesh.lathe(root, tip, &[(0.0, width * 0.6), (0.3, width), (1.0, 0.0)], 3, |_, _| color);
}

/// A snowflake.
fn glacier(mesh: &mut MeshBuilder) {
    round(mesh, 6, |arm| {
        crystal(arm, Vec3::ZERO, vec3(1.3, 0.0, 0.1), 0.27);
        crystal(arm, Vec3::ZERO, vec3(0.88, 0.51, 0.0), 0.25);
    });
    dome(mesh, &[(0.0, 0.75), (0.45, 0.58)], 6, [Color::hex(0x3c6cc8), Color::hex(0x5c94e0)]);
    eye(mesh, Vec3::Z * 0.5, 0.42, DANGER);
}

fn ice_wall(mesh: &mut MeshBuilder) {
    crystal(mesh, vec3(-0.2, -1.3, 0.0), vec3(-0.2, 1.3, 0.0), 0.66);
    for side in [-0.55, 0.0, 0.55] {
        crystal(mesh, vec3(-0.4, side * 0.5, 0.3), vec3(1.2 - side * side, side * 1.3, 0.5), 0.34);
    }
}

/// A crucible of molten rock, with a spout.
fn forge(mesh: &mut MeshBuilder) {
    let rust = Color::hex(0x8c5048);
    dome(mesh, &[(0.0, 1.0), (0.3, 0.98), (0.45, 0.8)], 12, [MACHINERY, rust]);
    mesh.finished(Finish::Lamp, |melt| {
        melt.disc(Vec3::Z * 0.46, Vec3::Z, 0.78, 12, [Color::hex(0xffe060), MAGMA]);
        melt.cuboid(vec3(0.95, 0.0, 0.4), vec3(0.6, 0.26, 0.2), MAGMA);
    });
    for side in [-0.26, 0.26] {
        mesh.cuboid(vec3(1.0, side, 0.4), vec3(0.6, 0.2, 0.4), STEEL);
    }
    round(mesh, 3, |clamp| blade(clamp, vec3(-1.1, 0.0, 0.45), vec3(-0.4, 0.0, 0.6), 0.2, STEEL));
    eye(mesh, Vec3::Z * 0.6, 0.34, DANGER);
}

/// A curved slab, hot on its inner face.
fn armour_plate(mesh: &mut MeshBuilder) {
    let rib = |y: f32, back: f32| {
        [
            vec3(-0.55, y * 0.72, 0.0),
            vec3(-0.3, y * 0.8, 0.5),
            vec3(0.4, y, 0.5),
            vec3(0.9, y * 1.1, 0.0),
        ]
        .map(|corner| corner - Vec3::X * back)
    };
    let ribs = [rib(-0.98, 0.2), rib(-0.4, 0.0), rib(0.4, 0.0), rib(0.98, 0.2)];
    mesh.loft(
        &ribs,
        |span, side| if side == 1 && span == 1 { MACHINERY } else { STEEL.scaled(0.85) },
    );
    blade(mesh, vec3(0.2, 0.0, 0.5), vec3(1.3, 0.0, 0.3), 0.3, HULL);
    mesh.finished(Finish::Lamp, |seam| {
        seam.cuboid(vec3(-0.62, 0.0, 0.2), vec3(0.14, 1.3, 0.2), MAGMA)
    });
}

/// An iron core, wound with copper.
fn lodestone(mesh: &mut MeshBuilder) {
    dome(mesh, &[(0.0, 1.0), (0.4, 0.85), (0.55, 0.55)], 8, [IRON, IRON.scaled(1.25)]);
    round(mesh, 10, |coil| {
        coil.cylinder(vec3(0.84, -0.15, 0.4), vec3(0.84, 0.15, 0.4), 0.24, 6, Color::hex(0xf09850));
    });
    for side in [-1.0, 1.0] {
        mesh.cylinder(Vec3::Y * side * 0.9, Vec3::Y * side * 1.6, 0.2, 6, STEEL);
    }
    eye(mesh, Vec3::Z * 0.66, 0.44, palette::boss(BossKind::Lodestone));
}

/// A hammer's head, striped as a magnet is.
fn pole(mesh: &mut MeshBuilder) {
    let profile = [(0.0, 0.45), (0.25, 0.95), (0.55, 0.95), (0.62, 0.8), (0.9, 0.8), (1.0, 0.55)];
    let stripes = [MACHINERY, Color::hex(0xff4850), MACHINERY, HULL, HULL];
    mesh.lathe(-Vec3::X, Vec3::X, &profile, 8, |span, _| stripes[span]);
}

const SCALES: [Color; 2] = [Color::hex(0xe84858), Color::hex(0xff9470)];

/// Builds a part, and its mirror image on the other side of y = 0.
fn flanked(mesh: &mut MeshBuilder, part: impl Fn(&mut MeshBuilder)) {
    part(mesh);
    mesh.with(Mat4::from_scale(vec3(1.0, -1.0, 1.0)), part);
}

fn serpent_head(mesh: &mut MeshBuilder) {
    let skull = [(0.0, 0.5), (0.3, 1.0), (0.62, 0.8), (1.0, 0.3)];
    mesh.lathe(-Vec3::X, Vec3::X * 1.2, &skull, 6, |span, side| SCALES[(span + side) % 2]);
    flanked(mesh, |side| {
        blade(side, vec3(0.5, 0.6, 0.2), vec3(1.7, 0.35, 0.2), 0.24, HULL);
        blade(side, vec3(-0.2, 0.5, 0.5), vec3(-1.5, 1.35, 0.5), 0.3, Color::hex(0xffd860));
    });
    eye(mesh, vec3(0.05, 0.0, 1.05), 0.42, DANGER);
}

fn serpent_link(mesh: &mut MeshBuilder) {
    let barrel = [(0.0, 0.45), (0.4, 0.95), (0.75, 0.9), (1.0, 0.55)];
    mesh.lathe(Vec3::X * -1.1, Vec3::X * 1.1, &barrel, 6, |span, side| SCALES[(span + side) % 2]);
    flanked(mesh, |side| {
        blade(side, vec3(0.4, 0.6, 0.1), vec3(-0.7, 1.45, 0.1), 0.32, Color::hex(0xffd860))
    });
    mesh.finished(Finish::Lamp, |gem| {
        gem.cone(Vec3::Z * 0.85, Vec3::Z * 1.2, 0.42, 4, palette::COMET)
    });
}

/// A fortress with four spars, one toward each turret.
fn warden(mesh: &mut MeshBuilder) {
    let (gold, royal) = (palette::boss(BossKind::Warden), Color::hex(0x7858c8));
    dome(
        mesh,
        &[(0.0, 1.0), (0.2, 0.95), (0.25, 0.72), (0.5, 0.6), (0.55, 0.45)],
        16,
        [HULL, royal],
    );
    round(mesh, 4, |quarter| {
        blade(quarter, vec3(0.4, 0.4, 0.35), vec3(1.0, 1.0, 0.2), 0.24, gold);
        quarter.finished(Finish::Lamp, |port| {
            port.cuboid(vec3(0.84, 0.0, 0.25), vec3(0.1, 0.3, 0.1), DANGER)
        });
    });
    eye(mesh, Vec3::Z * 0.6, 0.36, DANGER);
}

fn turret(mesh: &mut MeshBuilder) {
    dome(mesh, &[(0.0, 1.0), (0.4, 0.9), (0.7, 0.55)], 8, [palette::boss(BossKind::Warden), HULL]);
    flanked(mesh, |side| side.cylinder(vec3(0.0, 0.3, 0.7), vec3(1.5, 0.3, 0.7), 0.19, 6, STEEL));
    mesh.finished(Finish::Lamp, |lamp| lamp.cone(Vec3::Z * 0.85, Vec3::Z * 1.1, 0.42, 6, DANGER));
}
