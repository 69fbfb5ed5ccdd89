//! The widgets that screens are made of.
//!
//! They are immediate: a screen lays itself out afresh for each command and each frame, and a
//! widget answers there and then whether it was used. Layout, drawing and input can't disagree.

mod dials;
mod field;
mod grid;
mod icons;
mod keys;
mod medals;
mod menu;
mod panels;
mod pass;
mod qr_code;
pub mod sounds;
mod tabs;
mod tiles;
mod trophy;
pub(crate) mod tune;
mod words;

pub(crate) use dials::Dial;
pub(crate) use field::{Edit, TextField};
pub(crate) use icons::Icon;
pub(crate) use keys::{KeyHint, command_hints};
pub(crate) use medals::metal;
pub(crate) use menu::{Menu, Rows};
pub(crate) use pass::{Ui, columns, cycled};
pub(crate) use tiles::Face;
pub(crate) use words::*;
