//! The names and measures that both kinds of store share.

use std::pin::Pin;

use web_time::{SystemTime, UNIX_EPOCH};

/// The one stored file that a desktop keeps apart from the rest.
pub const SETTINGS_FILE: &str = "settings.toml";
/// Where the records are, a file for each run.
pub const RUNS_FOLDER: &str = "runs";
/// Where the player's own levels are.
pub const LEVELS_FOLDER: &str = "levels";
/// Where their names on servers are, with the secrets that own them.
pub const NAMES_FOLDER: &str = "names";
/// The extension of an export's file, which holds those secrets too.
pub const EXPORT_EXTENSION: &str = "noridata";

/// A file in a folder's listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredFile {
    /// Its name in the store, such as `runs/1.nori`.
    pub name: String,
    /// Its size.
    pub bytes: u64,
    /// It differs after each write, so that a file that has been read need not be read again.
    pub revision: u128,
}

/// Work for the store's queue. It starts on the thread that finishes it, so only this is `Send`.
pub(crate) type Job = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = ()>>> + Send>;

pub(crate) fn too_large(limit_mib: u64) -> std::io::Error {
    std::io::Error::other(format!("the file is over the limit of {limit_mib} MiB"))
}

/// The wall clock, in milliseconds since 1970.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
