//! Builds a maze from the walls and marks that a reader has found.

use norimono_rally::{Cell, Mark, Marks, Maze};

use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;

pub(super) fn add_mark(marks: &mut Marks, mark: Mark, cell: Cell) -> Result<(), LevelError> {
    match mark {
        Mark::RedCar => marks.red_cars.push(cell),
        Mark::Flag => marks.flags.push(cell),
        Mark::Rock => marks.rocks.push(cell),
        _ if marks.start.is_some() => {
            return Err(LevelError::new("a second start is marked, and a maze has only one"));
        }
        _ => marks.start = Some(cell),
    }
    Ok(())
}

/// Checks a grid of walls, and puts any fault on the line that its cell came from.
pub(super) fn checked_maze(
    [width, height]: [usize; 2],
    walls: &[bool],
    marks: Marks,
    line_of: impl Fn(Cell) -> Option<usize>,
    notes: &mut Notes,
) -> Result<Maze, LevelError> {
    let maze = Maze::new(width, height, walls, marks)
        .map_err(|error| LevelError::new(&error).on_line(error.cell().and_then(line_of)))?;
    let cut_off = walls.iter().filter(|&&wall| !wall).count() - maze.road_cells();
    if cut_off > 0 {
        notes.warn(format!("{} can't be reached, and became wall", count(cut_off, "road cell")));
    }
    Ok(maze)
}
