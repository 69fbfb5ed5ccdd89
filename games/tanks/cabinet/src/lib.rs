//! The pictures and sounds of Norimono's tank battle, whose rules are in `norimono-tanks`.
//!
//! Start reading at `cabinet.rs`, which hands each tick and each frame to the land, the fleet, the
//! effects and each viewer's camera and HUD. `workshop.rs` and `editor/` let players build arenas.

mod assist;
pub mod bank;
mod briefing;
mod cabinet;
mod camera;
mod editor;
mod effects;
mod fleet;
mod hud;
mod land;
mod livery;
mod map;
mod models;
mod names;
mod palette;
mod pose;
mod results;
mod signs;
mod sounds;
#[cfg(test)]
mod tests;
pub mod tune;
mod upgrades;
mod viewer_state;
mod weather;
mod words;
mod workshop;

pub use cabinet::TanksCabinet;
pub use fleet::VEHICLES;
pub use workshop::TanksWorkshop;
