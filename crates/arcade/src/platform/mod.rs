//! All that differs between a desktop and a browser: files, the window, the clock and background
//! work. The two hosts supply the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notice;
mod storage;
mod task;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(target_arch = "wasm32")]
use web as host;

#[cfg(target_arch = "wasm32")]
pub(crate) use host::page;
pub(crate) use host::{FileWatch, Store, japanese_font, prefers_japanese, read_file, window};
pub(crate) use notice::Notice;
pub(crate) use storage::{Entry, SETTINGS_FILE, Storage};
pub(crate) use task::Task;

use web_time::{SystemTime, UNIX_EPOCH};

pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Work for another thread, where there are threads.
type Job = Box<dyn FnOnce() + Send>;

pub(crate) fn too_large(limit_mib: u64) -> std::io::Error {
    std::io::Error::other(format!("the file is over the limit of {limit_mib} MiB"))
}

/// The wall clock, in milliseconds since 1970.
pub(crate) fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
