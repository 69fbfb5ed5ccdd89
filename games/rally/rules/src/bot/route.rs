//! How much driving is left, from any cell and with any flags standing.

use std::sync::Arc;

use crate::course::Course;
use crate::search::{UNREACHABLE, distances};
use crate::state::flag;
use crate::{Car, Direction, FLAGS, Rally};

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
            for (row, steps) in to_flags.iter_mut().zip(distances(maze, flag.cell, &closed)) {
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
        let cost = |&way: &Direction| {
            let next = maze.index(here.toward(way));
            (self.is_blocked(next), self.steps_left(next, wanted), way == car.heading.back())
        };
        maze.exits(here).min_by_key(cost).unwrap_or(car.heading)
    }
}
