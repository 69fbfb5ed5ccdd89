//! Lays out the part of a town that is played against the clock: its fixtures, a trail of flags
//! through them, red cars asleep along that, and the depots that cars come back from.
//!
//! All of it keeps near the players, so that the largest maze plays as a small one does.

use std::ops::RangeInclusive;

use norimono_sim::Rng;

use crate::site::spaced;
use crate::streets::survey::Surveyor;
use crate::streets::{Link, Streets};
use crate::{Car, Cell, FLAGS, Feature, Flag, FlagKind, Tuning};

/// The cells of road in a district: a little more than a built-in maze has.
const SIZE: usize = 700;
/// Fixtures cover one cell in this many at most, so that a small maze is not choked.
const COVERED: usize = 4;
/// A fixture's place in the queue for sites is its distance from the start, plus up to this.
const SCATTER: u32 = 30;
/// Cells by which a trail stretches to take in a prize.
const PRIZE_REACH: u32 = 2;
/// The most depots, and the least distance between two, in cells.
const DEPOTS: usize = 24;
const DEPOT_SPACING: u32 = 6;

/// What a district's streets are to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Works {
    /// One kind, which is new.
    Debut(Feature),
    /// A few each of this many of the first kinds.
    Mixed(usize),
}

/// A town while a district of it is laid out.
pub(crate) struct District {
    pub streets: Streets,
    /// The rows that it may take.
    rows: RangeInclusive<u16>,
    start: Cell,
    /// Its cells, nearest to the start first.
    cells: Vec<Cell>,
    /// The cells that want a flag: the marked ones, and one beyond each fixture.
    prizes: Vec<Cell>,
    rng: Rng,
}

impl District {
    /// The district that is entered from `start`, with its fixtures laid. Its rows must have more
    /// road than there are flags.
    pub fn new(
        mut streets: Streets,
        rows: RangeInclusive<u16>,
        start: Cell,
        works: Works,
        tuning: &Tuning,
        mut rng: Rng,
    ) -> Self {
        let everywhere = Streets::new(streets.maze.clone()).explore(start, usize::MAX);
        let is_inside = |link: &Link| rows.contains(&link.to.y) && link.to != start;
        let mut sites = Vec::from_iter(everywhere.into_iter().filter(is_inside).take(SIZE));
        let cells = Vec::from_iter(sites.iter().map(|site| site.to));
        sites.sort_by_cached_key(|site| site.length + rng.below(SCATTER));
        let sites = Vec::from_iter(sites.iter().map(|site| site.to));

        let kept = streets.fixtures.len();
        if let Some(tuning) = &tuning.streets {
            let mut surveyor = Surveyor {
                streets: &mut streets,
                tuning,
                rows: rows.clone(),
                start,
                room: (cells.len() - FLAGS).min(cells.len() / COVERED),
                rng: &mut rng,
            };
            match works {
                Works::Debut(feature) => surveyor.lay(feature, tuning.alone, &sites),
                Works::Mixed(kinds) => {
                    // A railway needs a whole row to itself, so it has the first choice.
                    let mut kinds = Feature::ALL[..kinds].to_vec();
                    surveyor.rng.shuffle(&mut kinds);
                    kinds.sort_by_key(|&feature| feature != Feature::Crossing);
                    kinds
                        .into_iter()
                        .for_each(|feature| surveyor.lay(feature, tuning.mixed, &sites));
                }
            }
        }
        let exits = streets.fixtures[kept..].iter().map(|fixture| fixture.exit);
        let is_marked = streets.maze.table_of(&streets.maze.marks().flags);
        let marked = cells.iter().copied().filter(|&cell| is_marked[streets.maze.index(cell)]);
        let prizes = exits.chain(marked).collect();
        Self { streets, rows, start, cells, prizes, rng }
    }

    fn is_plain(&self, cell: Cell) -> bool {
        self.streets.fixture_at(cell).is_none()
    }

    /// Ten flags in a trail from the start, each about `spacing` cells on from the last.
    pub fn plant_flags(&mut self, spacing: u32) -> [Flag; FLAGS] {
        let mut trail = vec![self.start];
        let flags = std::array::from_fn(|_| {
            let cell = self.next_flag(&trail, spacing);
            trail.push(cell);
            Flag { cell, kind: FlagKind::Plain }
        });
        self.cells.retain(|cell| !trail.contains(cell));
        flags
    }

    fn next_flag(&mut self, trail: &[Cell], spacing: u32) -> Cell {
        let loneliness =
            |cell: Cell| trail.iter().map(|flag| flag.steps_to(cell)).min().unwrap_or(0);
        let mut near = self.streets.explore(trail[trail.len() - 1], SIZE);
        near.retain(|link| {
            self.rows.contains(&link.to.y) && self.is_plain(link.to) && loneliness(link.to) > 0
        });
        // A prize must be about as far as any flag, or a turn with fixtures would be an easier one.
        let is_prize = |link: &&Link| {
            self.prizes.contains(&link.to)
                && loneliness(link.to) > spacing / 2
                && link.length >= spacing * 3 / 4
        };
        if let Some(prize) = near
            .iter()
            .find(is_prize)
            .filter(|prize| prize.length <= spacing + spacing / 4 + PRIZE_REACH)
        {
            return prize.to;
        }
        // Otherwise it goes on toward the next prize, and away from where it has been.
        let goal = near.iter().find(is_prize).map(|prize| prize.to);
        self.rng.shuffle(&mut near);
        let flaws = |link: &&Link| {
            let detour = goal.map_or(0, |goal| goal.steps_to(link.to));
            link.length.abs_diff(spacing) * 2
                + spacing.saturating_sub(loneliness(link.to)) * 2
                + detour
        };
        // In a cramped maze it takes any plain cell that is left.
        let spare = || {
            self.cells.iter().copied().find(|&cell| !trail.contains(&cell) && self.is_plain(cell))
        };
        near.iter()
            .min_by_key(flaws)
            .map(|link| link.to)
            .or_else(spare)
            .expect("a district has room for the flags")
    }

    /// Places for up to `count` sleeping cars: on straights, and on the way from flag to flag.
    pub fn park_sleepers(&self, flags: &[Flag], count: u8) -> Vec<Car> {
        let is_kerb = |&cell: &Cell| {
            let exits = self.streets.maze.exits(cell);
            self.is_plain(cell) && exits.into_iter().all(|way| exits.contains(way.back()))
        };
        let between = |[from, to]: [Cell; 2]| {
            let [out, back] = [from, to].map(|end| self.streets.explore(end, SIZE / 4));
            let length = |cell: Cell| Some(back.iter().find(|link| link.to == cell)?.length);
            let kerbs =
                out.iter().filter(|link| self.cells.contains(&link.to) && is_kerb(&link.to));
            let ways = kerbs.filter_map(|link| Some((link.length, length(link.to)?, link.to)));
            ways.min_by_key(|&(out, back, _)| (out + back, out.abs_diff(back)))
                .map(|(.., cell)| cell)
        };
        let places = flags.array_windows().filter_map(|[from, to]| between([from.cell, to.cell]));
        spaced(places.collect(), 2, count.into())
            .into_iter()
            .map(|cell| self.car_in(cell))
            .collect()
    }

    /// Plain cells all over the district, the marked starts of red cars first.
    pub fn depots(&mut self) -> Vec<Car> {
        let mut cells = self.cells.clone();
        self.rng.shuffle(&mut cells);
        cells.retain(|&cell| self.is_plain(cell));
        cells.sort_by_key(|cell| !self.streets.maze.marks().red_cars.contains(cell));
        let mut depots = spaced(cells, DEPOT_SPACING, DEPOTS);
        if depots.is_empty() {
            depots.push(self.start);
        }
        depots.into_iter().map(|cell| self.car_in(cell)).collect()
    }

    /// A car in a cell that points along the road, toward the start if it can.
    fn car_in(&self, cell: Cell) -> Car {
        let way =
            self.streets.roads.exits(cell).min_by_key(|&way| cell.toward(way).steps_to(self.start));
        Car::new(cell, way.expect("a road has a way out"))
    }
}
