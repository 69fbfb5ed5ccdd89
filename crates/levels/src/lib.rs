//! Turns players' files into Norimono's circuits and mazes, and draws maps of them.
//!
//! It is given names and bytes, so it runs in a browser too. Only [`load_beside`] opens files.
//!
//! ```
//! use norimono_levels::{Level, load};
//!
//! let loaded = load("yard.txt", b"S...\n.##.\n.##.\n....\n")?;
//! assert!(matches!(loaded.level, Level::Maze(maze) if maze.road_cells() == 12));
//! # Ok::<(), norimono_levels::LevelError>(())
//! ```
//!
//! Start reading at [`load()`], in `load.rs`. From there:
//!
//! - `formats` decodes the text and hands it to the reader of its format. A plan or a maze comes
//!   back as a [`Level`], and a list of points as a trace.
//! - `trace` finds the lap or the stage in those points, and smooths it into a road.
//! - `design` and `outline` write a road down for a level file or a share code, and read it back.
//! - `map` draws a level from above.
//! - `error` and `notes` hold what the player is told: why a file is refused, or how it was read.

mod design;
mod error;
mod formats;
mod level;
mod limit;
mod load;
mod map;
mod notes;
mod outline;
mod trace;

pub use design::Design;
pub use error::LevelError;
pub use formats::{CIRCUIT_EXTENSIONS, EXTENSIONS, FOREIGN_EXTENSIONS, MAZE_EXTENSIONS};
pub use level::{Level, direction};
pub use limit::MAX_FILE_BYTES;
pub use load::{Loaded, load, load_beside};
pub use map::{circuit_map, maze_map};
