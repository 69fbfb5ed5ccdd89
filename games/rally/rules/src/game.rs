//! The rule book: the start, and the order in which the rules apply in a tick.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Mode, Options, Outcome, Rng, SeatResult, Setup, SetupError, Stats,
    Work,
};

use crate::course::Course;
use crate::modes::PRESETS;
use crate::search::Pathfinder;
use crate::state::flag::{ALL_STANDING, Ladder};
use crate::{
    Driver, Event, Level, MAX_SEATS, MatchState, Phase, Player, Rally, Tally, Tuning, halves, rush,
    versus,
};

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
        setup.tuning.check(setup.options.players)?;
        setup.tuning.rush.map_or(Ok(()), |_| halves::check(&setup.level))?;
        setup.tuning.versus.map_or(Ok(()), |_| versus::check(&setup.level))
    }

    fn can_import(level: &Level) -> bool {
        level.mazes().len() == 1
    }

    fn new(setup: &Setup<Self>) -> Self {
        let (tuning, seed) = (setup.tuning, setup.options.seed);
        let (level, players) = (setup.level.clone(), setup.options.players);
        let versus = tuning.versus.map(|versus| versus::draw_lots(&versus, players, seed));
        let (course, rush) = if tuning.rush.is_some() {
            let (course, state) = rush::open(level, &tuning, players, seed);
            (course, Some(state))
        } else if versus.is_some() {
            (versus::lay_out(level, &tuning, 1, seed), None)
        } else {
            (Course::lay_out(level, &tuning, 1, seed), None)
        };
        let blue_cars = if versus.is_some() { 1 } else { players.into() };
        let mut game = Self {
            tuning,
            seed,
            rng: Rng::new(seed, 0),
            phase: Phase::Driving,
            clock: 0,
            players: vec![Player::new(0, course.starts[0], &tuning); blue_cars],
            work: course.work(),
            course: Arc::new(course),
            reds: Vec::new(),
            smoke: Vec::new(),
            standing: ALL_STANDING,
            ladder: Ladder::default(),
            score: 0,
            shares: [0; MAX_SEATS],
            rush,
            versus,
            lives: tuning.lives,
            tally: Tally::default(),
            pathfinder: Pathfinder::default(),
        };
        game.line_up();
        game
    }

    fn seats(&self) -> usize {
        self.versus.as_ref().map_or(self.players.len(), |state| state.order.len())
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        if self.phase != Phase::Driving {
            return self.wait_out_pause(events);
        }
        self.clock += 1;
        self.fade_smoke();
        self.mend_players(events);
        self.drive_players(seats, events);
        self.lay_smoke(seats, events);
        self.burn_fuel(events);
        self.gather_trains(events);
        self.read_pilots(seats, events);
        self.chase(events);
        self.collect_flags(events);
        self.resolve_crashes(events);
        match (&self.rush, &self.versus) {
            (Some(_), _) => self.judge_rush(events),
            (_, Some(_)) => self.judge_turn(events),
            _ => self.judge_round(events),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The players of a match are rivals, so its score is the best of theirs.
    fn score(&self) -> i64 {
        let best = |state: &MatchState| self.shares[..state.players.into()].iter().copied().max();
        self.versus.as_ref().and_then(best).unwrap_or(self.score)
    }

    /// Outside a match the players win or lose together, but each has earned a part of the score.
    fn seat_result(&self, seat: usize) -> SeatResult {
        let (own, all) = (self.shares[seat], &self.shares[..self.seats()]);
        SeatResult::new(SeatResult::place_among(&own, all), own)
    }

    fn stats(&self) -> Stats {
        let stats = Stats::default()
            .with("flags", self.tally.flags)
            .with("rounds_cleared", self.tally.rounds_cleared)
            .with("deaths", self.tally.deaths);
        match (&self.rush, &self.versus) {
            (Some(rush), _) => stats
                .with("best_chain", rush.best_chain)
                .with("best_pile_up", rush.best_pile_up)
                .with("cars_knocked", rush.knocked),
            (_, Some(versus)) => {
                stats.with("catches", versus.records.iter().map(|it| it.catches).sum::<u32>())
            }
            _ => stats,
        }
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for steps in (0..self.seats()).map(|seat| self.car_of(seat).steps()) {
            checksum.integer(steps.x);
            checksum.integer(steps.y);
        }
    }

    fn reroll(&mut self) {
        self.rng = Rng::new(self.rng.below(u32::MAX).into(), 1);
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
