//! What a player has stored: settings, records, levels and names on servers, in files or in a browser's IndexedDB.
//! It knows no game, and `docs/formats.md` describes what it writes.
//!
//! No frame waits for a disk. All writing goes through one queue, and what goes wrong comes back
//! as a [`Notice`]. Start reading at `storage.rs`, then `records/mod.rs`.

pub mod export;
pub mod levels;
mod listing;
mod membership;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notice;
mod records;
pub mod settings;
mod storage;
mod task;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(target_arch = "wasm32")]
use web as host;

#[cfg(target_arch = "wasm32")]
pub use host::next_opened;
pub use host::{FileWatch, Store, read_file};
#[cfg(not(target_arch = "wasm32"))]
pub use host::{replace_file, replace_secret_file};
pub use listing::{LEVELS_FOLDER, NAMES_FOLDER, RUNS_FOLDER, SETTINGS_FILE, StoredFile, now_ms};
pub use membership::Membership;
pub use notice::Notice;
pub use records::{Attempt, CupRound, Initials, PLACES, Record, Records, RunId, Table, read_label};
pub use storage::{Storage, pack};
pub use task::Task;
