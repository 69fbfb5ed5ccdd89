//! The state of a race.

use std::sync::Arc;

use norimono_sim::{Outcome, Rng, Ticks, Work};

use crate::circuit::Circuit;
use crate::road_order::RoadOrder;
use crate::{Car, Tuning};

/// A circuit race.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub(crate) circuit: Arc<Circuit>,
    pub(crate) tuning: Tuning,
    pub(crate) players: u8,
    pub(crate) rng: Rng,
    pub(crate) tick: Ticks,
    pub(crate) cars: Vec<Car>,
    /// Seats, the leader's first.
    pub(crate) order: Vec<u8>,
    pub(crate) road_order: RoadOrder,
    /// How it ended and with what score, which nothing changes afterward.
    pub(crate) verdict: Option<(Outcome, i64)>,
    pub(crate) work: Work,
}

impl Race {
    /// The circuit.
    pub fn circuit(&self) -> &Arc<Circuit> {
        &self.circuit
    }

    /// The rules in force.
    pub fn rules(&self) -> &Tuning {
        &self.tuning
    }

    /// Each seat's car, the players' first.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// How many of the seats are players'.
    pub fn players(&self) -> usize {
        usize::from(self.players)
    }

    /// Ticks played, the start lights' included.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub(crate) fn player_cars(&self) -> &[Car] {
        &self.cars[..self.players()]
    }
}
