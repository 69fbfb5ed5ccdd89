//! How the circuit race looks and sounds: its scenery, cars, cameras, HUD and music.
//!
//! Start reading at `cabinet.rs`, which answers each tick and draws each viewer's pane.

pub mod bank;
mod best_laps;
mod cabinet;
mod camera;
mod cars;
mod director;
mod editor;
mod effects;
mod ghost;
mod hud;
mod marks;
mod racing_line;
mod results;
mod scenery;
mod shot;
mod sounds;
#[cfg(test)]
mod tests;
pub mod tune;
mod viewer;
mod weather;
mod words;

pub use cabinet::RaceCabinet;
pub use cars::VEHICLES;
pub use editor::RaceWorkshop;
