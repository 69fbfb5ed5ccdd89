//! How asteroids looks and sounds.
//!
//! The world is the field itself, in its own pixels, seen square on from +z. All viewers share
//! one picture of it; they decide what is heard and felt, and how the sky leans.
//!
//! Start reading at `cabinet.rs`, which calls on each of the other files.

mod actors;
pub mod bank;
mod cabinet;
mod effects;
mod hud;
mod icons;
mod models;
mod palette;
mod planets;
mod results;
mod rubble;
mod sky;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;
pub mod tune;
mod wells;
mod words;

pub use cabinet::AsteroidsCabinet;
