//! The player's own levels: their files, the codes that they travel as, and their folder.
//!
//! A level's design is its game's business. Here it is only text.

pub mod code;
mod draft;
mod file;
mod folder;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use file::{EXTENSION, LevelFile, LevelFileError, MAKER_LENGTH, NAME_LENGTH, ToBeat};
pub(crate) use folder::free_name;
