//! The two kinds of level that a file may hold.

use norimono_race::circuit::Circuit;
use norimono_rally::Maze;

use crate::map::{circuit_map, maze_map};

/// What a level file holds. It depends on the file's content, never on its name.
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

/// Which way a lap goes round: `clockwise` or `anticlockwise`. A figure of eight and a stage go
/// neither way.
pub fn direction(circuit: &Circuit) -> Option<&'static str> {
    let turn: f32 = circuit.frames().iter().map(|frame| frame.curvature * circuit.spacing()).sum();
    match (turn / std::f32::consts::TAU).round() as i32 {
        _ if circuit.stage().is_some() => None,
        0 => None,
        1.. => Some("clockwise"),
        _ => Some("anticlockwise"),
    }
}
