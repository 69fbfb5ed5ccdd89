//! The fuel that driving and smoke use up.

use crate::car::CELL;
use crate::state::tank::{Gauge, LITRE};
use crate::tuning::Fuel;
use crate::{Event, Player, Rally};

impl Fuel {
    /// Microlitres burnt in a tick, on a course whose flags take `route` cells to collect.
    pub fn burn_rate(self, route: u32, speed: i32) -> u32 {
        let range = u64::from(route) * u64::from(self.range) * CELL as u64 / 100;
        let ticks = (range / speed as u64).max(self.least_time.into());
        (u64::from(self.tank * LITRE) / ticks).max(1) as u32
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
