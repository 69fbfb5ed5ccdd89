//! The game's state. Each kind of thing that it holds has a file beside this one.

pub(crate) mod contest;
pub(crate) mod flag;
pub(crate) mod phase;
pub(crate) mod player;
pub(crate) mod puff;
pub(crate) mod red_car;
pub(crate) mod stick;
pub(crate) mod tank;

use std::sync::Arc;

use norimono_sim::{Rng, Ticks, Work};

use self::flag::Ladder;
use crate::course::Course;
use crate::search::Pathfinder;
use crate::{
    Car, Cell, Fixture, MAX_SEATS, MatchState, Maze, Phase, Player, Puff, RedCar, RushState, Tuning,
};

/// A maze chase in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Rally {
    pub(crate) tuning: Tuning,
    pub(crate) seed: u64,
    pub(crate) rng: Rng,
    pub(crate) course: Arc<Course>,
    pub(crate) phase: Phase,
    /// Ticks driven since the cars were last lined up.
    pub(crate) clock: Ticks,
    pub(crate) players: Vec<Player>,
    pub(crate) reds: Vec<RedCar>,
    pub(crate) smoke: Vec<Puff>,
    /// One bit for each of the course's flags that still stands.
    pub(crate) standing: u16,
    pub(crate) ladder: Ladder,
    pub(crate) score: i64,
    /// Each seat's part of the score: the flags that it took, and its fuel.
    pub(crate) shares: [i64; MAX_SEATS],
    pub(crate) rush: Option<RushState>,
    pub(crate) versus: Option<MatchState>,
    pub(crate) lives: u8,
    pub(crate) tally: Tally,
    pub(crate) pathfinder: Pathfinder,
    pub(crate) work: Work,
}

/// Counts over the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Flags taken.
    pub flags: u32,
    /// Rounds cleared.
    pub rounds_cleared: u32,
    /// Players' crashes. In a team, not every one costs a life.
    pub deaths: u32,
}

impl Rally {
    /// This round's number, from 1.
    pub fn round(&self) -> u32 {
        self.course.round
    }

    /// Whether this round is a challenge stage.
    pub fn is_challenge(&self) -> bool {
        self.tuning.is_challenge(self.round())
    }

    /// Whether the game has more than one round.
    pub fn has_rounds(&self) -> bool {
        self.tuning.last_round != Some(1)
    }

    /// This round's maze.
    pub fn maze(&self) -> &Maze {
        self.course.maze()
    }

    /// This round's rocks.
    pub fn rocks(&self) -> &[Cell] {
        &self.course.rocks
    }

    /// What part of the round this is.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The blue cars: one for each seat, or in a match only the one whose turn it is.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The red cars, in the same order throughout a round.
    pub fn red_cars(&self) -> &[RedCar] {
        &self.reds
    }

    /// Every car that is on the road: the blue ones, then the red ones.
    pub fn cars(&self) -> impl Iterator<Item = Car> {
        let reds = self.reds.iter().filter(|red| !red.is_away());
        self.players.iter().map(|player| player.car).chain(reds.map(|red| red.car))
    }

    /// The blue car that a seat drives, if it is in one.
    pub fn blue_car(&self, seat: usize) -> Option<&Player> {
        self.players.iter().find(|player| usize::from(player.seat) == seat)
    }

    /// The place among the red cars of the one that a seat drives, if it is in one.
    pub fn red_car_of(&self, seat: usize) -> Option<usize> {
        self.reds
            .iter()
            .position(|red| red.pilot.is_some_and(|pilot| usize::from(pilot.seat) == seat))
    }

    /// The car that a seat drives, of either colour.
    pub fn car_of(&self, seat: usize) -> Car {
        self.red_car_of(seat).map_or_else(
            || self.blue_car(seat).unwrap_or(&self.players[0]).car,
            |red| self.reds[red].car,
        )
    }

    /// The things in the streets.
    pub fn fixtures(&self) -> &[Fixture] {
        self.course.streets.as_ref().map_or(&[], |streets| &streets.fixtures)
    }

    /// The one that covers a cell of the maze.
    pub fn fixture_at(&self, cell: Cell) -> Option<&Fixture> {
        self.course.streets.as_ref()?.fixture_at(cell)
    }

    /// How a rush stands, if this is one.
    pub fn rush(&self) -> Option<&RushState> {
        self.rush.as_ref()
    }

    /// How a match stands, if this is one.
    pub fn versus(&self) -> Option<&MatchState> {
        self.versus.as_ref()
    }

    /// Ticks left of a rush, or of a match's turn.
    pub fn time_left(&self) -> Option<Ticks> {
        self.tuning.timed.map(|timed| timed.limit.saturating_sub(self.clock))
    }

    /// A seat's own points.
    pub fn points_of(&self, seat: usize) -> i64 {
        self.shares[seat]
    }

    /// The counts so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The smoke on the roads.
    pub fn smoke(&self) -> &[Puff] {
        &self.smoke
    }

    /// Lives left, the one being played included. The players share them.
    pub fn lives(&self) -> u8 {
        self.lives
    }
}
