//! What differs between a desktop and a browser, the store apart: the window, fonts and the page.
//! The two hosts supply the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{japanese_font, page, prefers_japanese, window};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{japanese_font, page, prefers_japanese, window};

pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
