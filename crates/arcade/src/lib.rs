//! An arcade of four vehicle games in which every run is a replay.

mod app;
mod arcade;
pub mod audio;
pub mod cabinet;
mod cabinets;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod display;
mod files;
pub mod input;
pub mod language;
#[cfg(any(target_arch = "wasm32", test))]
mod link;
mod platform;
mod printable;
mod records;
mod screens;
mod session;
mod settings;
mod ui;

pub use arcade::Arcade;
// A game of your own then needs one dependency, and gets the versions that the arcade was built with.
pub use {glam, norimono_render as render, norimono_sim as sim};
