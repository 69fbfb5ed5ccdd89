//! The rules, mazes and bot of Norimono's maze chase.

mod grid;
mod level;
mod maze;

pub use grid::{Cell, Direction};
pub use level::Level;
pub use maze::{FLAGS, MAX_RED_CARS, Mark, Marks, Maze, MazeError, Scenery};
