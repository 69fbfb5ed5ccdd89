//! How much driving is left, from any cell and with any flags standing.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::course::Course;
use crate::search::{UNREACHABLE, distances};
use crate::state::flag;
use crate::streets::Streets;
use crate::{Car, Cell, Direction, FLAGS, Feature, Rally};

/// A bot's map of one round.
#[derive(Clone, Debug)]
pub(super) struct Route {
    course: Arc<Course>,
    /// For each cell, the steps to each flag.
    to_flags: Vec<[u32; FLAGS]>,
    /// For each set of flags and each flag in it, the steps of the shortest tour that starts at
    /// that flag and takes in the rest. All zero for a bot that doesn't plan.
    tours: Vec<[u32; FLAGS]>,
}

impl Route {
    pub fn new(game: &Rally, plans_tour: bool) -> Self {
        let (course, maze) = (game.course.clone(), game.maze());
        let mut closed = course.rocks.clone();
        if game.is_challenge() {
            closed.extend(course.red_starts.iter().map(|parked| parked.from));
        }
        let mut to_flags = vec![[0; FLAGS]; maze.area()];
        for (number, flag) in course.flags.iter().enumerate() {
            let table = course.streets.as_ref().map_or_else(
                || distances(maze, flag.cell, &closed),
                |streets| steps_to(streets, flag.cell),
            );
            for (row, steps) in to_flags.iter_mut().zip(table) {
                row[number] = steps;
            }
        }
        let mut route = Self { course, to_flags, tours: vec![[0; FLAGS]; 1 << FLAGS] };
        // Held and Karp's method: each tour is one step to a shorter tour, which is known.
        for set in (1..=flag::ALL_STANDING).filter(|_| plans_tour) {
            for first in flag::numbers(set) {
                let at = maze.index(route.course.flags[first].cell);
                route.tours[usize::from(set)][first] = route.steps_left(at, set & !(1 << first));
            }
        }
        route
    }

    pub fn is_for(&self, game: &Rally) -> bool {
        Arc::ptr_eq(&self.course, &game.course)
    }

    /// The steps from a cell to each flag.
    pub fn distances(&self, cell: usize) -> &[u32; FLAGS] {
        &self.to_flags[cell]
    }

    /// Whether a cell holds a rock or a challenge stage's parked car.
    pub fn is_blocked(&self, cell: usize) -> bool {
        self.to_flags[cell][0] == UNREACHABLE
    }

    /// The steps from a cell through all the `wanted` flags, or without a plan to the nearest.
    pub fn steps_left(&self, cell: usize, wanted: u16) -> u32 {
        let (to_flag, tour) = (&self.to_flags[cell], &self.tours[usize::from(wanted)]);
        flag::numbers(wanted).map(|flag| to_flag[flag] + tour[flag]).min().unwrap_or(0)
    }

    /// The way to go from a car's next centre, were there no red cars.
    pub fn best_way(&self, game: &Rally, car: Car, wanted: u16) -> Direction {
        let (maze, here) = (game.maze(), car.next_centre());
        let cost = |way: Direction| {
            let link = game.course.link(here, way)?;
            let next = maze.index(link.to);
            Some((
                (
                    self.is_blocked(next),
                    link.length + self.steps_left(next, wanted),
                    way == car.heading.back(),
                ),
                way,
            ))
        };
        Direction::ALL
            .into_iter()
            .filter_map(cost)
            .min_by_key(|&(cost, _)| cost)
            .map_or(car.heading, |(_, way)| way)
    }
}

/// Steps from every cell to `goal`, where a way there need not be a way back. Links differ in
/// length, so a cell is looked at again when a shorter way to it turns up (Bellman-Ford with a queue).
fn steps_to(streets: &Streets, goal: Cell) -> Vec<u32> {
    let (maze, mut queue) = (&streets.maze, VecDeque::from([goal]));
    let ramps = Vec::from_iter(streets.fixtures.iter().filter(|it| it.feature == Feature::Ramp));
    let mut table = vec![UNREACHABLE; maze.area()];
    table[maze.index(goal)] = 0;
    while let Some(cell) = queue.pop_front() {
        let mut offer = |from: Cell, way| {
            let Some(link) = streets.link(from, way, true).filter(|link| link.to == cell) else {
                return;
            };
            let steps = table[maze.index(cell)] + link.length;
            if steps < table[maze.index(from)] {
                table[maze.index(from)] = steps;
                queue.push_back(from);
            }
        };
        for outward in maze.exits(cell) {
            let mut from = cell.toward(outward);
            offer(from, outward.back());
            while streets.slides(from, outward) {
                from = from.toward(outward);
                offer(from, outward.back());
            }
        }
        ramps
            .iter()
            .filter(|ramp| ramp.exit == cell)
            .for_each(|ramp| offer(ramp.cells[0], ramp.way));
    }
    table
}
