//! The rule book: how a battle starts, the order of its rules, and how it stands.

use std::sync::Arc;

use norimono_sim::{
    Checksum, Controls, Game, Mode, Options, Outcome, Placement, Rng, SeatResult, Setup,
    SetupError, Stats, Work,
};

use crate::arena::Fallen;
use crate::crates::Depot;
use crate::presets::PRESETS;
use crate::{Arena, Commander, Event, Level, Tanks, Tuning, Wave, landscape};

impl Game for Tanks {
    const NAME: &'static str = "tanks";
    const MODES: &'static [Mode] = &PRESETS.modes;
    const LONGEST_GLIDE: f32 = 10.0;

    type Level = Level;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Commander;

    fn level(options: &Options) -> Result<Arc<Level>, SetupError> {
        landscape::arena(&options.level, options.seed).map(Arc::new)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        PRESETS.tuning(options)
    }

    fn check(setup: &Setup<Self>) -> Result<(), SetupError> {
        setup.level.check()?;
        Arena::new(setup.level.clone()).check_crowding()?;
        setup.tuning.check(setup.options.players)
    }

    fn new(setup: &Setup<Self>) -> Self {
        let mut game = Self {
            arena: Arc::new(Arena::new(setup.level.clone())),
            tuning: Arc::new(setup.tuning.clone()),
            players: setup.options.players,
            tick: 0,
            rng: Rng::new(setup.options.seed, 0),
            tanks: Vec::new(),
            shells: Vec::with_capacity(32),
            shells_fired: 0,
            fallen: Fallen::default(),
            depot: Depot::default(),
            wave: Wave::default(),
            bonus: 0,
            outcome: None,
            work: 0,
        };
        game.take_seats();
        game
    }

    fn seats(&self) -> usize {
        self.tanks.len()
    }

    fn step(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        self.tick = self.tick.saturating_add(1);
        // Guns fire before anything moves, so a shell goes where the player last saw its mark.
        self.fire_guns(seats, events);
        self.drive(seats, events);
        self.lay_guns(seats);
        self.bring_back_tanks(events);
        self.send_waves(events);
        self.fly_shells(events);
        self.drop_crates(events);
        self.collect_crates(events);
        self.judge();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> i64 {
        self.players_total(|tally| tally.points) + i64::from(self.bonus)
    }

    fn seat_result(&self, seat: usize) -> SeatResult {
        let place = self.place_of(seat);
        // Comrades each have the waves' bonus; a match's is its winner's.
        let bonus = if seat < self.players() && place == 1 { self.bonus } else { 0 };
        SeatResult::new(place, i64::from(self.tanks[seat].tally.points) + i64::from(bonus))
    }

    fn stats(&self) -> Stats {
        Stats::default()
            .with("shots", self.players_total(|tally| tally.shots))
            .with("hits", self.players_total(|tally| tally.hits))
            .with("kills", self.players_total(|tally| tally.kills))
            .with("deaths", self.players_total(|tally| tally.deaths))
            .with("waves_cleared", self.wave.cleared)
    }

    fn work(&self) -> Work {
        self.work
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for tank in &self.tanks {
            checksum.floats(&tank.position.to_array());
            checksum.floats(&[tank.heading, tank.turret, tank.elevation]);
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

    fn placement(&self, seat: usize) -> Option<Placement> {
        self.tanks[seat].placement()
    }

    fn displace(&mut self, seat: usize, by: Placement) {
        self.tanks[seat].displace(by, self.arena.terrain());
    }
}
