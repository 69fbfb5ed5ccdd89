//! What differs between a desktop and a browser, the store apart: the window, fonts, the page
//! and the network. The two hosts supply the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{
    clipboard, home_network, http, japanese_font, page, prefers_japanese, socket, window,
};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{
    clipboard, home_network, http, japanese_font, page, prefers_japanese, socket, window,
};

pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
