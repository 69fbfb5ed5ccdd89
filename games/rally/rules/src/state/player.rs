//! A player's car.

use norimono_sim::{Lifetime, Ticks};

use super::stick::Stick;
use super::tank::{Gauge, LITRE, Tank};
use crate::{Car, Cell, Hazard, Tuning};

/// A blue car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Who drives it.
    pub seat: u8,
    /// Its place on the road.
    pub car: Car,
    /// What wrecked it, if it is out of the chase.
    pub wreck: Option<Hazard>,
    pub(crate) tank: Option<Tank>,
    pub(crate) exhaust: Exhaust,
    pub(crate) stick: Stick,
    /// The ramp that it has flown from, until it lands.
    pub(crate) leap: Option<Cell>,
    /// Against the clock: the time until its wreck is back on the road.
    pub(crate) down: Lifetime,
    /// The time for which nothing wrecks it.
    pub grace: Lifetime,
    /// The time for which red cars don't know where it is.
    pub(crate) hidden: Lifetime,
    /// The time until another close shave counts.
    pub(crate) shaved: Lifetime,
}

impl Player {
    pub(crate) fn new(seat: u8, car: Car, tuning: &Tuning) -> Self {
        let charge = tuning.timed.map_or(0, |timed| timed.charges * timed.recharge);
        Self {
            seat,
            car,
            wreck: None,
            tank: tuning.fuel.map(Tank::full),
            exhaust: Exhaust { charge, ..Exhaust::default() },
            stick: Stick::CENTRED,
            leap: None,
            down: Lifetime::default(),
            grace: Lifetime::default(),
            hidden: Lifetime::default(),
            shaved: Lifetime::default(),
        }
    }

    /// Whether it is on the ground and in one piece.
    pub fn is_on_road(&self) -> bool {
        self.wreck.is_none() && self.leap.is_none()
    }

    /// Whether a tunnel has hidden it from the red cars.
    pub fn is_hidden(&self) -> bool {
        !self.hidden.is_over()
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
    /// Against the clock: the ticks of recharging that it has stored.
    pub charge: Ticks,
}
