//! The game's state. Each kind of thing that it holds has a file beside this one.

pub(crate) mod boss;
pub(crate) mod hazard;
pub(crate) mod pick_up;
pub(crate) mod rock;
pub(crate) mod saucer;
pub(crate) mod ship;
pub(crate) mod shot;
pub(crate) mod tally;
pub(crate) mod upgrade;
pub(crate) mod wave;
pub(crate) mod well;

use glam::Vec2;
use norimono_sim::{Outcome, Rng, Ticks, Work};

use crate::tuning::Stream;
use crate::{
    Blast, Boss, Field, Lane, PickUp, Rock, Saucer, Ship, Shot, Tally, Tuning, Wave, Well,
};

/// A game of asteroids.
#[derive(Clone, Debug, PartialEq)]
pub struct Asteroids {
    pub(crate) field: Field,
    pub(crate) tuning: Tuning,
    pub(crate) rng: Rng,
    pub(crate) tick: Ticks,
    pub(crate) ships: Vec<Ship>,
    /// How many of the ships are players'. In a duel, bots fly the rest.
    pub(crate) players: u8,
    pub(crate) rocks: Vec<Rock>,
    pub(crate) next_rock_id: u32,
    pub(crate) shots: Vec<Shot>,
    pub(crate) saucer: Option<Saucer>,
    /// Ticks of play since there was a saucer.
    pub(crate) saucer_wait: Ticks,
    pub(crate) wells: Vec<Well>,
    pub(crate) pick_ups: Vec<PickUp>,
    pub(crate) blasts: Vec<Blast>,
    pub(crate) lane: Option<Lane>,
    pub(crate) boss: Option<Boss>,
    pub(crate) wave: Wave,
    pub(crate) tally: Tally,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) work: Work,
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

    /// The blasts that are spreading.
    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    /// The lane of the comet that is about to come.
    pub fn lane(&self) -> Option<&Lane> {
        self.lane.as_ref()
    }

    /// The boss, while there is one.
    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    /// What comes in this wave, in a mode whose rocks arrive over time.
    pub fn stream(&self) -> Option<&Stream> {
        self.tuning.stream(self.wave.number)
    }

    /// The wave in play, or the one just cleared.
    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    /// The counts so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The way from a place to the nearest ship on the field, and that ship's velocity.
    pub(crate) fn nearest_ship(&self, place: Vec2) -> Option<(Vec2, Vec2)> {
        let ships = self.ships.iter().filter(|ship| ship.is_flying());
        ships
            .map(|ship| (self.field.between(place, ship.body.position), ship.body.velocity))
            .min_by(|one, other| one.0.length_squared().total_cmp(&other.0.length_squared()))
    }

    /// Whether nothing has ended the game yet. Afterwards things still move, but nothing counts.
    pub(crate) fn is_on(&self) -> bool {
        self.outcome.is_none()
    }
}
