//! The things that a level is remembered by, and the gates that span its road.

mod buildings;
mod gates;
mod machines;
mod wonders;

use glam::{Mat4, Vec3};
use norimono_race::circuit::Landmark;
use norimono_render::{Color, Finish};

pub use gates::{HEADROOM, arch, gateway};

use super::piece::PieceBuilder;

/// Builds a landmark round the middle of a site.
pub fn build(builder: &mut PieceBuilder, landmark: Landmark, site: Mat4) {
    let look = builder.look;
    builder.erect(site, |mesh| match landmark {
        Landmark::Balloon => machines::balloon(mesh, look),
        Landmark::BigWheel => machines::big_wheel(mesh, look),
        Landmark::Castle => buildings::castle(mesh, look),
        Landmark::Cat => wonders::cat(mesh, look),
        Landmark::Cedar => wonders::cedar(mesh, look),
        Landmark::Crane => machines::crane(mesh, look),
        Landmark::Derrick => machines::derrick(mesh, look),
        Landmark::Dinosaur => wonders::dinosaur(mesh),
        Landmark::Dish => machines::dish(mesh, look),
        Landmark::Igloo => buildings::igloos(mesh, look),
        Landmark::Lighthouse => buildings::lighthouse(mesh, look),
        Landmark::Pagoda => buildings::pagoda(mesh, look),
        Landmark::Pyramid => buildings::pyramid(mesh),
        Landmark::RadioTower => mesh.finished(Finish::Lamp, buildings::radio_tower),
        Landmark::RockArch => wonders::rock_arch(mesh, look),
        Landmark::Rocket => machines::rocket(mesh, look),
        Landmark::Ship => machines::ship(mesh, look),
        Landmark::SkiJump => buildings::ski_jump(mesh, look),
        Landmark::Snowman => wonders::snowman(mesh, look),
        Landmark::Toadstool => wonders::toadstools(mesh),
        Landmark::Torii => {
            mesh.with(Mat4::from_scale(Vec3::splat(2.2)), |mesh| gates::torii(mesh, look, 4.0))
        }
        Landmark::Turbine => machines::turbine(mesh, look),
        Landmark::Waterfall => wonders::waterfall(mesh, look),
        Landmark::Windmill => buildings::windmill(mesh, look),
    });

    let mut halo = |at: Vec3, radius: f32, color: u32, strength: f32| {
        builder.halo(site.transform_point3(at), radius, Color::hex(color).alpha(strength));
    };
    match landmark {
        Landmark::Lighthouse => halo(Vec3::Y * 27.5, 7.0, 0xffe8b0, 0.8),
        Landmark::Derrick => halo(machines::FLARE + Vec3::Y * 3.0, 9.0, 0xffa040, 0.7),
        Landmark::Toadstool if look.is_night() => {
            for (foot, height) in wonders::TOADSTOOLS {
                halo(foot + Vec3::Y * 0.6 * height, height, 0xffc8a0, 0.35);
            }
        }
        _ => {}
    }
}
