//! The rule book: the modes, the start, and the order in which the rules apply in a tick.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Measure, Mode, Options, Outcome, Presets, Rng, SeatResult, Setup,
    SetupError, Stats, Work,
};

use crate::course::Course;
use crate::search::Pathfinder;
use crate::state::flag::{ALL_STANDING, Ladder};
use crate::{Driver, Event, Level, MAX_PLAYERS, Phase, Player, Rally, Tally, Tuning, level};

/// Each mode, the default first, with its tuning.
const PRESETS: Presets<Tuning, 2> = Presets::new([
    (Mode::new("arcade", Measure::Points, level::ALL).players(MAX_PLAYERS as u8), |options| {
        Ok(Tuning::arcade(options.difficulty))
    }),
    (Mode::new("classic", Measure::Points, level::DRAWN).without_difficulty(), |_| {
        Ok(Tuning::CLASSIC)
    }),
]);

impl Game for Rally {
    const NAME: &'static str = "rally";
    const MODES: &'static [Mode] = &PRESETS.modes;

    type Level = Level;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Driver;

    fn level(options: &Options) -> Result<Arc<Level>, SetupError> {
        Level::built_in(&options.level, options.seed).map(Arc::new)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.level.check()?;
        setup.tuning.check()
    }

    fn can_import(level: &Level) -> bool {
        level.mazes().len() == 1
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
            work: course.work(),
            course: Arc::new(course),
            reds: Vec::new(),
            smoke: Vec::new(),
            standing: ALL_STANDING,
            ladder: Ladder::default(),
            score: 0,
            shares: [0; MAX_PLAYERS],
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

    /// The players win or lose together, but each has earned a part of the score.
    fn seat_result(&self, seat: usize) -> SeatResult {
        let (own, all) = (self.shares[seat], &self.shares[..self.seats()]);
        SeatResult::new(SeatResult::place_among(&own, all), own)
    }

    fn stats(&self) -> Stats {
        Stats::default()
            .with("flags", self.tally.flags)
            .with("rounds_cleared", self.tally.rounds_cleared)
            .with("deaths", self.tally.deaths)
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for steps in self.players.iter().map(|player| player.car.steps()) {
            checksum.integer(steps.x);
            checksum.integer(steps.y);
        }
    }

    fn subject(event: &Event) -> u32 {
        event.subject()
    }

    fn is_decisive(event: &Event) -> bool {
        event.is_decisive()
    }

    fn withhold(&mut self, confirmed: &Self, _: &Self) {
        self.hide_news(confirmed);
    }
}
