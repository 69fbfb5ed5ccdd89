//! A desktop's window, and the loop that runs it.

pub(crate) use pollster::block_on as drive;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::window::{Window, WindowAttributes};

/// For a window of some size, before the system scales it.
pub(crate) fn attributes([width, height]: [u16; 2]) -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_title("Norimono")
        .with_inner_size(LogicalSize::new(width, height))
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

/// Calls `quit` at Ctrl+C, at SIGTERM or SIGHUP, as on logging out, and when a console is closed.
pub(crate) fn on_termination(quit: impl FnMut() + Send + 'static) {
    if let Err(cause) = ctrlc::set_handler(quit) {
        log::info!("signals can't be caught: {cause}");
    }
}
