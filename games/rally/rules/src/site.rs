//! Chooses the places of a round's start, flags, rocks and red cars.

use std::cmp::Reverse;

use norimono_sim::Rng;

use crate::search::{UNREACHABLE, distances};
use crate::tuning::MOST_ROCKS;
use crate::{Car, Cell, Direction, FLAGS, Flag, FlagKind, MAX_PLAYERS, MAX_RED_CARS, Maze, Tuning};

/// Cells drawn for each flag, of which the loneliest is kept. More spreads them more evenly.
const FLAG_CANDIDATES: usize = 6;
/// The least distance from the start to a red car, in cells, where the maze has room.
const HEAD_START: u32 = 3;
/// With no room behind the start, red cars wait this many cells up the road.
const FAR_AHEAD: u32 = 24;
/// The cells of straight road that the start wants before it and behind it.
const RUN_UP: usize = 3;
/// The least distance from the start to a rock or a parked car, in cells.
const CLEAR_OF_START: u32 = 6;
/// The least distance between two such obstacles, in cells.
const OBSTACLE_SPACING: u32 = 3;

/// The cells of road straight on from a cell, up to [`RUN_UP`].
fn straight(maze: &Maze, from: Cell, way: Direction) -> usize {
    let ahead = std::iter::successors(Some(from), |cell| Some(cell.toward(way)));
    ahead.skip(1).take(RUN_UP).take_while(|&cell| maze.is_road(cell)).count()
}

/// The way that the player sets off: away from marked rocks and red cars, into the most of the
/// maze, and along the straightest road. Of equals it is the first clockwise from up.
fn face_the_open(maze: &Maze, start: Cell, rocks: &[Cell], from_start: &[u32]) -> Direction {
    let closed = [rocks, &[start]].concat();
    let drawbacks = |&way: &Direction| {
        let next = start.toward(way);
        let beyond = distances(maze, next, &closed);
        let rocks_ahead = [next, next.toward(way)].map(|cell| rocks.contains(&cell));
        let comes_by = |&red: &Cell| beyond[maze.index(red)] < from_start[maze.index(red)];
        let is_hunted = maze.marks().red_cars.iter().any(comes_by);
        let room = beyond.iter().filter(|&&steps| steps != UNREACHABLE).count();
        let runs = [way, way.back()].map(|way| straight(maze, start, way));
        (rocks_ahead, is_hunted, Reverse((room, runs)))
    };
    maze.exits(start).min_by_key(drawbacks).expect("a road has a way out")
}

/// A maze with its start chosen, while the rest is placed.
pub(crate) struct Site<'a> {
    maze: &'a Maze,
    /// The marked rocks, if the mode has rocks.
    pub rocks: &'a [Cell],
    pub start: Car,
    /// Steps from the start to each cell.
    distance: Vec<u32>,
    /// The cells that can be reached from the start, but for the start.
    open: Vec<Cell>,
    rng: Rng,
}

impl<'a> Site<'a> {
    pub fn new(maze: &'a Maze, tuning: &Tuning, mut rng: Rng) -> Self {
        let marks = maze.marks();
        let rocks = if tuning.rocks.is_some() { marks.rocks.as_slice() } else { &[] };
        let mut distance = distances(maze, maze.hub(), rocks);
        let reached = |&cell: &Cell| distance[maze.index(cell)] != UNREACHABLE;
        let mut open: Vec<_> = maze.cells().filter(reached).collect();

        let start = marks.start.unwrap_or_else(|| {
            let marked = maze.table_of(&[marks.flags.as_slice(), &marks.red_cars].concat());
            let flaws = |&cell: &Cell| {
                let is_hunted = marks.red_cars.iter().any(|red| red.steps_to(cell) < HEAD_START);
                let [up, right, down, left] = Direction::ALL.map(|way| straight(maze, cell, way));
                let run_up = up.min(down).max(left.min(right));
                (marked[maze.index(cell)], is_hunted, Reverse(run_up))
            };
            rng.shuffle(&mut open);
            let start = open.iter().copied().min_by_key(flaws).unwrap_or(maze.hub());
            distance = distances(maze, start, rocks);
            start
        });
        open.retain(|&cell| cell != start);

        let heading = face_the_open(maze, start, rocks, &distance);
        Self { maze, rocks, start: Car::new(start, heading), distance, open, rng }
    }

    fn distance_to(&self, cell: Cell) -> u32 {
        self.distance[self.maze.index(cell)]
    }

    pub fn plant_flags(&mut self, bonus_flags: bool) -> [Flag; FLAGS] {
        let mut cells = self.maze.marks().flags.clone();
        cells.retain(|&cell| cell != self.start.from);
        self.rng.shuffle(&mut cells);
        cells.truncate(FLAGS);

        let mut free = self.open.clone();
        free.retain(|cell| !cells.contains(cell));
        while cells.len() < FLAGS {
            let taken = || cells.iter().chain([&self.start.from]);
            let loneliness = |&pick: &usize| taken().map(|cell| cell.steps_to(free[pick])).min();
            let picks = (0..FLAG_CANDIDATES).map(|_| self.rng.below(free.len() as u32) as usize);
            let loneliest = picks.max_by_key(loneliness).unwrap_or_default();
            cells.push(free.swap_remove(loneliest));
        }
        self.rng.shuffle(&mut cells);
        std::array::from_fn(|number| {
            let kind = match number {
                0 if bonus_flags => FlagKind::Special,
                1 if bonus_flags => FlagKind::Lucky,
                _ => FlagKind::Plain,
            };
            Flag { cell: cells[number], kind }
        })
    }

    /// Cells that can all be blocked at once and cut nothing off, in a random order. They are
    /// leaves of a random spanning tree: the tree joins every other cell without them.
    pub fn spare_cells(&mut self, flags: &[Flag]) -> Vec<Cell> {
        const MOST: usize = MOST_ROCKS as usize + 2 * MAX_RED_CARS;
        let mut seen = self.maze.table_of(self.rocks);
        seen[self.maze.index(self.start.from)] = true;
        let (mut frontier, mut leaves) = (vec![self.start.from], Vec::new());
        while !frontier.is_empty() {
            let cell = frontier.swap_remove(self.rng.below(frontier.len() as u32) as usize);
            let before = frontier.len();
            let is_new = |&next: &Cell| !std::mem::replace(&mut seen[self.maze.index(next)], true);
            frontier.extend(self.maze.neighbours(cell).filter(is_new));
            let has_flag = || flags.iter().any(|flag| flag.cell == cell);
            if frontier.len() == before && self.distance_to(cell) >= CLEAR_OF_START && !has_flag() {
                leaves.push(cell);
            }
        }
        self.rng.shuffle(&mut leaves);
        spaced(leaves, OBSTACLE_SPACING, MOST)
    }

    /// The marked red cars, then others close behind the player. None stands on the road ahead
    /// while there is room behind, for in a maze without loops that would box the player in.
    pub fn place_red_cars(&mut self, count: usize) -> Vec<Car> {
        let (start, marked) = (self.start, &self.maze.marks().red_cars);
        let from_ahead = distances(self.maze, start.from.toward(start.heading), self.rocks);
        let is_behind = |&cell: &Cell| {
            (HEAD_START..from_ahead[self.maze.index(cell)]).contains(&self.distance_to(cell))
        };
        let free = self.open.iter().filter(|cell| !marked.contains(cell));
        let (mut behind, mut others): (Vec<Cell>, Vec<Cell>) = free.copied().partition(is_behind);
        behind.sort_by_cached_key(|&cell| {
            let lead = (cell.coordinates() - start.from.coordinates()).dot(start.heading.step());
            (lead >= 0, self.distance_to(cell))
        });
        // Two places more than cars, so that the seed varies the line-up.
        let mut places = spaced(behind, 2, count + 2);
        if places.is_empty() {
            others.sort_by_cached_key(|&cell| self.distance_to(cell).abs_diff(FAR_AHEAD));
            places = spaced(others, 2, count.min(2));
        }
        self.rng.shuffle(&mut places);
        let mut cells: Vec<_> = marked.iter().chain(places.iter().cycle()).take(count).collect();
        cells.sort_by_key(|&&cell| self.distance_to(cell));
        cells.into_iter().map(|&cell| self.face_start(cell)).collect()
    }

    /// The players' marks, in a queue up the road from the start. A third or fourth player whose
    /// place is not clear shares the first one's, as players pass through each other.
    pub fn place_players(
        &self,
        flags: &[Flag],
        rocks: &[Cell],
        reds: &[Car],
    ) -> [Car; MAX_PLAYERS] {
        let mut marks = [self.start; MAX_PLAYERS];
        marks[1].from = self.start.from.toward(self.start.heading);
        let onward = |car: Car| {
            let way = self.maze.exits(car.from).onward(car.heading);
            let way = way.expect("a road has a way out");
            Car::new(car.from.toward(way), way)
        };
        for seat in 2..MAX_PLAYERS {
            let mark = onward(marks[seat - 1]);
            let run_up = std::iter::successors(Some(mark), |&car| Some(onward(car)));
            let is_clear = run_up.take(RUN_UP).all(|car| !rocks.contains(&car.from))
                && marks.iter().all(|other| other.from != mark.from)
                && flags.iter().all(|flag| flag.cell != mark.from)
                && reds.iter().all(|red| red.from.steps_to(mark.from) >= HEAD_START);
            if !is_clear {
                break;
            }
            marks[seat] = mark;
        }
        marks
    }

    /// A car in `cell` that points along the road to the start.
    pub fn face_start(&self, cell: Cell) -> Car {
        let way = self.maze.exits(cell).min_by_key(|&way| self.distance_to(cell.toward(way)));
        Car::new(cell, way.expect("a road has a way out"))
    }
}

/// The first `most` of `cells` that are each `spacing` or more from those before them.
pub(crate) fn spaced(cells: Vec<Cell>, spacing: u32, most: usize) -> Vec<Cell> {
    let mut kept: Vec<Cell> = Vec::new();
    for cell in cells {
        if kept.len() < most && kept.iter().all(|other| other.steps_to(cell) >= spacing) {
            kept.push(cell);
        }
    }
    kept
}
