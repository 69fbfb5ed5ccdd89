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
//!
//! Start reading at [`load()`], in `load.rs`. From there:
//!
//! - `formats` decodes the text and hands it to the reader of its format. A plan or a maze comes
//!   back as a [`Level`], and a list of points as a trace.
//! - `trace` finds the lap in those points and smooths it into a circuit.
//! - `map` draws a level from above.
//! - `error` and `notes` hold what the player is told: why a file is refused, or how it was read.

mod error;
mod formats;
mod level;
mod load;
mod map;
mod notes;
mod trace;

pub use error::LevelError;
pub use formats::EXTENSIONS;
pub use level::Level;
pub use load::{Loaded, MAX_FILE_BYTES, load};
pub use map::{circuit_map, maze_map};
