//! The arcade's own games.

mod asteroids;
mod race;
mod rally;
mod tanks;

use glam::{Vec2, Vec3, vec3};

use crate::Arcade;

/// An arcade of the built-in games, in the menu's order.
pub(crate) fn built_in() -> Arcade {
    Arcade::empty()
        .with::<race::RaceCabinet>()
        .with::<rally::RallyCabinet>()
        .with::<tanks::TanksCabinet>()
        .with::<asteroids::AsteroidsCabinet>()
}

/// A direction over the ground, in the world.
fn level(way: Vec2) -> Vec3 {
    vec3(way.x, 0.0, way.y)
}

#[cfg(test)]
mod tests;
