//! Models of the things that move. A tank's are one unit long, and face -Z.

mod hull;
mod props;
mod shapes;
mod tracks;
mod turret;

use glam::{Vec3, vec2};
use norimono_render::{Color, Mesh};
use norimono_tanks::{Kind, Tank};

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
        Self {
            hull: Mesh::new(|mesh| hull::build(mesh, kind, livery, detail)),
            turret: Mesh::new(|mesh| turret::build(mesh, kind, livery, detail)),
            barrel: Mesh::new(|mesh| turret::build_barrel(mesh, kind, livery, detail)),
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
