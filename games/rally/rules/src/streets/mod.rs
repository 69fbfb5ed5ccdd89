//! A maze with things in its streets, and where a car can get to in it.

pub(crate) mod fixture;
pub(crate) mod survey;

use crate::grid::Ways;
use crate::search::Visited;
use crate::{Cell, Direction, Feature, Fixture, Maze};

/// A maze and its fixtures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Streets {
    pub maze: Maze,
    /// The same without the exits that lead against a one-way road.
    pub roads: Maze,
    pub fixtures: Vec<Fixture>,
    /// For each cell, the place in `fixtures` of the one that covers it.
    covers: Vec<Option<u8>>,
}

/// A stretch that a car drives with no choice on the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub to: Cell,
    /// In cells.
    pub length: u32,
}

impl Streets {
    pub fn new(maze: Maze) -> Self {
        Self { roads: maze.clone(), covers: vec![None; maze.area()], maze, fixtures: Vec::new() }
    }

    pub fn add(&mut self, fixture: Fixture) {
        self.fixtures.push(fixture);
        self.mark_last(true);
    }

    pub fn remove_last(&mut self) {
        self.mark_last(false);
        self.fixtures.pop();
    }

    fn mark_last(&mut self, is_there: bool) {
        let Some(fixture) = self.fixtures.last() else { return };
        for &cell in &fixture.cells {
            self.covers[self.maze.index(cell)] = is_there.then_some(self.fixtures.len() as u8 - 1);
        }
        if fixture.feature == Feature::OneWay {
            for &cell in fixture.cells.iter().chain([&fixture.exit]) {
                self.roads.set_exit(cell, fixture.way.back(), !is_there);
            }
        }
    }

    pub fn fixture_at(&self, cell: Cell) -> Option<&Fixture> {
        self.covers[self.maze.index(cell)].map(|number| &self.fixtures[usize::from(number)])
    }

    /// The fixture that covers a cell, if it is of this kind.
    pub fn find(&self, feature: Feature, cell: Cell) -> Option<&Fixture> {
        self.fixture_at(cell).filter(|fixture| fixture.feature == feature)
    }

    /// Whether a car that comes into a cell this way must go straight on.
    pub fn slides(&self, cell: Cell, heading: Direction) -> bool {
        self.find(Feature::Ice, cell).is_some() && self.roads.exits(cell).contains(heading)
    }

    /// The ways that a car may leave a cell, having come in with this heading.
    pub fn ways(&self, cell: Cell, heading: Direction, can_leap: bool) -> Ways {
        let exits = self.roads.exits(cell);
        // Only a car in the air is off the road.
        if exits == Ways::NONE || self.slides(cell, heading) {
            return Ways::NONE.with(heading);
        }
        self.find(Feature::Ramp, cell)
            .filter(|_| can_leap)
            .map_or(exits, |ramp| exits.with(ramp.way))
    }

    /// Where a car that leaves a cell this way next has a choice, if it may leave so.
    pub fn link(&self, from: Cell, way: Direction, can_leap: bool) -> Option<Link> {
        if !self.roads.exits(from).contains(way) {
            let ramp = self.find(Feature::Ramp, from).filter(|ramp| can_leap && ramp.way == way)?;
            return Some(Link { to: ramp.exit, length: from.steps_to(ramp.exit) });
        }
        let mut link = Link { to: from.toward(way), length: 1 };
        while self.slides(link.to, way) {
            link = Link { to: link.to.toward(way), length: link.length + 1 };
        }
        Some(link)
    }

    /// About the `most` nearest cells that any car can drive to, each with the length of a way there.
    pub fn explore(&self, from: Cell, most: usize) -> Vec<Link> {
        let (mut visited, mut done) = (Visited::default(), 0);
        visited.wipe(&self.maze);
        visited.insert(self.maze.index(from));
        let mut found = vec![Link { to: from, length: 0 }];
        while let Some(&Link { to: cell, length }) = found.get(done)
            && found.len() < most
        {
            done += 1;
            for link in Direction::ALL.into_iter().filter_map(|way| self.link(cell, way, false)) {
                if visited.insert(self.maze.index(link.to)) {
                    found.push(Link { length: length + link.length, ..link });
                }
            }
        }
        found
    }
}
