//! The mazes of a run, one for each round.

use serde::{Deserialize, Serialize};

use crate::Maze;

/// The mazes of a run, in the order played; after the last they repeat.
///
/// A replay stores every one cell by cell, the generated ones too, so neither a redrawn maze nor
/// a better generator changes an old run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    mazes: Vec<Maze>,
}

impl Level {
    /// Its mazes. A level made from a player's maze has one.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }
}

impl From<Maze> for Level {
    /// A level that plays every round in one maze.
    fn from(maze: Maze) -> Self {
        Self { mazes: vec![maze] }
    }
}
