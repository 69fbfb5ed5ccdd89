//! A checked maze: one connected network of roads, and what its author marked on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Ways};

/// Flags in a round.
pub const FLAGS: usize = 10;
/// The most red cars in a round.
pub const MAX_RED_CARS: usize = 8;
/// The most rocks that a maze may mark.
pub(crate) const MAX_MARKED_ROCKS: usize = 1000;

/// What a maze's author placed. Whatever is left out is placed from the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Marks {
    /// Where the player starts.
    pub start: Option<Cell>,
    /// Where red cars start: up to 8, which all take part from the first round.
    pub red_cars: Vec<Cell>,
    /// Flags. Of more than ten, each round picks ten.
    pub flags: Vec<Cell>,
    /// Rocks: up to 1,000, for the modes that have rocks.
    pub rocks: Vec<Cell>,
}

impl Marks {
    pub(crate) fn each(&self) -> impl Iterator<Item = (Mark, Cell)> {
        let lists = [
            (Mark::Start, self.start.as_slice()),
            (Mark::RedCar, &self.red_cars),
            (Mark::Flag, &self.flags),
            (Mark::Rock, &self.rocks),
        ];
        lists.into_iter().flat_map(|(mark, cells)| cells.iter().map(move |&cell| (mark, cell)))
    }
}

/// A kind of mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The player's start.
    Start,
    /// A red car's start.
    RedCar,
    /// A flag.
    Flag,
    /// A rock.
    Rock,
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["start", "red car", "flag", "rock"][*self as usize])
    }
}

/// Why a maze can't be played. Messages count columns and rows from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// Its width or height is over [`Maze::MAX_SIDE`].
    #[error("the maze is {0}×{1} cells, over the limit of 512×512")]
    TooLarge(usize, usize),
    /// The grid is not width × height cells.
    #[error("the maze's cells don't fill its {0}×{1} grid")]
    WrongSize(usize, usize),
    /// Only this many cells are free and can be reached.
    #[error("no room for ten flags: only {0} free road cells can be reached from the start")]
    NoRoom(usize),
    /// There are more marks of a kind than this limit.
    #[error("more than {1} {0}s are marked")]
    TooMany(Mark, usize),
    /// A mark is in a wall or outside the grid.
    #[error("the {0} at {place} is not on a road", place = place(.1))]
    OffRoad(Mark, Cell),
    /// A mark is in the same cell as another.
    #[error("the {0} at {place} shares its cell with another mark", place = place(.1))]
    Shared(Mark, Cell),
    /// No road leads from the start to a mark.
    #[error("the {0} at {place} can't be reached from the start", place = place(.1))]
    Unreachable(Mark, Cell),
    /// Every road from the start to a mark has a rock on it.
    #[error("rocks block every way to the {0} at {place}", place = place(.1))]
    BehindRocks(Mark, Cell),
}

fn place(cell: &Cell) -> String {
    format!("column {}, row {}", u32::from(cell.x) + 1, u32::from(cell.y) + 1)
}

impl MazeError {
    /// The cell at fault, if there is one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::OffRoad(_, cell)
            | Self::Shared(_, cell)
            | Self::Unreachable(_, cell)
            | Self::BehindRocks(_, cell) => Some(cell),
            Self::TooLarge(..) | Self::WrongSize(..) | Self::NoRoom(_) | Self::TooMany(..) => None,
        }
    }
}

/// The country that a maze is drawn in. The rules ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    /// Hedges, cottages and ponds in spring.
    #[default]
    Garden,
    /// Quays, boats and white houses in summer.
    Harbour,
    /// Fields, barns and maples in autumn.
    Orchard,
    /// Chalets and firs in winter.
    Snow,
}

/// A maze that can be played. Outside its grid is wall, as is any road cut off from the start.
///
/// ```
/// # use norimono_rally::{Marks, Maze};
/// let room = Maze::new(4, 3, &[false; 12], Marks::default()).unwrap();
/// assert_eq!((room.width(), room.height(), room.road_cells()), (4, 3, 12));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Maze {
    width: u16,
    height: u16,
    /// The ways out of each cell, row by row. A wall has none.
    exits: Vec<Ways>,
    marks: Marks,
    /// A cell from which every flag can be reached without meeting a marked rock.
    hub: Cell,
    pub(crate) scenery: Scenery,
}

impl Maze {
    /// The greatest width and height, in cells.
    pub const MAX_SIDE: usize = 512;

    /// Checks a grid, given row by row with `true` for a wall. With no start marked, the game
    /// is played on the largest network of roads.
    pub fn new(
        width: usize,
        height: usize,
        walls: &[bool],
        mut marks: Marks,
    ) -> Result<Self, MazeError> {
        if width.max(height) > Self::MAX_SIDE {
            return Err(MazeError::TooLarge(width, height));
        }
        if walls.len() != width * height {
            return Err(MazeError::WrongSize(width, height));
        }
        // The order in which a file lists its marks must not make it another level.
        for cells in [&mut marks.red_cars, &mut marks.flags, &mut marks.rocks] {
            cells.sort_by_key(|cell| (cell.y, cell.x));
        }
        let mut maze = Self {
            width: width as u16,
            height: height as u16,
            exits: Vec::new(),
            marks,
            hub: Cell::default(),
            scenery: Scenery::default(),
        };
        maze.check_marks(walls)?;

        let mut obstacles = walls.to_vec();
        for &rock in &maze.marks.rocks {
            obstacles[maze.index(rock)] = true;
        }
        let open = match maze.marks.start {
            Some(start) => maze.flood(start, &mut obstacles),
            None => maze.largest_region(&mut obstacles),
        };
        if open.len() <= FLAGS {
            return Err(MazeError::NoRoom(open.len().saturating_sub(1)));
        }
        maze.hub = open[0];
        maze.pave(&maze.flood(maze.hub, &mut walls.to_vec()));
        maze.check_reach(&open)?;
        Ok(maze)
    }

    /// Its width, in cells.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// Its height, in cells.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// How many road cells can be reached from the start.
    pub fn road_cells(&self) -> usize {
        self.exits.iter().filter(|&&exits| exits != Ways::NONE).count()
    }

    /// Whether a cell is a road that can be reached from the start.
    pub fn is_road(&self, cell: Cell) -> bool {
        self.contains(cell) && self.exits(cell) != Ways::NONE
    }

    /// What its author placed.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The country that it is drawn in.
    pub fn scenery(&self) -> Scenery {
        self.scenery
    }

    pub(crate) fn exits(&self, cell: Cell) -> Ways {
        self.exits[self.index(cell)]
    }

    /// Opens or bars one way out of a cell, and leaves the way back as it is.
    pub(crate) fn set_exit(&mut self, cell: Cell, way: crate::Direction, is_open: bool) {
        let (index, exits) = (self.index(cell), self.exits(cell));
        self.exits[index] = if is_open { exits.with(way) } else { exits.without(way) };
    }

    /// The ways out of every cell, by [`Maze::index`].
    pub(crate) fn all_exits(&self) -> &[Ways] {
        &self.exits
    }

    /// The road cells next to a cell.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.exits(cell).map(move |way| cell.toward(way))
    }

    pub(crate) fn hub(&self) -> Cell {
        self.hub
    }

    /// A cell's place in a table with one entry for each cell.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width() + usize::from(cell.x)
    }

    pub(crate) fn area(&self) -> usize {
        self.width() * self.height()
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Its road cells, row by row.
    pub(crate) fn roads(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_road(cell))
    }

    fn check_marks(&self, walls: &[bool]) -> Result<(), MazeError> {
        if self.marks.red_cars.len() > MAX_RED_CARS {
            return Err(MazeError::TooMany(Mark::RedCar, MAX_RED_CARS));
        }
        if self.marks.rocks.len() > MAX_MARKED_ROCKS {
            return Err(MazeError::TooMany(Mark::Rock, MAX_MARKED_ROCKS));
        }
        let mut taken = vec![false; self.area()];
        for (mark, cell) in self.marks.each() {
            if !self.contains(cell) || walls[self.index(cell)] {
                return Err(MazeError::OffRoad(mark, cell));
            }
            if std::mem::replace(&mut taken[self.index(cell)], true) {
                return Err(MazeError::Shared(mark, cell));
            }
        }
        Ok(())
    }

    fn check_reach(&self, open: &[Cell]) -> Result<(), MazeError> {
        let is_open = self.table_of(open);
        for (mark, cell) in self.marks.each() {
            if !self.is_road(cell) {
                return Err(MazeError::Unreachable(mark, cell));
            }
            if mark != Mark::Rock && !is_open[self.index(cell)] {
                return Err(MazeError::BehindRocks(mark, cell));
            }
        }
        Ok(())
    }

    /// For each cell of the grid, whether it is among `cells`.
    pub(crate) fn table_of(&self, cells: &[Cell]) -> Vec<bool> {
        let mut table = vec![false; self.area()];
        for &cell in cells {
            table[self.index(cell)] = true;
        }
        table
    }

    /// The cells joined to `from`, which comes first. It closes each as it goes.
    fn flood(&self, from: Cell, closed: &mut [bool]) -> Vec<Cell> {
        let (mut region, mut done) = (vec![from], 0);
        closed[self.index(from)] = true;
        while let Some(&cell) = region.get(done) {
            done += 1;
            for next in crate::Direction::ALL.map(|way| cell.toward(way)) {
                if self.contains(next) && !std::mem::replace(&mut closed[self.index(next)], true) {
                    region.push(next);
                }
            }
        }
        region
    }

    fn largest_region(&self, closed: &mut [bool]) -> Vec<Cell> {
        let mut largest = Vec::new();
        for cell in self.cells() {
            if !closed[self.index(cell)] {
                let region = self.flood(cell, closed);
                if region.len() > largest.len() {
                    largest = region;
                }
            }
        }
        largest
    }

    fn pave(&mut self, roads: &[Cell]) {
        let paved = self.table_of(roads);
        let is_road = |cell| self.contains(cell) && paved[self.index(cell)];
        let exits = |cell: Cell| Ways::such_that(|way| is_road(cell) && is_road(cell.toward(way)));
        self.exits = self.cells().map(exits).collect();
    }
}

/// A maze as a replay holds it: every cell spelled out, and checked again when it is read.
#[derive(Serialize, Deserialize)]
struct Stored {
    /// `#` for a wall and `.` for a road.
    rows: Vec<String>,
    marks: Marks,
    scenery: Scenery,
}

impl From<Maze> for Stored {
    fn from(maze: Maze) -> Self {
        let symbol = |x, y| if maze.is_road(Cell::new(x, y)) { '.' } else { '#' };
        let row = |y| (0..maze.width).map(|x| symbol(x, y)).collect();
        Self { rows: (0..maze.height).map(row).collect(), marks: maze.marks, scenery: maze.scenery }
    }
}

impl TryFrom<Stored> for Maze {
    type Error = MazeError;

    fn try_from(Stored { rows, marks, scenery }: Stored) -> Result<Self, MazeError> {
        let (width, height) = (rows.first().map_or(0, String::len), rows.len());
        if rows.iter().any(|row| row.len() != width) {
            return Err(MazeError::WrongSize(width, height));
        }
        let walls: Vec<_> = rows.iter().flat_map(|row| row.bytes()).map(|b| b != b'.').collect();
        Ok(Self { scenery, ..Self::new(width, height, &walls, marks)? })
    }
}
