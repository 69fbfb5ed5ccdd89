//! Finds places for ice, one-way roads, railways, tunnels and ramps, in any maze.
//!
//! A kind that has no place in a maze is left out. None ever cuts a road off: ice and one-way roads
//! stay only where their ends can still be reached from each other.

use std::iter::successors;
use std::ops::RangeInclusive;

use norimono_sim::Rng;

use super::Streets;
use crate::tuning::streets::Roadworks;
use crate::{Cell, Direction, Feature, Fixture};

/// The cells of a one-way road or a tunnel.
const STREET: RangeInclusive<usize> = 3..=9;
/// The least distance between two fixtures of a kind, and from the start to any, in cells.
const SPACING: u32 = 6;
const CLEAR_OF_START: u32 = 3;
/// How many cells are searched for the way round a fixture. A longer detour is no fun.
const DETOUR: usize = 400;
/// How many places may fail that search before a kind is given up.
const MOST_FAILURES: usize = 12;

pub(crate) struct Surveyor<'a> {
    pub streets: &'a mut Streets,
    pub tuning: &'a Roadworks,
    /// The rows that may be built on.
    pub rows: RangeInclusive<u16>,
    /// Where the players come from.
    pub start: Cell,
    /// How many more cells may be covered.
    pub room: usize,
    pub rng: &'a mut Rng,
}

impl Surveyor<'_> {
    /// Lays up to `count` of a kind, each on the first of the `sites` that suits it.
    pub fn lay(&mut self, feature: Feature, count: u8, sites: &[Cell]) {
        let mut left = if feature == Feature::Crossing { count.min(1) } else { count };
        let (mut sites, mut failures) = (sites.to_vec(), 0);
        if feature == Feature::Crossing {
            // It looks and drives best with a block on each side, and no street alongside.
            sites.sort_by_cached_key(|site| {
                [site.y.wrapping_sub(1), site.y + 1]
                    .iter()
                    .any(|&row| self.crossings(row).is_none())
            });
        }
        for site in sites {
            if left == 0 || failures == MOST_FAILURES {
                return;
            }
            let Some(fixture) = self.draft(feature, site).filter(|it| self.has_room(it)) else {
                continue;
            };
            let (mouths, size) = (fixture.mouths.clone(), fixture.cells.len());
            self.streets.add(fixture);
            if matches!(feature, Feature::Ice | Feature::OneWay) && !self.are_joined(&mouths) {
                self.streets.remove_last();
                failures += 1;
            } else {
                (left, self.room) = (left - 1, self.room - size);
            }
        }
    }

    fn draft(&mut self, feature: Feature, site: Cell) -> Option<Fixture> {
        let way = Direction::ALL[self.rng.below(4) as usize];
        let mut ways = [way, way.right(), way.back(), way.left()].into_iter();
        match feature {
            Feature::Ice => self.ice(site),
            Feature::OneWay | Feature::Tunnel => {
                ways.find_map(|way| self.street(feature, site, way))
            }
            Feature::Crossing => self.railway(site),
            Feature::Ramp => ways.find_map(|way| self.ramp(site, way)),
        }
    }

    /// Whether a cell's only exits are this way and back.
    fn is_straight(&self, cell: Cell, way: Direction) -> bool {
        let exits = self.streets.maze.exits(cell);
        exits.len() == 2 && exits.contains(way) && exits.contains(way.back())
    }

    /// The straight cells, with no side road, that follow a cell.
    fn run(&self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let is_open = self.streets.maze.exits(from).contains(way);
        beyond(from, way).take_while(move |&cell| is_open && self.is_straight(cell, way))
    }

    fn ice(&self, junction: Cell) -> Option<Fixture> {
        let exits = self.streets.maze.exits(junction);
        let way = Direction::ALL
            .into_iter()
            .find(|&way| exits.len() > 2 && exits.contains(way) && exits.contains(way.back()))?;
        let (mut cells, mut mouths) = (vec![junction], Vec::new());
        for arm in exits {
            let reach = self.run(junction, arm).take(self.tuning.ice_reach.into()).count();
            cells.extend(beyond(junction, arm).take(reach));
            mouths.extend(beyond(junction, arm).nth(reach));
        }
        let exit = beyond(junction, way).find(|cell| mouths.contains(cell))?;
        Some(Fixture { feature: Feature::Ice, cells, way, exit, mouths })
    }

    /// The whole of the street that leaves a junction or a corner this way.
    fn street(&self, feature: Feature, from: Cell, way: Direction) -> Option<Fixture> {
        let cells = Vec::from_iter(self.run(from, way).take(STREET.end() + 1));
        let exit = cells.last()?.toward(way);
        // A one-way road that began round a corner would make a dead end of the street before it.
        let least_exits = if feature == Feature::OneWay { 3 } else { 2 };
        let is_end = |cell| {
            !self.is_straight(cell, way) && self.streets.maze.exits(cell).len() >= least_exits
        };
        (STREET.contains(&cells.len()) && is_end(from) && is_end(exit)).then(|| Fixture {
            feature,
            cells,
            way,
            exit,
            mouths: vec![from, exit],
        })
    }

    /// The road cells of a row, if every one is a street that crosses it squarely.
    fn crossings(&self, row: u16) -> Option<Vec<Cell>> {
        let maze = &self.streets.maze;
        let roads =
            (0..maze.width() as u16).map(|x| Cell::new(x, row)).filter(|&cell| maze.is_road(cell));
        roads.map(|cell| self.is_straight(cell, Direction::Up).then_some(cell)).collect()
    }

    /// A line along the site's row.
    fn railway(&mut self, site: Cell) -> Option<Fixture> {
        if site.y.abs_diff(self.start.y) < CLEAR_OF_START as u16 {
            return None;
        }
        let cells = self.crossings(site.y)?;
        let exit = site.toward(if site.y < self.start.y { Direction::Up } else { Direction::Down });
        let way = if self.rng.chance(0.5) { Direction::Right } else { Direction::Left };
        Some(Fixture { feature: Feature::Crossing, cells, way, exit, mouths: vec![exit] })
    }

    /// A ramp where a road ends at a block, with a road to land on beyond it.
    fn ramp(&self, site: Cell, way: Direction) -> Option<Fixture> {
        let maze = &self.streets.maze;
        let exits = maze.exits(site);
        if exits.contains(way) || !exits.contains(way.back()) {
            return None;
        }
        let exit = beyond(site, way)
            .take(self.tuning.longest_leap.into())
            .find(|&cell| maze.is_road(cell))?;
        Some(Fixture { feature: Feature::Ramp, cells: vec![site], way, exit, mouths: vec![exit] })
    }

    fn has_room(&self, fixture: &Fixture) -> bool {
        let is_free =
            |&cell: &Cell| self.rows.contains(&cell.y) && self.streets.fixture_at(cell).is_none();
        let is_apart = |other: &Fixture| {
            let is_spaced = other.feature != fixture.feature
                || other.cells[0].steps_to(fixture.cells[0]) >= SPACING;
            is_spaced && !other.mouths.iter().any(|mouth| fixture.cells.contains(mouth))
        };
        fixture.cells.len() <= self.room
            && fixture.cells.iter().chain(&fixture.mouths).all(is_free)
            && fixture.cells.iter().all(|cell| cell.steps_to(self.start) >= CLEAR_OF_START)
            && self.streets.fixtures.iter().all(is_apart)
    }

    /// Whether each of these cells leads to the next, and the last to the first.
    fn are_joined(&self, cells: &[Cell]) -> bool {
        let mut pairs = cells.iter().zip(cells.iter().cycle().skip(1));
        pairs
            .all(|(&from, &to)| self.streets.explore(from, DETOUR).iter().any(|link| link.to == to))
    }
}

/// The cells in a line from a cell, without it.
fn beyond(from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    successors(Some(from.toward(way)), move |cell| Some(cell.toward(way)))
}
