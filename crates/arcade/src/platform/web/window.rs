//! The page's canvas as a window, run by the browser's own loop.

use std::path::PathBuf;

pub(crate) use wasm_bindgen_futures::spawn_local as drive;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

pub(crate) use super::page::reveal;
use super::{page, store};

/// With no size, which is left to the style sheet.
pub(crate) fn attributes() -> WindowAttributes {
    Window::default_attributes().with_title("Norimono").with_canvas(Some(page::canvas()))
}

/// Returns at once. The loop ends when the player leaves the page.
pub(crate) fn run<T>(
    event_loop: EventLoop<T>,
    handler: impl ApplicationHandler<T> + 'static,
) -> Result<(), EventLoopError> {
    event_loop.spawn_app(handler);
    Ok(())
}

/// Covers the game with the reason that it has stopped.
pub(crate) fn show_failure(failure: &anyhow::Error) {
    page::fail(&format!("Norimono has stopped: {failure:#}"));
}

/// A file that was dropped or picked, once. winit reports neither in a browser.
pub(crate) fn next_opened_file() -> Option<PathBuf> {
    store::next_opened().map(PathBuf::from)
}
