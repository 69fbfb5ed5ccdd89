//! The program in a window: a stack of screens, what happens in each frame, and the event loop.

mod devices;
mod frame;
mod frame_times;
mod governor;
mod toasts;
mod window;

pub(crate) use devices::{Devices, RealDevices};
pub(crate) use frame::App;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use frame_times::FrameTimes;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use window::explain;
pub(crate) use window::{event_loop, run};
