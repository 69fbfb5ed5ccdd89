//! One button: the shield while it has charge, and then the gamble of hyperspace.

use norimono_sim::{Button, Controls};

use crate::{Asteroids, Condition, Event};

impl Asteroids {
    pub(crate) fn work_shields(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        let Some(shield) = self.tuning.shield else { return };
        for ship in &mut self.ships {
            let holds = ship.controls(seats).holds(Button::Special);
            let held_before = std::mem::replace(&mut ship.held_special, holds);
            ship.shielded = holds && ship.is_flying() && ship.charge > 0;
            if ship.shielded {
                ship.charge -= 1;
            } else if holds && !held_before && ship.is_flying() {
                // Holding on as the charge runs out must not throw the dice for the player.
                events.push(Event::Jumped { seat: ship.seat, position: ship.body.position });
                let jumping = Condition::Jumping { until: self.tick + shield.jump };
                let place = self.field.random_place(&mut self.rng);
                let is_doomed = self
                    .wells
                    .iter()
                    .any(|well| well.gap(self.field, place).is_some_and(|gap| gap < shield.radius));
                ship.vanish(jumping, if is_doomed { ship.spawn_point } else { place });
            }
        }
    }
}
