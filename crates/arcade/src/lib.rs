//! An arcade of four vehicle games in which every run is a replay.

pub mod audio;
pub mod input;
pub mod language;
mod platform;
mod printable;
mod records;
mod settings;
