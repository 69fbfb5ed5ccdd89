//! Lays out a round: its maze, and its cars, flags and rocks, from the marks or else the seed.

use std::sync::Arc;

use norimono_sim::{Rng, Work};

use crate::district::District;
use crate::grid::Ways;
use crate::search::{UNREACHABLE, distances_until};
use crate::site::Site;
use crate::streets::{Link, Streets};
use crate::{
    Car, Cell, Direction, FLAGS, Feature, Fixture, Flag, Level, MAX_PLAYERS, MAX_RED_CARS, Maze,
    Tuning, work,
};

/// All of a round that doesn't move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub level: Arc<Level>,
    /// This round's place among the level's mazes.
    maze: u8,
    pub round: u32,
    /// Each seat's mark. The round is laid out the same for any number of players.
    pub starts: [Car; MAX_PLAYERS],
    /// Nearest to the players first. In a rush they are the sleepers.
    pub red_starts: Vec<Car>,
    pub flags: [Flag; FLAGS],
    /// In order, for searching.
    pub rocks: Vec<Cell>,
    /// Microlitres burnt in a tick.
    pub burn_rate: u32,
    /// The town of a mode that is played against the clock, in place of the level's maze.
    pub streets: Option<Streets>,
    /// Where cars come back onto the road in such a mode.
    pub depots: Vec<Car>,
}

impl Course {
    /// The same seed lays a round out the same way, however the rounds before it were played.
    pub fn lay_out(level: Arc<Level>, tuning: &Tuning, round: u32, seed: u64) -> Self {
        let number = (round - 1) as usize % level.mazes().len();
        let maze = &level.mazes()[number];
        let mut site = Site::new(maze, tuning, Rng::new(seed, round.into()));
        let flags = site.plant_flags(tuning.bonus_flags);
        let mut spare = site.spare_cells(&flags);

        let red_starts = if tuning.is_challenge(round) {
            let bays = spare.split_off(spare.len().saturating_sub(MAX_RED_CARS));
            bays.into_iter().cycle().take(MAX_RED_CARS).map(|bay| site.face_start(bay)).collect()
        } else {
            let chases_before = (1..round.min(100)).filter(|&r| !tuning.is_challenge(r)).count();
            let first = usize::from(tuning.reds.first).max(maze.marks().red_cars.len());
            site.place_red_cars((first + chases_before).min(MAX_RED_CARS))
        };

        let mut rocks = site.rocks.to_vec();
        if let Some(tuning) = tuning.rocks {
            let first = if rocks.is_empty() { tuning.first.into() } else { 0 };
            let count = (first + (round - 1) * u32::from(tuning.gain)).min(tuning.most.into());
            spare.retain(|&cell| red_starts.iter().all(|red: &Car| red.from != cell));
            rocks.extend(spare.into_iter().take(count as usize));
        }
        rocks.sort();

        let starts = site.place_players(&flags, &rocks, &red_starts);
        let route = || nearest_first_route(maze, site.start.from, &flags, &rocks);
        let burn_rate = tuning.fuel.map_or(0, |fuel| fuel.burn_rate(route(), tuning.speed));
        Self {
            level,
            maze: number as u8,
            round,
            starts,
            red_starts,
            flags,
            rocks,
            burn_rate,
            streets: None,
            depots: Vec::new(),
        }
    }

    /// A round against the clock, in a district whose flags are still to be planted.
    pub fn of_district(
        level: Arc<Level>,
        mut district: District,
        round: u32,
        starts: [Car; MAX_PLAYERS],
        tuning: &Tuning,
    ) -> Self {
        let flags = district.plant_flags(tuning.timed.map_or(0, |timed| timed.flag_spacing));
        Self {
            level,
            maze: 0,
            round,
            starts,
            red_starts: tuning
                .rush
                .map_or_else(Vec::new, |rush| district.park_sleepers(&flags, rush.sleepers)),
            flags,
            rocks: Vec::new(),
            burn_rate: 0,
            depots: district.depots(),
            streets: Some(district.streets),
        }
    }

    pub fn maze(&self) -> &Maze {
        self.streets
            .as_ref()
            .map_or_else(|| &self.level.mazes()[usize::from(self.maze)], |streets| &streets.maze)
    }

    /// The maze as cars may drive it: with no way against a one-way road.
    pub fn roads(&self) -> &Maze {
        self.streets.as_ref().map_or_else(|| self.maze(), |streets| &streets.roads)
    }

    /// The fixture that covers a cell, if it is of this kind.
    pub fn find(&self, feature: Feature, cell: Cell) -> Option<&Fixture> {
        self.streets.as_ref()?.find(feature, cell)
    }

    /// The ways that a car may leave a cell, having come in with this heading.
    pub fn ways(&self, cell: Cell, heading: Direction, can_leap: bool) -> Ways {
        self.streets.as_ref().map_or_else(
            || self.maze().exits(cell),
            |streets| streets.ways(cell, heading, can_leap),
        )
    }

    /// Where a blue car that leaves a cell this way next has a choice, if it may leave so.
    pub fn link(&self, from: Cell, way: Direction) -> Option<Link> {
        match &self.streets {
            Some(streets) => streets.link(from, way, true),
            None => self
                .maze()
                .exits(from)
                .contains(way)
                .then(|| Link { to: from.toward(way), length: 1 }),
        }
    }

    /// Whether a car is on a one-way road, or half on it.
    pub fn is_one_way(&self, car: Car) -> bool {
        [car.from, car.next_centre()]
            .into_iter()
            .any(|cell| self.find(Feature::OneWay, cell).is_some())
    }

    /// What it cost to lay out.
    pub fn work(&self) -> Work {
        let fixed = if self.streets.is_some() { work::DISTRICT } else { work::ROUND };
        fixed + self.maze().area() as Work * work::LAID_OUT_CELL
    }

    /// How many rounds have made the game harder. It is capped, so that no product overflows.
    pub fn rounds_before(&self) -> u32 {
        (self.round - 1).min(1000)
    }

    pub fn has_rock(&self, cell: Cell) -> bool {
        // Most rounds have so few that looking at each is quicker.
        if self.rocks.len() <= 32 {
            self.rocks.contains(&cell)
        } else {
            self.rocks.binary_search(&cell).is_ok()
        }
    }

    /// The bit of the flag that was planted in a cell, or 0.
    pub fn flag_at(&self, cell: Cell) -> u16 {
        self.flags.iter().position(|flag| flag.cell == cell).map_or(0, |number| 1 << number)
    }
}

/// The length, in cells, of the route that always goes to the nearest flag next.
fn nearest_first_route(maze: &Maze, mut at: Cell, flags: &[Flag], rocks: &[Cell]) -> u32 {
    let (mut left, mut length) = (Vec::from_iter(flags.iter().map(|flag| flag.cell)), 0);
    while !left.is_empty() {
        let mut unfound = left.iter().map(|&flag| maze.index(flag)).peekable();
        let table = distances_until(maze, at, rocks, |table| {
            while unfound.next_if(|&flag| table[flag] != UNREACHABLE).is_some() {}
            unfound.peek().is_none()
        });
        left.sort_by_key(|&flag| table[maze.index(flag)]);
        at = left.remove(0);
        length += table[maze.index(at)];
    }
    length
}
