//! The two halves of a rush's town, and how one of them gets new walls.

use std::ops::RangeInclusive;

use norimono_sim::SetupError;

use crate::{Cell, FLAGS, Level, Marks, Maze};

/// The least road in each half, in cells: twice what its flags take.
const LEAST_ROAD: usize = 2 * FLAGS;

/// One side of the avenue that runs across the middle of a town. The avenue is in neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// The rows above it.
    North,
    /// The rows below it.
    South,
}

impl Half {
    /// The half across the avenue.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::North { Self::South } else { Self::North }
    }

    /// Its rows, given the avenue's.
    pub fn rows(self, avenue: u16) -> RangeInclusive<u16> {
        if self == Self::North { 0..=avenue.saturating_sub(1) } else { avenue + 1..=u16::MAX }
    }
}

/// The row that parts a level's towns. A lone maze keeps its walls, so there it halves the road.
pub(crate) fn avenue(level: &Level) -> u16 {
    match level.mazes() {
        [maze] => maze.roads().nth(maze.road_cells() / 2).map_or(0, |cell| cell.y),
        mazes => mazes[0].height() as u16 / 2,
    }
}

/// Refuses a level whose towns can't be played in halves.
pub(crate) fn check(level: &Level) -> Result<(), SetupError> {
    let (avenue, first) = (avenue(level), &level.mazes()[0]);
    for maze in level.mazes() {
        if (maze.width(), maze.height()) != (first.width(), first.height()) {
            return Err(SetupError::new("the mazes of a rush must be of one size"));
        }
        let town =
            if level.mazes().len() == 1 { Some(maze.clone()) } else { splice(maze, maze, avenue) };
        let north = town.iter().flat_map(Maze::roads).filter(|cell| cell.y < avenue).count();
        let south = town.iter().flat_map(Maze::roads).filter(|cell| cell.y > avenue).count();
        if north.min(south) < LEAST_ROAD {
            return Err(SetupError::new(format!(
                "rush needs {LEAST_ROAD} cells of road above a maze's middle row and {LEAST_ROAD} below it, but this maze has {north} and {south}"
            )));
        }
    }
    Ok(())
}

/// The north of one maze and the south of another, joined by an avenue from edge to edge. Each
/// half depends on its own maze alone, so one can be replaced while cars drive in the other.
pub(crate) fn splice(north: &Maze, south: &Maze, avenue: u16) -> Option<Maze> {
    let is_road = |cell: Cell| {
        let (maze, outward) = if cell.y < avenue {
            (north, crate::Direction::Up)
        } else {
            (south, crate::Direction::Down)
        };
        match cell.y.abs_diff(avenue) {
            0 => true,
            // Beside the avenue only the streets that lead to it are kept, or it would be two lanes wide.
            1 => maze.is_road(cell) && maze.is_road(cell.toward(outward)),
            _ => maze.is_road(cell),
        }
    };
    let walls = Vec::from_iter(north.cells().map(|cell| !is_road(cell)));
    let marks =
        Marks { start: Some(Cell::new(north.width() as u16 / 2, avenue)), ..Marks::default() };
    Maze::new(north.width(), north.height(), &walls, marks).ok()
}
