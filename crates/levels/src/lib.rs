//! Turns players' files into Norimono's circuits and mazes, and draws maps of them.
//!
//! It is given names and bytes and never opens a file, so it runs in a browser too.
//!
//! ```
//! use norimono_levels::{Level, load};
//!
//! let loaded = load("yard.txt", b"S...\n.##.\n.##.\n....\n")?;
//! assert!(matches!(loaded.level, Level::Maze(maze) if maze.road_cells() == 12));
//! # Ok::<(), norimono_levels::LevelError>(())
//! ```

mod error;
mod formats;
mod map;
mod trace;

use norimono_race::circuit::Circuit;
use norimono_rally::Maze;

pub use error::LevelError;
pub use map::{circuit_map, maze_map};

/// The extensions of level files. A file's may be in any letter case.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "geojson", "json", "gpx", "toml", "txt", "tmx"];

/// The size of the largest level file. Reading one byte more is enough to have it refused.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// What a level file holds. It depends on the file's content alone, never on its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    /// A level for the race.
    Circuit(Circuit),
    /// A level for the rally.
    Maze(Maze),
}

impl Level {
    /// Its map, as [`circuit_map`] or [`maze_map`] draws it.
    pub fn map(&self, width: u32, height: u32) -> Vec<u8> {
        match self {
            Self::Circuit(circuit) => circuit_map(circuit, width, height),
            Self::Maze(maze) => maze_map(maze, width, height),
        }
    }
}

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

/// What the readers have to tell the player so far.
#[derive(Default)]
struct Notes {
    understood: Vec<String>,
    warnings: Vec<String>,
}

impl Notes {
    fn tell(&mut self, phrase: impl AsRef<str>) {
        self.understood.push(error::printable(phrase.as_ref()));
    }

    fn warn(&mut self, phrase: impl AsRef<str>) {
        self.warnings.push(error::printable(phrase.as_ref()));
    }
}
