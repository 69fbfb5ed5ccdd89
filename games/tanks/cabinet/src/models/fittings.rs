//! The mortar and the upgrades, as parts bolted onto a battle tank.

use glam::{Vec3, vec2, vec3};
use norimono_render::{Finish, Mesh, MeshBuilder};
use norimono_tanks::{Tank, Upgrade};

use super::shapes::DECK;
use super::{hull, turret};
use crate::livery::Livery;
use crate::palette::{GOLD, SHIELD, SOOT, STEEL};
use crate::upgrades;

/// The height of a battle tank's roof over its pivot, and of its fenders over the ground.
const ROOF: f32 = 0.125;
const FENDER: f32 = 0.3;
/// Where the tube of a mortar stands, from the pivot.
pub(crate) const MORTAR: Vec3 = vec3(-0.02, ROOF - 0.02, 0.17);
/// Where a dash's right rocket ends.
pub(crate) const ROCKET: Vec3 = vec3(0.29, FENDER + 0.08, 0.56);

/// What a part turns with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mount {
    Hull,
    Turret,
    Barrel,
}

pub(crate) struct Fittings {
    pub mortar: Mesh,
    /// In the order of [`Upgrade::ALL`].
    upgrades: [(Mesh, Mount); Upgrade::ALL.len()],
}

impl Fittings {
    pub fn new() -> Self {
        let part = |upgrade| {
            let mut mesh = MeshBuilder::new();
            let mount = build(&mut mesh, upgrade);
            (mesh.build(), mount)
        };
        Self { mortar: Mesh::new(|mesh| tube(mesh, MORTAR)), upgrades: Upgrade::ALL.map(part) }
    }

    pub fn part(&self, upgrade: Upgrade) -> &(Mesh, Mount) {
        &self.upgrades[upgrade as usize]
    }
}

fn tube(mesh: &mut MeshBuilder, foot: Vec3) {
    let paint = |span, side| if side == 6 { SOOT } else { [STEEL, GOLD][span] };
    mesh.lathe(
        foot,
        foot + vec3(0.0, 0.15, -0.05),
        &[(0.0, 0.04), (0.75, 0.04), (1.0, 0.046)],
        6,
        paint,
    );
}

/// Each part is in the colour of its card.
fn build(mesh: &mut MeshBuilder, upgrade: Upgrade) -> Mount {
    let color = upgrades::card(upgrade).color;
    let drum =
        |mesh: &mut MeshBuilder, foot: Vec3, height: f32, radius: f32| {
            let bands = [0.0, 0.4, 0.6, 1.0].map(|share| (share, radius));
            mesh.lathe(foot, foot + Vec3::Y * height, &bands, 6, |span, _| {
                if span == 1 { SOOT } else { color }
            });
        };
    match upgrade {
        Upgrade::Cluster => {
            for z in [-0.26, -0.18, -0.1] {
                mesh.ball(false, |way| vec3(-0.3, FENDER + 0.04, z) + way * 0.045, |_| color);
            }
        }
        Upgrade::Bounce => {
            for coil in [0.0, 0.045, 0.09] {
                let foot = vec3(0.3, FENDER + coil, -0.2);
                mesh.cylinder(foot, foot + vec3(0.005, 0.022, 0.0), 0.055, 6, color);
            }
        }
        Upgrade::Smoke => mesh.mirrored(|side| drum(side, vec3(0.3, FENDER, -0.03), 0.12, 0.04)),
        Upgrade::Chain => drum(mesh, vec3(-0.13, DECK, 0.38), 0.13, 0.055),
        Upgrade::Salvage => {
            mesh.cylinder(vec3(0.14, DECK, 0.4), vec3(0.17, DECK + 0.22, 0.56), 0.014, 4, STEEL);
            drum(mesh, vec3(0.17, DECK + 0.1, 0.57), 0.06, 0.06);
        }
        Upgrade::Plough => hull::plough(mesh, Livery { body: STEEL, trim: color }),
        Upgrade::Spade => mesh.at(Vec3::Z * 0.03, |mesh| mesh.mirrored(hull::spade)),
        Upgrade::Dash => mesh.mirrored(|side| {
            let profile = [(0.0, 0.0), (0.2, 0.05), (0.75, 0.05), (0.8, 0.03), (1.0, 0.055)];
            side.lathe(ROCKET - Vec3::Z * 0.28, ROCKET, &profile, 6, |span, _| {
                if span < 2 { color } else { SOOT }
            });
        }),
        Upgrade::Reactive => mesh.mirrored(|side| {
            for z in [-0.27, -0.09, 0.09, 0.27] {
                side.cuboid(vec3(0.375, FENDER - 0.06, z), vec3(0.04, 0.11, 0.15), color);
            }
        }),
        Upgrade::Mechanics => {
            mesh.block(vec3(0.0, DECK, 0.42), vec2(0.14, 0.09), vec2(0.13, 0.08), 0.09, color)
        }
        Upgrade::Mortar => mesh.mirrored(|side| tube(side, MORTAR + vec3(0.12, -0.03, 0.02))),
        Upgrade::MachineGun => {
            mesh.block(
                vec3(0.08, ROOF + 0.08, -0.04),
                vec2(0.13, 0.015),
                vec2(0.1, 0.015),
                0.09,
                color,
            );
            turret::machine_gun(mesh, vec3(0.08, ROOF + 0.12, 0.0));
        }
        Upgrade::Guided => {
            let mast = vec3(-0.22, ROOF + 0.1, 0.0);
            mesh.cylinder(mast.with_y(0.0), mast, 0.01, 3, STEEL);
            mesh.cone(mast + vec3(0.0, 0.02, -0.04), mast + Vec3::Z * 0.02, 0.08, 8, color);
        }
        Upgrade::Shock => mesh.finished(Finish::Lamp, |mesh| {
            for along in [0.44, 0.5, 0.76] {
                mesh.cylinder(
                    Vec3::NEG_Z * along * Tank::BARREL,
                    Vec3::NEG_Z * (along + 0.03) * Tank::BARREL,
                    0.075,
                    6,
                    SHIELD,
                );
            }
        }),
        Upgrade::Piercing => mesh.cone(
            Vec3::NEG_Z * Tank::BARREL * 0.97,
            Vec3::NEG_Z * Tank::BARREL * 1.2,
            0.06,
            6,
            color,
        ),
        // Twin barrels are the barrel itself, drawn twice.
        _ => {}
    }
    match upgrade {
        Upgrade::Mortar | Upgrade::MachineGun | Upgrade::Guided => Mount::Turret,
        Upgrade::Shock | Upgrade::Piercing => Mount::Barrel,
        _ => Mount::Hull,
    }
}
