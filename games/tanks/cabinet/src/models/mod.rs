//! Models of the things that move. A tank's are one unit long, and face -Z.

mod buildings;
mod fittings;
mod giants;
mod hull;
mod props;
mod shapes;

mod specialists;
mod tracks;
mod turret;

use glam::{Mat4, Vec3, vec2};
use norimono_cabinet::livery::{Canvas, Paint};
use norimono_render::{Color, Mesh, MeshBuilder};
use norimono_tanks::{Kind, Tank};

pub(super) use self::fittings::{Fittings, MORTAR, Mount, ROCKET};
pub(super) use self::giants::{PROPELLER, weak_point};
pub(super) use self::props::Props;
use self::shapes::DECK;
pub(super) use self::shapes::Detail;

pub(super) use self::tracks::Tracks;
use crate::livery::Livery;

/// The painted parts of one kind of tank. The turret and barrel have their origin at the pivot.
pub(super) struct Bodywork {
    pub hull: Mesh,
    pub turret: Mesh,
    pub barrel: Mesh,
}

impl Bodywork {
    pub fn new(kind: Kind, livery: Livery, detail: Detail) -> Self {
        let has_turret = kind.has_gun() && kind != Kind::Tortoise;
        // A smaller turret still has the whole length of barrel, which the rules' muzzle is at the end of.
        let turret_size = match kind {
            Kind::Mammoth => 0.8,
            Kind::Leviathan => 0.3,
            _ => 1.0,
        };
        let barrel_size = if kind.flies() {
            Vec3::splat(kind.mount().y)
        } else {
            Vec3::new(turret_size, turret_size, kind.mount().y)
        };
        let part = |is_there: bool, size: Vec3, build: &dyn Fn(&mut MeshBuilder)| {
            Mesh::new(|mesh| {
                mesh.with(Mat4::from_scale(size), |mesh| {
                    if is_there {
                        build(mesh)
                    }
                })
            })
        };
        Self {
            hull: Mesh::new(|mesh| build_body(mesh, kind, livery, detail)),
            turret: part(has_turret, Vec3::splat(turret_size), &|mesh| {
                turret::build(mesh, kind, livery, detail)
            }),
            barrel: part(kind.has_gun(), barrel_size, &|mesh| {
                turret::build_barrel(mesh, kind, livery, detail)
            }),
        }
    }

    /// A battle tank in a player's paint.
    pub fn battle_tank(paint: Paint, detail: Detail) -> Self {
        let livery = |body| Livery { body, trim: paint.trim };
        let canvas =
            |height: f32, half| Canvas { centre: Vec3::Y * height, half, thickness: 0.0012 };
        Self {
            hull: paint.model(canvas(DECK - 0.08, [0.27, 0.5]), &|mesh, body| {
                build_body(mesh, Kind::Battle, livery(body), detail)
            }),
            turret: paint.model(canvas(0.04, [0.21, 0.26]), &|mesh, body| {
                turret::build(mesh, Kind::Battle, livery(body), detail)
            }),
            ..Self::new(Kind::Battle, livery(paint.body), detail)
        }
    }

    /// Plain stand-ins for any tank, to throw its shadow.
    pub fn silhouette() -> Self {
        let white = Color::WHITE;
        let (foot, deck) = (vec2(0.7, 0.92), vec2(0.68, 1.0));
        let ring = Vec3::Y * (DECK - Tank::PIVOT_HEIGHT);
        Self {
            hull: Mesh::new(|mesh| mesh.block(Vec3::ZERO, foot, deck, 0.33, white)),
            turret: Mesh::new(|mesh| {
                mesh.block(ring, vec2(0.5, 0.54), vec2(0.34, 0.4), 0.3, white)
            }),
            barrel: Mesh::new(|mesh| {
                mesh.cylinder(Vec3::ZERO, Vec3::NEG_Z * Tank::BARREL, 0.04, 4, white);
            }),
        }
    }
}

/// Whether a kind runs on [`Tracks`].
pub(super) fn has_tracks(kind: Kind) -> bool {
    !(kind.is_fixed() || kind.flies() || kind == Kind::Truck)
}

/// All that doesn't turn with the gun.
fn build_body(mesh: &mut MeshBuilder, kind: Kind, livery: Livery, detail: Detail) {
    if has_tracks(kind) {
        mesh.with(Mat4::from_scale(kind.bulk().extend(1.0)), |mesh| {
            hull::build(mesh, kind, livery, detail)
        });
    }
    match kind {
        Kind::Truck => specialists::truck(mesh, livery),
        Kind::Rammer => specialists::charge(mesh, livery),
        Kind::MineLayer => specialists::mine_rack(mesh, livery),
        Kind::ShieldBearer => specialists::screen_arms(mesh, livery),
        Kind::Battery => buildings::gun_pit(mesh),
        Kind::Bunker => buildings::bunker(mesh, livery),
        Kind::Keep => buildings::keep(mesh, livery),
        Kind::Mammoth => giants::mammoth(mesh, livery),
        Kind::Tortoise => giants::tortoise(mesh, livery),
        Kind::Airship | Kind::Leviathan => giants::airship(mesh, kind, livery),
        _ => {}
    }
}
