//! The two kinds of level that a file may hold.

use norimono_race::circuit::Circuit;
use norimono_rally::Maze;

use crate::map::{circuit_map, maze_map};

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
