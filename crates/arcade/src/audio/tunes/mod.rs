//! A tune for the menu and for each game.

mod asteroids;
mod menu;
mod race;
mod rally;
mod tanks;

pub use asteroids::ASTEROIDS;
pub use menu::MENU;
pub use race::RACE;
pub use rally::RALLY;
pub use tanks::TANKS;
