//! What can be reached in a drawing, and all that keeps it from being a maze.
//!
//! [`Maze::new`](crate::Maze::new) stops at the first error. An editor shows every one at once.

use crate::maze::MAX_MARKED_ROCKS;
use crate::{Cell, Drawing, FLAGS, MAX_RED_CARS, Mark, MazeError, Tile};

/// The most errors that are listed.
const MOST_ERRORS: usize = 50;

/// How a cell stands to the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It is a wall.
    Wall,
    /// A car can drive to it.
    Open,
    /// Roads lead to it, but each has a rock on it, or it has one itself.
    BehindRocks,
    /// No road leads to it, so it becomes wall.
    CutOff,
}

/// What a drawing comes to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Inspection {
    /// For each of the drawing's tiles, whether it can be reached.
    pub access: Vec<Access>,
    /// Why it gives no maze, each with its cell if it has one. With none, it gives one.
    pub errors: Vec<(MazeError, Option<Cell>)>,
}

impl Inspection {
    /// Inspects a drawing. With no start, the largest network of roads is the one that counts.
    pub fn of(drawing: &Drawing) -> Self {
        let tiles = drawing.tiles();
        let unreached =
            |&tile: &Tile| if tile == Tile::Wall { Access::Wall } else { Access::CutOff };
        let mut flood = Flood { drawing, access: tiles.iter().map(unreached).collect() };
        let start = tiles.iter().position(|&tile| tile == Tile::START);
        let open = match start {
            Some(start) => flood.fill(vec![start], Access::Open),
            None => flood.largest_region(),
        };
        let free = open.len().saturating_sub(1);
        flood.fill(open, Access::BehindRocks);

        let mut errors = Vec::new();
        if free < FLAGS {
            errors.push((MazeError::NoRoom(free), start.map(|start| drawing.cell(start))));
        }
        for (mark, most) in [(Mark::RedCar, MAX_RED_CARS), (Mark::Rock, MAX_MARKED_ROCKS)] {
            let extra = drawing.marked(mark).nth(most);
            errors.extend(extra.map(|cell| (MazeError::TooMany(mark, most), Some(cell))));
        }
        let stranded = tiles.iter().enumerate().filter_map(|(index, &tile)| {
            let Tile::Marked(mark) = tile else { return None };
            let cell = drawing.cell(index);
            match flood.access[index] {
                Access::CutOff => Some(MazeError::Unreachable(mark, cell)),
                Access::BehindRocks if mark != Mark::Rock => {
                    Some(MazeError::BehindRocks(mark, cell))
                }
                _ => None,
            }
        });
        errors.extend(stranded.take(MOST_ERRORS).map(|error| (error.clone(), error.cell())));
        Self { access: flood.access, errors }
    }

    /// How many cells stand so.
    pub fn count(&self, access: Access) -> usize {
        self.access.iter().filter(|&&it| it == access).count()
    }
}

struct Flood<'a> {
    drawing: &'a Drawing,
    access: Vec<Access>,
}

impl Flood<'_> {
    fn has_rock(&self, index: usize) -> bool {
        self.drawing.tiles()[index] == Tile::Marked(Mark::Rock)
    }

    /// Spreads from some cells over those that are cut off so far, and gives them all. What is
    /// to be open stops at rocks.
    fn fill(&mut self, mut region: Vec<usize>, access: Access) -> Vec<usize> {
        let (width, area) = (self.drawing.width(), self.access.len());
        region.iter().for_each(|&index| self.access[index] = Access::Open);
        let mut done = 0;
        while let Some(&index) = region.get(done) {
            done += 1;
            let column = index % width;
            let beside = [
                index.wrapping_sub(width),
                index + width,
                if column > 0 { index - 1 } else { area },
                if column + 1 < width { index + 1 } else { area },
            ];
            for next in beside {
                if self.access.get(next) == Some(&Access::CutOff)
                    && !(access == Access::Open && self.has_rock(next))
                {
                    self.access[next] = access;
                    region.push(next);
                }
            }
        }
        region
    }

    /// The first of the largest regions. It leaves every cell as it found it.
    fn largest_region(&mut self) -> Vec<usize> {
        let (before, mut largest) = (self.access.clone(), Vec::new());
        for index in 0..before.len() {
            if self.access[index] == Access::CutOff && !self.has_rock(index) {
                let region = self.fill(vec![index], Access::Open);
                if region.len() > largest.len() {
                    largest = region;
                }
            }
        }
        self.access = before;
        largest
    }
}
