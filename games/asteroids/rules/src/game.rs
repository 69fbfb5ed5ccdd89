//! The rule book: the modes, the start, and the order in which the rules apply in a tick.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Measure, Mode, Options, Outcome, Placement, Presets, Rng, SeatResult,
    Setup, SetupError, Stats, TICKS_PER_SECOND, Ticks, Work,
};

use crate::{Asteroids, Event, Field, MAX_PLAYERS, Pilot, Ship, Tally, Tuning, Wave};

/// Each mode, the default first, with its tuning.
const PRESETS: Presets<Tuning, 2> = Presets::new([
    (
        Mode::new("arcade", Measure::Points, &["wide", "standard"]).players(MAX_PLAYERS as u8),
        |options| Ok(Tuning::arcade(options.difficulty)),
    ),
    (Mode::new("classic", Measure::Time, &["standard"]).without_difficulty(), |_| {
        Ok(Tuning::CLASSIC)
    }),
]);

impl Game for Asteroids {
    const NAME: &'static str = "asteroids";
    const MODES: &'static [Mode] = &PRESETS.modes;
    const LONGEST_GLIDE: f32 = 120.0;

    type Level = Field;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Pilot;

    fn level(options: &Options) -> Result<Arc<Field>, SetupError> {
        match options.level.as_str() {
            "wide" => Ok(Arc::new(Field::WIDE)),
            "standard" => Ok(Arc::new(Field::STANDARD)),
            name => Err(SetupError::unknown("level", name, ["wide", "standard"])),
        }
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.level.check()?;
        setup.tuning.check()
    }

    fn new(setup: &Setup<Self>) -> Self {
        let (field, tuning, players) = (*setup.level, setup.tuning, setup.options.players);
        let mut game = Self {
            field,
            tuning,
            rng: Rng::new(setup.options.seed, 0),
            tick: 0,
            ships: (0..players).map(|seat| Ship::new(seat, players, field, &tuning)).collect(),
            rocks: Vec::new(),
            next_rock_id: 0,
            shots: Vec::new(),
            saucer: None,
            saucer_wait: 0,
            wells: Vec::new(),
            pick_ups: Vec::new(),
            wave: Wave::new(1, &tuning),
            tally: Tally::default(),
            outcome: None,
            work: 0,
        };
        game.fill_field();
        game
    }

    fn seats(&self) -> usize {
        self.ships.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.advance_clocks();
        self.return_ships(events);
        self.steer_ships(seats);
        self.work_shields(seats, events);
        self.fire_guns(seats, events);
        self.fly_saucer(events);
        self.pull_toward_wells();
        self.move_bodies();
        self.land_shots(events);
        self.resolve_crashes(events);
        self.bounce_rocks(events);
        self.collect_pick_ups(events);
        self.advance_wave(events);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> i64 {
        match self.tuning.scoring {
            Some(_) => self.tally.points,
            None => i64::from(self.tally.ticks) * 1000 / i64::from(TICKS_PER_SECOND),
        }
    }

    /// In a team, a seat has the points of its own hits: the waves' bonuses are nobody's.
    fn seat_result(&self, seat: usize) -> SeatResult {
        if self.tuning.scoring.is_none() {
            return SeatResult::new(1, (self.outcome == Some(Outcome::Won)).then(|| self.score()));
        }
        let (own, all) = (self.ships[seat].points, self.ships.iter().map(|ship| ship.points));
        let is_alone = self.ships.len() == 1;
        SeatResult::new(
            SeatResult::place_among(own, all),
            if is_alone { self.score() } else { own },
        )
    }

    fn stats(&self) -> Stats {
        Stats::default()
            .with("rocks_destroyed", self.tally.rocks_destroyed)
            .with("waves_cleared", self.tally.waves_cleared)
            .with("deaths", self.tally.deaths)
            .with("saucers_destroyed", self.tally.saucers_destroyed)
            .with("shots", self.tally.shots)
            .with("best_chain", self.tally.best_chain)
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for ship in &self.ships {
            checksum.floats(&[ship.body.position.x, ship.body.position.y, ship.heading]);
        }
    }

    fn subject(event: &Event) -> u32 {
        event.subject()
    }

    fn is_decisive(event: &Event) -> bool {
        event.is_decisive()
    }

    fn withhold(&mut self, confirmed: &Self, shown: &Self) {
        self.hide_news(confirmed, shown);
    }

    fn placement(&self, seat: usize) -> Option<Placement> {
        self.ships[seat].placement()
    }

    fn displace(&mut self, seat: usize, by: Placement) {
        self.ships[seat].displace(by, self.field);
    }
}

impl Asteroids {
    fn advance_clocks(&mut self) {
        self.tick += 1;
        self.tally.ticks += Ticks::from(self.is_on());
        self.ships.iter_mut().for_each(Ship::advance_clocks);
    }
}
