//! How asteroids looks and sounds.
//!
//! The world is the field itself, in its own pixels, seen square on from +z. All viewers share
//! one picture of it; they decide what is heard and felt, and how the sky leans.
//!
//! Start reading at `cabinet.rs`, which calls on each of the other files.

mod actors;
pub mod bank;
mod boss_models;
mod bosses;
mod cabinet;
mod cards;
mod effects;
mod gear;
mod hazards;
mod hud;
mod icons;
mod meetings;
mod minerals;
mod models;
mod nerve;
mod news;
mod palette;
mod panels;
mod planets;
mod results;
mod route;
mod rubble;
mod scoreboard;
mod sky;
mod sounds;
mod source;
mod stage;
#[cfg(test)]
mod tests;
pub mod tune;
mod wells;
mod words;

pub use cabinet::AsteroidsCabinet;
pub use models::VEHICLES;
