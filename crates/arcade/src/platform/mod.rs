//! All that differs between a desktop and a browser: files, the clock and background work.
//!
//! Each host supplies `Store`, `Queue`, `spawn`, `read_file`, `FileWatch` and `japanese_font`.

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

pub(crate) use host::{FileWatch, Store, japanese_font, read_file};
pub(crate) use notice::Notice;
pub(crate) use storage::{Entry, SETTINGS_FILE, Storage};
pub(crate) use task::Task;

use web_time::{SystemTime, UNIX_EPOCH};

/// Work for another thread, where there are threads.
type Job = Box<dyn FnOnce() + Send>;

fn too_large(limit_mib: u64) -> std::io::Error {
    std::io::Error::other(format!("the file is over the limit of {limit_mib} MiB"))
}

/// The wall clock, in milliseconds since 1970.
pub(crate) fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// Whether the system's first language is Japanese.
pub(crate) fn prefers_japanese() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ja"))
}
