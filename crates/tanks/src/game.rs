//! The state of a battle, and the order of its rules.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::{
    Checksum, Controls, Game, Mode, Options, Outcome, Rng, Setup, SetupError, Stats, Ticks,
};

use crate::arena::Fallen;
use crate::supplies::Depot;
use crate::{Arena, Commander, Event, Level, Shell, Tally, Tank, Tuning, Wave, landscape, presets};

/// A tank battle.
///
/// The move stick drives and turns the hull, the aim stick turns the turret and raises the
/// barrel, and [`Button::Fire`](norimono_sim::Button::Fire) fires whenever the gun is loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks {
    pub(crate) arena: Arc<Arena>,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) players: u8,
    pub(crate) tick: Ticks,
    pub(crate) rng: Rng,
    pub(crate) tanks: Vec<Tank>,
    pub(crate) shells: Vec<Shell>,
    pub(crate) shells_fired: u32,
    pub(crate) fallen: Fallen,
    pub(crate) depot: Depot,
    pub(crate) wave: Wave,
    /// Points for the players that no one kill earned.
    pub(crate) bonus: u32,
    pub(crate) outcome: Option<Outcome>,
}

impl Game for Tanks {
    const NAME: &'static str = "tanks";
    const MODES: &'static [Mode] = presets::MODES;

    type Level = Level;
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Commander;

    fn level(options: &Options) -> Result<Arc<Level>, SetupError> {
        landscape::arena(&options.level, options.seed).map(Arc::new)
    }

    fn tuning(options: &Options) -> Result<Tuning, SetupError> {
        presets::tuning(options)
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

    fn stats(&self) -> Stats {
        Stats::default()
            .with("shots", self.players_total(|tally| tally.shots))
            .with("hits", self.players_total(|tally| tally.hits))
            .with("kills", self.players_total(|tally| tally.kills))
            .with("deaths", self.players_total(|tally| tally.deaths))
            .with("waves_cleared", self.wave.cleared)
    }

    fn summarise(&self, checksum: &mut Checksum) {
        for tank in &self.tanks {
            checksum.floats(&tank.position.to_array());
            checksum.floats(&[tank.heading, tank.turret, tank.elevation]);
        }
    }
}

impl Tanks {
    /// The ground and its cover.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The numbers that it is played by.
    pub fn rules(&self) -> &Tuning {
        &self.tuning
    }

    /// How many of the seats are the players'.
    pub fn players(&self) -> usize {
        usize::from(self.players)
    }

    /// Ticks played.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Each seat's tank.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    /// The shells in the air, oldest first.
    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    /// Whether a piece of [`Arena::cover`] still stands.
    pub fn is_standing(&self, cover: u16) -> bool {
        !self.fallen.contains(cover)
    }

    /// The share of the straight line between two points that is clear of ground and cover.
    pub fn clear_share(&self, from: Vec3, to: Vec3) -> f32 {
        self.arena.sweep(from, to - from, &self.fallen).map_or(1.0, |contact| contact.share)
    }

    /// The living tanks of other teams, with their seats.
    pub(crate) fn foes(&self, team: u8) -> impl Iterator<Item = (usize, &Tank)> {
        self.tanks.iter().enumerate().filter(move |(_, tank)| tank.is_alive() && tank.team != team)
    }

    /// Adds to a seat's tally, which stands still once the game is over.
    pub(crate) fn count(&mut self, seat: u8, add: impl FnOnce(&mut Tally)) {
        if self.outcome.is_none() {
            add(&mut self.tanks[usize::from(seat)].tally);
        }
    }

    fn players_total(&self, figure: impl Fn(&Tally) -> u32) -> i64 {
        self.tanks[..self.players()].iter().map(|tank| i64::from(figure(&tank.tally))).sum()
    }
}
