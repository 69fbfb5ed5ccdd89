//! The browser's half of the store. IndexedDB itself is worked by `web/store.js`.

mod queue;
mod store;

pub(crate) use queue::{Queue, spawn, start, yield_to_frames};
pub(crate) use store::only_copy;
pub use store::{FileWatch, Store, next_opened, read_file};
