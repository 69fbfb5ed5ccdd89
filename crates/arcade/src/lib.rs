//! An arcade of four vehicle games in which every run is a replay.

pub mod audio;
pub mod language;
