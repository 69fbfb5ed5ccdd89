//! A desktop's window, and the loop that runs it.

use std::path::PathBuf;

pub(crate) use pollster::block_on as drive;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::window::{Window, WindowAttributes};

pub(crate) fn attributes() -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_title("Norimono")
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(320, 180));
    // This name ties the window to its desktop entry, on X11 as well as Wayland.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes, "norimono", "norimono",
    );
    attributes
}

/// Returns when the loop has ended.
pub(crate) fn run<T>(
    event_loop: EventLoop<T>,
    mut handler: impl ApplicationHandler<T>,
) -> Result<(), EventLoopError> {
    event_loop.run_app(&mut handler)
}

/// No loading screen covers a window.
pub(crate) fn reveal() {}

/// The command line tells of a failure, once the loop has ended.
pub(crate) fn show_failure(_: &anyhow::Error) {}

/// Here a dropped file comes as one of the window's events.
pub(crate) fn next_opened_file() -> Option<PathBuf> {
    None
}
