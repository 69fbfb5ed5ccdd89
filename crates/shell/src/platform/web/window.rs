//! The page's canvas as a window, run by the browser's own loop.

pub(crate) use wasm_bindgen_futures::spawn_local as drive;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::page;

/// With no size, which is left to the style sheet.
pub(crate) fn attributes(_size: [u16; 2]) -> WindowAttributes {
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

/// A page gets no signals. It is told as it is hidden or left.
pub(crate) fn on_termination(_quit: impl FnMut() + 'static) {}
