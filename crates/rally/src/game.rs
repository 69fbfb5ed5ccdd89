//! The game's state, and the order in which the rules apply to it.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Measure, Mode, Options, Outcome, Rng, Setup, SetupError, Stats, Ticks,
};

use crate::course::Course;
use crate::flags::Ladder;
use crate::search::Pathfinder;
use crate::{Cell, Driver, Event, Level, Maze, Phase, Player, Puff, RedCar, Tuning, level};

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
    pub(crate) lives: u8,
    pub(crate) tally: Tally,
    pub(crate) pathfinder: Pathfinder,
}

/// Counts over the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub flags: u32,
    pub rounds_cleared: u32,
    pub deaths: u32,
}

impl Game for Rally {
    const NAME: &'static str = "rally";
    const MODES: &'static [Mode] = &[
        Mode::new("arcade", Measure::Points, level::ALL).players(2),
        Mode::new("classic", Measure::Points, level::DRAWN).without_difficulty(),
    ];

    type Level = Level;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Driver;

    fn level(options: &Options) -> Result<Arc<Level>, SetupError> {
        Level::built_in(&options.level, options.seed).map(Arc::new)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        match options.mode.as_str() {
            "arcade" => Ok(Tuning::arcade(options.difficulty)),
            "classic" => Ok(Tuning::CLASSIC),
            other => Err(SetupError::unknown("mode", other, Self::MODES.iter().map(|m| m.name))),
        }
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.level.check()?;
        setup.tuning.check()
    }

    fn new(setup: &Setup<Self>) -> Self {
        let (tuning, seed) = (setup.tuning, setup.options.seed);
        let course = Course::lay_out(setup.level.clone(), &tuning, 1, seed);
        let mut game = Self {
            tuning,
            seed,
            rng: Rng::new(seed, 0),
            phase: Phase::Driving,
            clock: 0,
            players: vec![Player::new(course.starts[0], &tuning); setup.options.players.into()],
            course: Arc::new(course),
            reds: Vec::new(),
            smoke: Vec::new(),
            standing: crate::flags::ALL_STANDING,
            ladder: Ladder::default(),
            score: 0,
            lives: tuning.lives,
            tally: Tally::default(),
            pathfinder: Pathfinder::default(),
        };
        game.line_up();
        game
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        if self.phase != Phase::Driving {
            return self.wait_out_pause(events);
        }
        self.clock += 1;
        self.fade_smoke();
        self.drive_players(seats);
        self.lay_smoke(seats, events);
        self.burn_fuel(events);
        self.chase(events);
        self.collect_flags(events);
        self.resolve_crashes(events);
        self.judge_round(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn stats(&self) -> Stats {
        Stats::default()
            .with("flags", self.tally.flags)
            .with("rounds_cleared", self.tally.rounds_cleared)
            .with("deaths", self.tally.deaths)
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for steps in self.players.iter().map(|player| player.car.steps()) {
            checksum.integer(steps.x);
            checksum.integer(steps.y);
        }
    }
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

    /// The blue cars, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The red cars, in the same order throughout a round.
    pub fn red_cars(&self) -> &[RedCar] {
        &self.reds
    }

    /// The smoke on the roads.
    pub fn smoke(&self) -> &[Puff] {
        &self.smoke
    }

    /// Lives left, the one being played included. Two players share them.
    pub fn lives(&self) -> u8 {
        self.lives
    }
}
