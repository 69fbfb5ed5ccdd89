//! The mazes of a run, one for each round.

use norimono_sim::{Rng, SetupError};
use serde::{Deserialize, Serialize};

use crate::{Cell, Marks, Maze, Scenery, generate};

/// Every built-in level: the drawn mazes and then generated ones, each drawn maze alone, and
/// generated ones alone.
pub(crate) const ALL: &[&str] =
    &["tour", "hedgerow", "harbour", "orchard", "snowfall", "uncharted"];
/// The names of the drawn mazes.
pub(crate) const DRAWN: &[&str] = ALL.split_at(1).1.split_at(DRAWINGS.len()).0;
/// The levels that have many mazes.
pub(crate) const VARIED: &[&str] = &[ALL[0], ALL[ALL.len() - 1]];

const DRAWINGS: [(&str, Scenery); 4] = [
    (include_str!("../mazes/hedgerow.txt"), Scenery::Garden),
    (include_str!("../mazes/harbour.txt"), Scenery::Harbour),
    (include_str!("../mazes/orchard.txt"), Scenery::Orchard),
    (include_str!("../mazes/snowfall.txt"), Scenery::Snow),
];
/// Mazes in a level that generates some: over 20 minutes of play before one comes round again.
const TOUR_LENGTH: usize = 32;
const MOST_MAZES: usize = 64;

/// The mazes of a run, in the order played; after the last they repeat.
///
/// A replay stores every one cell by cell, the generated ones too, so neither a redrawn maze nor
/// a better generator changes an old run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    mazes: Vec<Maze>,
}

impl Level {
    /// Its mazes. A level made from a player's maze has one.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    pub(crate) fn built_in(name: &str, seed: u64) -> Result<Self, SetupError> {
        let mut mazes = match (name, DRAWN.iter().position(|&drawn| drawn == name)) {
            (_, Some(number)) => return Ok(drawn(DRAWINGS[number]).into()),
            ("tour", _) => DRAWINGS.map(drawn).into(),
            ("uncharted", _) => Vec::new(),
            _ => return Err(SetupError::unknown("level", name, ALL.iter().copied())),
        };
        let mut rng = Rng::new(seed, u64::from(u32::MAX));
        let sceneries = DRAWINGS.iter().map(|&(_, scenery)| scenery).cycle();
        let missing = TOUR_LENGTH - mazes.len();
        mazes.extend(sceneries.take(missing).map(|scenery| generate::maze(&mut rng, scenery)));
        Ok(Self { mazes })
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        SetupError::within("the number of mazes", self.mazes.len(), 1..=MOST_MAZES)
    }
}

impl From<Maze> for Level {
    /// A level that plays every round in one maze.
    fn from(maze: Maze) -> Self {
        Self { mazes: vec![maze] }
    }
}

/// A maze from full rows of text in which `#` is a wall and `S` the start.
pub(crate) fn drawn((text, scenery): (&str, Scenery)) -> Maze {
    let height = text.lines().count();
    let symbols = Vec::from_iter(text.lines().flat_map(str::bytes));
    let width = symbols.len() / height;
    let start = symbols.iter().position(|&symbol| symbol == b'S');
    let start = start.map(|index| Cell::new((index % width) as u16, (index / width) as u16));
    let walls = Vec::from_iter(symbols.iter().map(|&symbol| symbol == b'#'));
    let mut maze = Maze::new(width, height, &walls, Marks { start, ..Marks::default() })
        .expect("the tests load every drawn maze");
    maze.scenery = scenery;
    maze
}
