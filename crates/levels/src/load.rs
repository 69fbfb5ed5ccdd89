//! Loads a level from a file's name and bytes.

use std::fs::File;
use std::path::Path;

use crate::formats::{self, Opener};
use crate::limit::{check_size, read_within};
use crate::notes::Notes;
use crate::{Level, LevelError};

/// The size of the largest file that a level may refer to.
const MAX_COMPANION_BYTES: usize = 4 << 20;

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
    load_with(file_name, bytes, &|_| None)
}

/// The same for a file at a path. The templates and tile sets that a Tiled map refers to are opened
/// too, where there is a disk and they are on it.
pub fn load_beside(path: &str, bytes: &[u8]) -> Result<Loaded, LevelError> {
    let open = |companion: &Path| {
        let path = Path::new(path).parent()?.join(companion);
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        let bytes = read_within(file, MAX_COMPANION_BYTES).ok()?;
        (bytes.len() <= MAX_COMPANION_BYTES).then_some(bytes)
    };
    load_with(path, bytes, &open)
}

fn load_with(file_name: &str, bytes: &[u8], open: Opener<'_>) -> Result<Loaded, LevelError> {
    check_size("the file", bytes)?;
    let mut notes = Notes::default();
    let level = formats::read(file_name, bytes, open, &mut notes)?;
    Ok(Loaded { level, understood: notes.understood, warnings: notes.warnings })
}
