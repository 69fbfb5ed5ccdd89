//! The desktop's half of the store: real files and threads. The browser's supplies the same names.

mod atomic;
mod player_files;
mod queue;
mod store;

pub use atomic::{replace_file, replace_secret_file};
pub(crate) use player_files::only_copy;
pub use player_files::{FileWatch, read_file};
pub(crate) use queue::{Queue, spawn, start, yield_to_frames};
pub use store::Store;
