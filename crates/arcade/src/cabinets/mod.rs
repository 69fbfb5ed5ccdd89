//! The arcade's own games.

mod asteroids;
mod race;
mod rally;
mod tanks;

use crate::Arcade;

/// An arcade of the built-in games, in the menu's order.
pub(crate) fn built_in() -> Arcade {
    Arcade::empty()
        .with::<race::RaceCabinet>()
        .with::<rally::RallyCabinet>()
        .with::<tanks::TanksCabinet>()
        .with::<asteroids::AsteroidsCabinet>()
}

#[cfg(test)]
mod tests;
