//! The game's state, and the order of its rules.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Measure, Mode, Options, Outcome, Rng, Setup, SetupError, Stats,
    TICKS_PER_SECOND, Ticks,
};

use crate::score::Tally;
use crate::{Event, Field, PickUp, Pilot, Rock, Saucer, Ship, Shot, Tuning, Wave, Well};

/// A game of asteroids.
#[derive(Clone, Debug, PartialEq)]
pub struct Asteroids {
    pub(crate) field: Field,
    pub(crate) tuning: Tuning,
    pub(crate) rng: Rng,
    pub(crate) tick: Ticks,
    pub(crate) ships: Vec<Ship>,
    pub(crate) rocks: Vec<Rock>,
    pub(crate) next_rock_id: u32,
    pub(crate) shots: Vec<Shot>,
    pub(crate) saucer: Option<Saucer>,
    /// Ticks of play since there was a saucer.
    pub(crate) saucer_wait: Ticks,
    pub(crate) wells: Vec<Well>,
    pub(crate) pick_ups: Vec<PickUp>,
    pub(crate) wave: Wave,
    pub(crate) tally: Tally,
    pub(crate) outcome: Option<Outcome>,
}

impl Game for Asteroids {
    const NAME: &'static str = "asteroids";
    const MODES: &'static [Mode] = &[
        Mode::new("arcade", Measure::Points, &["wide", "standard"]).players(2),
        Mode::new("classic", Measure::Time, &["standard"]).without_difficulty(),
    ];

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
        match options.mode.as_str() {
            "arcade" => Ok(Tuning::arcade(options.difficulty)),
            "classic" => Ok(Tuning::CLASSIC),
            name => Err(SetupError::unknown("mode", name, Self::MODES.iter().map(|m| m.name))),
        }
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

    fn stats(&self) -> Stats {
        Stats::default()
            .with("rocks_destroyed", self.tally.rocks_destroyed)
            .with("waves_cleared", self.tally.waves_cleared)
            .with("deaths", self.tally.deaths)
            .with("saucers_destroyed", self.tally.saucers_destroyed)
            .with("shots", self.tally.shots)
            .with("best_chain", self.tally.best_chain)
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for ship in &self.ships {
            checksum.floats(&[ship.body.position.x, ship.body.position.y, ship.heading]);
        }
    }
}

impl Asteroids {
    /// The field.
    pub fn field(&self) -> Field {
        self.field
    }

    /// The numbers that this game is played by.
    pub fn rules(&self) -> &Tuning {
        &self.tuning
    }

    /// Ticks since the start, which go on counting after the end.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Each seat's ship.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The rocks, in no fixed order.
    pub fn rocks(&self) -> &[Rock] {
        &self.rocks
    }

    /// The shots in flight, the saucer's included.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The saucer, while there is one.
    pub fn saucer(&self) -> Option<&Saucer> {
        self.saucer.as_ref()
    }

    /// The gravity wells.
    pub fn wells(&self) -> &[Well] {
        &self.wells
    }

    /// The pick-ups waiting to be taken.
    pub fn pick_ups(&self) -> &[PickUp] {
        &self.pick_ups
    }

    /// The wave in play, or the one just cleared.
    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    /// Whether nothing has ended the game yet. Afterwards things still move, but nothing counts.
    pub(crate) fn is_on(&self) -> bool {
        self.outcome.is_none()
    }

    fn advance_clocks(&mut self) {
        self.tick += 1;
        self.tally.ticks += Ticks::from(self.is_on());
        self.ships.iter_mut().for_each(Ship::advance_clocks);
    }
}

/// What a seat presses; nothing if the caller gave too few controls.
pub(crate) fn pressed(seats: &[Controls], seat: u8) -> Controls {
    seats.get(usize::from(seat)).copied().unwrap_or_default()
}
