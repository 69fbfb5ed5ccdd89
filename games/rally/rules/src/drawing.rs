//! A maze as its maker draws it, which need not be playable yet, and its text.

use std::fmt::{self, Write};

use serde::Deserialize;
use toml::Spanned;

use crate::{Cell, Mark, Marks, Maze, MazeError, Scenery};

/// The longest design, in bytes: four times what the largest maze takes.
const LONGEST_TEXT: usize = 1 << 20;
const SCENERIES: [(Scenery, &str); 4] = [
    (Scenery::Garden, "garden"),
    (Scenery::Harbour, "harbour"),
    (Scenery::Orchard, "orchard"),
    (Scenery::Snow, "snow"),
];
const SYMBOLS: [(Tile, char); 6] = [
    (Tile::Wall, '#'),
    (Tile::Road, '.'),
    (Tile::Marked(Mark::Start), 'S'),
    (Tile::Marked(Mark::RedCar), 'R'),
    (Tile::Marked(Mark::Flag), 'F'),
    (Tile::Marked(Mark::Rock), 'O'),
];

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall.
    Wall,
    /// An empty road.
    Road,
    /// A road with a mark on it.
    Marked(Mark),
}

impl Tile {
    /// The player's start, of which a drawing has one at most.
    pub const START: Self = Self::Marked(Mark::Start);

    fn symbol(self) -> char {
        SYMBOLS.iter().find(|(tile, _)| *tile == self).map_or('#', |&(_, symbol)| symbol)
    }

    fn of(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '.' } else { symbol.to_ascii_uppercase() };
        SYMBOLS.iter().find(|(_, its)| *its == symbol).map(|&(tile, _)| tile)
    }
}

/// A grid of tiles and a look. Unlike a [`Maze`], it keeps the roads that are cut off.
///
/// Its `Display` is its design, which is a stored format.
///
/// ```
/// # use norimono_rally::Drawing;
/// let drawing = Drawing::parse(r#"rows = ".....\n.#S#.\n.....""#)?;
/// assert_eq!(drawing.maze().unwrap().road_cells(), 13);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The country that it is drawn in.
    pub scenery: Scenery,
    width: usize,
    /// Row by row. There is at least one.
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Design {
    scenery: Option<Spanned<String>>,
    rows: Spanned<String>,
}

impl Drawing {
    /// A grid with what `tile` gives in each cell. Its sides are held between 1 and the limit.
    pub fn from_fn(size: [usize; 2], scenery: Scenery, tile: impl FnMut(Cell) -> Tile) -> Self {
        let [width, height] = size.map(|side| side.clamp(1, Maze::MAX_SIDE));
        Self { scenery, width, tiles: cells(width, height).map(tile).collect() }
    }

    /// Reads a design. An error is the cause, after its line if one is at fault.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::parse_with_lines(text).map(|(drawing, _)| drawing)
    }

    /// Reads a design and checks it, and gives its maze too.
    pub fn build(text: &str) -> Result<(Self, Maze), String> {
        let (drawing, lines) = Self::parse_with_lines(text)?;
        match drawing.maze() {
            Ok(maze) => Ok((drawing, maze)),
            Err(error) => Err(match error.cell() {
                Some(cell) => format!("line {}: {error}", lines[usize::from(cell.y)]),
                None => error.to_string(),
            }),
        }
    }

    /// The drawing, and the line that each of its rows is on.
    fn parse_with_lines(text: &str) -> Result<(Self, Vec<usize>), String> {
        if text.trim_start().len() > LONGEST_TEXT {
            return Err("a maze's design is at most 1 MiB".into());
        }
        let line_at =
            |offset: usize| text.bytes().take(offset).filter(|&it| it == b'\n').count() + 1;
        let design: Design = toml::from_str(text).map_err(|error| match error.span() {
            Some(span) if span.start > 0 => {
                format!("line {}: {}", line_at(span.start), error.message())
            }
            _ => error.message().to_owned(),
        })?;
        let mut drawing = Self { scenery: Scenery::default(), width: 0, tiles: Vec::new() };
        if let Some(name) = &design.scenery {
            let known =
                SCENERIES.iter().find(|(_, its)| its.eq_ignore_ascii_case(name.get_ref().trim()));
            let line = line_at(name.span().start);
            drawing.scenery = known
                .ok_or(format!("line {line}: the scenery is garden, harbour, orchard or snow"))?
                .0;
        }
        // TOML drops a line end that follows the opening quotes, so rows are counted from the last.
        let rows = design.rows.get_ref();
        let first = line_at(design.rows.span().end).saturating_sub(rows.matches('\n').count());
        let mut lines = Vec::new();
        for (line, row) in (first..).zip(rows.lines().map(str::trim)).filter(|it| !it.1.is_empty())
        {
            drawing.add_row(row).map_err(|cause| format!("line {line}: {cause}"))?;
            lines.push(line);
        }
        if lines.is_empty() {
            return Err(format!(
                "line {first}: there is no maze: draw walls with # and roads with ."
            ));
        }
        if let Some(second) = drawing.marked(Mark::Start).nth(1) {
            let line = lines[usize::from(second.y)];
            return Err(format!("line {line}: a second start is marked, and a maze has only one"));
        }
        Ok((drawing, lines))
    }

    fn add_row(&mut self, row: &str) -> Result<(), String> {
        let length = row.chars().count();
        if self.tiles.is_empty() {
            self.width = length;
        }
        if length.max(self.height() + 1) > Maze::MAX_SIDE {
            return Err("the maze is over the limit of 512×512 cells".into());
        }
        for (column, symbol) in (1..).zip(row.chars()) {
            self.tiles.push(Tile::of(symbol).ok_or_else(|| {
                format!(
                    "{symbol:?} in column {column} is not # (wall), . (road), S (start), \
                     R (red car), F (flag) or O (rock)"
                )
            })?);
        }
        if length != self.width {
            return Err(format!("this row has {length} cells, but the first has {}", self.width));
        }
        Ok(())
    }

    /// Its width, in cells.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its height, in cells.
    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// Its tiles, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// A cell's place among those, unless it is outside the grid.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let index = usize::from(cell.y) * self.width + usize::from(cell.x);
        (usize::from(cell.x) < self.width && index < self.tiles.len()).then_some(index)
    }

    /// The cell at a place among them.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.width) as u16, (index / self.width) as u16)
    }

    /// What is in a cell. Outside the grid is wall.
    pub fn get(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Wall, |index| self.tiles[index])
    }

    /// Draws in a cell, if it is inside the grid. A start takes the place of the one before.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let Some(index) = self.index(cell) else { return };
        if tile == Tile::START {
            self.tiles.iter_mut().filter(|it| **it == tile).for_each(|old| *old = Tile::Road);
        }
        self.tiles[index] = tile;
    }

    /// The cells that have a kind of mark, row by row.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        let tiles = self.tiles.iter().enumerate();
        tiles
            .filter(move |(_, tile)| **tile == Tile::Marked(mark))
            .map(|(index, _)| self.cell(index))
    }

    /// The maze that it gives.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        let marks = Marks {
            start: self.marked(Mark::Start).next(),
            red_cars: self.marked(Mark::RedCar).collect(),
            flags: self.marked(Mark::Flag).collect(),
            rocks: self.marked(Mark::Rock).collect(),
        };
        let walls = Vec::from_iter(self.tiles.iter().map(|&tile| tile == Tile::Wall));
        let mut maze = Maze::new(self.width, self.height(), &walls, marks)?;
        maze.scenery = self.scenery;
        Ok(maze)
    }
}

fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height as u16).flat_map(move |y| (0..width as u16).map(move |x| Cell::new(x, y)))
}

impl From<&Maze> for Drawing {
    /// The drawing that gives exactly this maze.
    fn from(maze: &Maze) -> Self {
        let tile = |cell| if maze.is_road(cell) { Tile::Road } else { Tile::Wall };
        let mut drawing = Self::from_fn([maze.width(), maze.height()], maze.scenery(), tile);
        maze.marks().each().for_each(|(mark, cell)| drawing.set(cell, Tile::Marked(mark)));
        drawing
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "scenery = \"{}\"\nrows = \"\"\"", SCENERIES[self.scenery as usize].1)?;
        for row in self.tiles.chunks(self.width) {
            out.write_str(&String::from_iter(row.iter().map(|tile| tile.symbol())))?;
            out.write_char('\n')?;
        }
        writeln!(out, "\"\"\"")
    }
}
