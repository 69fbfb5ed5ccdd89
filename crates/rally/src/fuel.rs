//! The fuel that driving and smoke use up.

use crate::car::CELL;
use crate::tuning::Fuel;
use crate::{Event, Player, Rally};

/// Microlitres in a litre: fine enough that even the largest maze burns some in each tick.
pub(crate) const LITRE: u32 = 1_000_000;

/// A blue car's fuel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tank {
    /// Microlitres left.
    pub left: u32,
    /// What the driver has been told.
    gauge: Gauge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gauge {
    Plenty,
    Low,
    Dry,
}

impl Tank {
    pub fn full(fuel: Fuel) -> Self {
        Self { left: fuel.tank * LITRE, gauge: Gauge::Plenty }
    }

    pub fn draw_litres(&mut self, litres: u32) {
        self.left = self.left.saturating_sub(litres * LITRE);
    }
}

impl Fuel {
    /// Microlitres burnt in a tick, on a course whose flags take `route` cells to collect.
    pub fn burn_rate(self, route: u32, speed: i32) -> u32 {
        let range = u64::from(route) * u64::from(self.range) * CELL as u64 / 100;
        let ticks = (range / speed as u64).max(self.least_time.into());
        (u64::from(self.tank * LITRE) / ticks).max(1) as u32
    }
}

impl Player {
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

impl Rally {
    /// Litres in a full tank, in a mode that has fuel.
    pub fn tank_litres(&self) -> Option<u32> {
        self.tuning.fuel.map(|fuel| fuel.tank)
    }

    pub(crate) fn burn_fuel(&mut self, events: &mut Vec<Event>) {
        let Some(fuel) = self.tuning.fuel else { return };
        for (seat, player) in (0..).zip(&mut self.players) {
            let (Some(tank), None) = (&mut player.tank, player.wreck) else { continue };
            tank.left = tank.left.saturating_sub(self.course.burn_rate);
            if tank.gauge == Gauge::Plenty && tank.left <= fuel.warning * LITRE {
                tank.gauge = Gauge::Low;
                events.push(Event::FuelLow(seat));
            }
            if tank.gauge == Gauge::Low && tank.left == 0 {
                tank.gauge = Gauge::Dry;
                events.push(Event::FuelDry(seat));
            }
        }
    }

    /// What a player's fuel is worth. Part of a litre counts as one, as it does on the gauge.
    pub(crate) fn fuel_bonus(&self, player: &Player) -> u32 {
        let tank_and_price = player.tank.zip(self.tuning.fuel);
        tank_and_price.map_or(0, |(tank, fuel)| tank.left.div_ceil(LITRE) * fuel.litre_points)
    }
}
