//! An arcade of four vehicle games in which every run is a replay.

mod arcade;
pub mod audio;
pub mod cabinet;
mod cabinets;
mod cli;
mod display;
mod files;
pub mod input;
pub mod language;
mod platform;
mod printable;
mod records;
mod session;
mod settings;

pub use arcade::Arcade;
