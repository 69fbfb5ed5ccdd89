//! Tests of the rules, and the yard in which they set up each situation.

mod arcade;
mod classic;
mod mazes;
mod play;
mod pursuit;
mod rush;
mod streets;
mod team;
mod versus;
mod work;

use std::sync::Arc;

use glam::Vec2;
use norimono_sim::{Button, Controls, Game, Options, Setup, Ticks};

use crate::bot::press;
use crate::state::red_car::Condition;
use crate::{Car, Cell, Direction, Event, Maze, Phase, Rally, RedCar, Scenery, level};

/// A long straight that ends blind, two blocks to drive round, and a lane for the flags.
const YARD: &str = "\
..S.....................................
.####.####.#############################
.####.####.#############################
.####.####.#############################
...........#############################
.#######################################
........................................";

const NONE: Controls = Controls::NONE;
const FIRE: Controls = NONE.with(Button::Fire, true);

fn game_on(maze: Maze, options: Options) -> Rally {
    Rally::new(&Setup::on_level(options, Arc::new(maze.into())).unwrap())
}

/// A game in the yard as it starts.
fn yard_with(options: Options) -> Rally {
    game_on(level::drawn((YARD, Scenery::Garden)), options)
}

/// A game under way in the yard, with no red car or rock and the flags out of the way.
fn empty_yard(mode: &str) -> Rally {
    yard_with(Options::mode(mode)).emptied()
}

impl Rally {
    fn emptied(mut self) -> Self {
        let course = Arc::make_mut(&mut self.course);
        course.rocks.clear();
        for (x, flag) in (20..).zip(&mut course.flags) {
            flag.cell = Cell::new(x, 6);
        }
        self.reds.clear();
        self.phase = Phase::Driving;
        self
    }

    fn put_player(&mut self, x: u16, y: u16, heading: Direction) {
        self.players[0].car = Car::new(Cell::new(x, y), heading);
    }

    /// Adds a red car that is under way. The first tails, the second cuts off, and so on.
    fn put_red(&mut self, x: u16, y: u16, heading: Direction) {
        let mut red =
            RedCar::new(Car::new(Cell::new(x, y), heading), self.reds.len(), &self.tuning);
        red.condition = Condition::DRIVING;
        self.reds.push(red);
    }

    fn put_rock(&mut self, x: u16, y: u16) {
        Arc::make_mut(&mut self.course).rocks = vec![Cell::new(x, y)];
    }

    fn at(&self) -> Vec2 {
        self.players[0].car.position()
    }

    fn litres(&self) -> f32 {
        self.players[0].litres().unwrap()
    }

    /// Plays some ticks with the first player holding `controls`, and returns what happened.
    fn play(&mut self, ticks: Ticks, controls: Controls) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&[&[controls][..], &[NONE; 7]].concat()[..self.seats()], &mut events);
        }
        events
    }

    fn tap(&mut self, way: Direction) {
        self.play(1, press(way));
    }

    /// Plays with nothing pressed until `is_done`, and returns the ticks that it took.
    fn ticks_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Ticks {
        let done = (1..100_000).find(|_| {
            self.play(1, NONE);
            is_done(self)
        });
        done.expect("it never happened")
    }

    /// Drives over one of the round's flags, and returns the points that this brought.
    fn take_flag(&mut self, number: usize) -> i64 {
        let (before, cell) = (self.score, self.course.flags[number].cell);
        self.players[0].car = Car::new(cell, Direction::Right);
        self.play(1, NONE);
        self.score - before
    }

    /// Runs the first player into a red car.
    fn crash(&mut self) -> Vec<Event> {
        self.put_player(20, 0, Direction::Right);
        self.put_red(20, 0, Direction::Left);
        let events = self.play(1, NONE);
        self.reds.pop();
        events
    }
}
