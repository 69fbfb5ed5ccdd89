//! A player's car.

use super::tank::{Gauge, LITRE, Tank};
use crate::grid::Ways;
use crate::{Car, Cell, Direction, Hazard, Tuning};

/// The most players in a game.
pub const MAX_PLAYERS: usize = 4;

/// A blue car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Its place on the road.
    pub car: Car,
    /// What wrecked it, if it is out of the chase.
    pub wreck: Option<Hazard>,
    pub(crate) tank: Option<Tank>,
    pub(crate) exhaust: Exhaust,
    /// The direction pressed last, until it is taken.
    pub(crate) wish: Option<Direction>,
    /// The directions that were down in the last tick.
    pub(crate) held: Ways,
}

impl Player {
    pub(crate) fn new(car: Car, tuning: &Tuning) -> Self {
        let (tank, exhaust) = (tuning.fuel.map(Tank::full), Exhaust::default());
        Self { car, wreck: None, tank, exhaust, wish: None, held: Ways::NONE }
    }

    /// Its speed, in cells a minute.
    pub(crate) fn speed(&self, tuning: &Tuning) -> i32 {
        tuning.fuel.filter(|_| self.is_dry()).map_or(tuning.speed, |fuel| fuel.crawl_speed)
    }

    /// Litres left, in a mode that has fuel.
    pub fn litres(&self) -> Option<f32> {
        self.tank.map(|tank| tank.left as f32 / LITRE as f32)
    }

    /// Whether its fuel is at the warning level or below.
    pub fn is_low(&self) -> bool {
        self.tank.is_some_and(|tank| tank.gauge != Gauge::Plenty)
    }

    /// Whether it has run out of fuel.
    pub fn is_dry(&self) -> bool {
        self.tank.is_some_and(|tank| tank.left == 0)
    }
}

/// A blue car's smoke maker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exhaust {
    /// Puffs paid for and still to come, one in each new cell.
    pub owed: u8,
    /// The cell of the last puff, while the button is held or puffs are owed.
    pub last: Option<Cell>,
    /// Whether the button was down in the last tick.
    pub was_held: bool,
}
