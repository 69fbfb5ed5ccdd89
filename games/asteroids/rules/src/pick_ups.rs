//! How pick-ups are dropped and collected.

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

use crate::{Asteroids, Event, PickUp, Power};

/// No more are dropped while this many wait on the field.
pub(crate) const MOST_PICK_UPS: usize = 3;

impl Asteroids {
    pub(crate) fn drop_pick_up(&mut self, position: Vec2) {
        let has_room = self.pick_ups.len() < MOST_PICK_UPS;
        let Some(tuning) = self.tuning.pick_ups.filter(|_| has_room) else { return };
        // Brakes come last in the list. They are no gift to a ship that always has them, nor to one
        // that they would drop out of orbit.
        let spurns_brakes = self.tuning.ship.always_brakes || self.tuning.duel.is_some();
        let useful = Power::ALL.len() as u32 - u32::from(spurns_brakes);
        let power = Power::ALL[self.rng.below(useful) as usize];
        let body = Body::new(position, Vec2::from_angle(self.rng.angle()) * tuning.speed, 1.0);
        self.pick_ups.push(PickUp { power, body, life: Lifetime::new(tuning.life) });
    }

    pub(crate) fn collect_pick_ups(&mut self, events: &mut Vec<Event>) {
        let Some(tuning) = self.tuning.pick_ups else { return };
        let reach = tuning.radius + self.tuning.ship.radius;
        self.pick_ups.retain_mut(|PickUp { power, body, life }| {
            let mut ships = self.ships.iter_mut().filter(|ship| ship.is_flying());
            let taker = ships.find(|ship| self.field.meeting(&ship.body, body, reach).is_some());
            let Some(ship) = taker else { return !life.tick() };
            match *power {
                Power::ShieldCharge => ship.charge = self.tuning.shield.map_or(0, |s| s.charge),
                timed => ship.powers[timed as usize] = Lifetime::new(tuning.duration),
            }
            events.push(Event::PickedUp {
                seat: ship.seat,
                power: *power,
                position: body.position,
            });
            false
        });
    }
}
