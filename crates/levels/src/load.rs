//! Loads a level from a file's name and bytes.

use crate::notes::Notes;
use crate::{Level, LevelError, formats};

/// The size of the largest level file. Reading one byte more is enough to have it refused.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// A level, and what its author should know about how the file was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The level, checked and ready to play.
    pub level: Level,
    /// What the file was taken to say, a short phrase each.
    pub understood: Vec<String>,
    /// What was guessed, mended or left out.
    pub warnings: Vec<String>,
}

/// Reads a level file, whose name only tells its format.
pub fn load(file_name: &str, bytes: &[u8]) -> Result<Loaded, LevelError> {
    if bytes.len() > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(LevelError::new(format!("the file is over the limit of {limit} MiB")));
    }
    let mut notes = Notes::default();
    let level = formats::read(file_name, bytes, &mut notes)?;
    Ok(Loaded { level, understood: notes.understood, warnings: notes.warnings })
}
