//! All of a player's data as one file, to keep as a copy or to merge into another store.
//!
//! It is a zip archive of the store's files. It has an extension of its own, or Safari would unpack
//! it as it arrives.

mod read;
#[cfg(test)]
mod tests;
mod write;

use serde::{Deserialize, Serialize};

pub use read::Merged;

pub use crate::listing::EXPORT_EXTENSION as EXTENSION;

/// The most that an export holds, packed or unpacked.
pub const MAX_MIB: u64 = 1024;
/// The most files in one.
const MAX_FILES: usize = 100_000;
/// The format version that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The file that tells an export from any other archive.
const MANIFEST: &str = "norimono.json";

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// Why an export can't be made or merged. Nothing has been changed.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// The file is something else.
    #[error("not an export of Norimono's data")]
    NotAnExport,
    /// It needs a later version of the program.
    #[error("made by a newer version of Norimono (export version {0})")]
    Newer(u32),
    /// It was cut short or changed.
    #[error("the export is cut short or damaged ({0})")]
    Damaged(String),
    /// It is past a limit.
    #[error("an export holds at most {MAX_MIB} MiB in {MAX_FILES} files")]
    TooLarge,
    /// One of the store's own files can't be read, so the export would lack it.
    #[error("{0} can't be read: {1}")]
    Unreadable(String, std::io::Error),
}
