//! The battle tank at rest, for the garage.

use glam::{Mat4, Vec3};
use norimono_cabinet::Phrase;
use norimono_cabinet::livery::{Owner, Paint, Vehicle};
use norimono_render::Mesh;
use norimono_sim::Game;
use norimono_tanks::{Kind, Tank, Tanks};

use crate::livery::Livery;
use crate::models::{Bodywork, Detail, Tracks};

/// The players' tank.
pub const VEHICLES: &[Vehicle] = &[Vehicle {
    game: Tanks::NAME,
    name: "tank",
    title: Phrase::new("Tank", "戦車"),
    build: parked,
}];

fn parked(owner: Owner) -> (Mesh, Paint) {
    let paint = match owner {
        Owner::Player(seat, look) => Livery::of(Kind::Battle, seat, seat + 1).paint().with(look),
        Owner::Rival(_) => Livery::of(Kind::Battle, 1, 1).paint(),
    };
    let Bodywork { hull, turret, barrel } = Bodywork::battle_tank(paint, Detail::Full);
    let tracks = Tracks::new();
    let model = Mesh::new(|mesh| {
        mesh.append(&hull);
        mesh.at(Vec3::Y * Tank::PIVOT_HEIGHT, |mesh| {
            mesh.append(&turret);
            mesh.with(Mat4::from_rotation_x(0.12), |mesh| mesh.append(&barrel));
        });
        for side in [-1.0, 1.0] {
            mesh.at(Vec3::X * side * Tracks::OFFSET, |mesh| mesh.append(tracks.after(0.0)));
        }
    });
    (model, paint)
}
