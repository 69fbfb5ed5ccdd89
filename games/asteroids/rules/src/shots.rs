//! Firing, and what each shot hits.

use glam::Vec2;
use norimono_sim::{Body, Button, Controls, DT, Lifetime, Ticks, Work};

use crate::{Asteroids, Cause, Event, Power, Ship, Shot, work};

/// Something that a shot can hit.
#[derive(Clone, Copy)]
enum Victim {
    Rock(usize),
    Saucer,
    Ship(u8),
}

impl Asteroids {
    pub(crate) fn fire_guns(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for index in 0..self.ships.len() {
            let ship = &self.ships[index];
            let holds = ship.controls(seats).holds(Button::Fire);
            if holds && ship.is_flying() && ship.reload.is_over() {
                self.fire_gun(index, events);
            }
        }
    }

    fn fire_gun(&mut self, index: usize, events: &mut Vec<Event>) {
        let (gun, ship) = (self.tuning.gun, &self.ships[index]);
        let upgrade = |power| self.tuning.pick_ups.filter(|_| ship.has(power));
        let reload = upgrade(Power::RapidFire).map_or(gun.reload, |rapid| rapid.rapid_reload);
        let spread = upgrade(Power::Spread).map(|spread| spread.spread_angle);
        let life = Lifetime::new(self.shot_life(ship));
        let position =
            self.field.wrap(ship.body.position + ship.forward() * self.tuning.ship.radius);
        let (seat, carried) = (Some(ship.seat), self.carried_velocity(ship));
        for angle in [Some(0.0), spread, spread.map(|angle| -angle)].into_iter().flatten() {
            let velocity = carried + Vec2::from_angle(ship.heading + angle) * gun.speed;
            self.shots.push(Shot { body: Body::new(position, velocity, gun.mass), seat, life });
        }
        self.ships[index].reload = Lifetime::new(reload);
        self.tally.shots += u32::from(self.is_on());
        events.push(Event::Fired { seat, position });
    }

    /// How long this ship's shots last.
    pub(crate) fn shot_life(&self, ship: &Ship) -> Ticks {
        let long_range = self.tuning.pick_ups.filter(|_| ship.has(Power::LongRange));
        long_range.map_or(self.tuning.gun.life, |pick_ups| pick_ups.long_life)
    }

    /// The velocity that this ship adds to its shots.
    pub(crate) fn carried_velocity(&self, ship: &Ship) -> Vec2 {
        if self.tuning.gun.inherits_velocity { ship.body.velocity } else { Vec2::ZERO }
    }

    pub(crate) fn land_shots(&mut self, events: &mut Vec<Event>) {
        self.work += (self.shots.len() * self.rocks.len()) as Work * work::TEST;
        // Taken out of the state, so that each hit is free to change the rest of it.
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| match self.first_victim(shot) {
            Some((share, victim)) => {
                self.land_shot(shot, share, victim, events);
                false
            }
            None => !shot.life.tick(),
        });
        self.shots = shots;
    }

    /// What the shot met first in this tick, and after what share of it.
    fn first_victim(&self, shot: &Shot) -> Option<(f32, Victim)> {
        let mut first = None;
        let mut test = |victim, body: &Body<Vec2>, radius: f32| {
            if let Some(share) =
                self.field.meeting(&shot.body, body, radius + self.tuning.gun.radius)
                && first.is_none_or(|(earliest, _)| share < earliest)
            {
                first = Some((share, victim));
            }
        };
        for (index, rock) in self.rocks.iter().enumerate() {
            test(Victim::Rock(index), &rock.body, rock.radius);
        }
        if shot.seat.is_none() {
            for ship in self.ships.iter().filter(|ship| ship.is_solid()) {
                test(Victim::Ship(ship.seat), &ship.body, self.ship_radius(ship));
            }
        } else if let Some(saucer) = &self.saucer {
            test(Victim::Saucer, &saucer.body, saucer.radius);
        }
        first
    }

    fn land_shot(&mut self, shot: &Shot, share: f32, victim: Victim, events: &mut Vec<Event>) {
        let overshoot = shot.body.velocity * DT * (1.0 - share);
        let position = self.field.wrap(shot.body.position - overshoot);
        match victim {
            Victim::Rock(index) => {
                if self.rocks[index].is_steel() {
                    events.push(Event::SteelRang { position });
                }
                self.strike_rock(index, shot.body.momentum(), shot.seat, events);
            }
            Victim::Saucer => self.destroy_saucer(shot.seat, events),
            Victim::Ship(seat) => self.strike_ship(seat, position, Cause::Shot, events),
        }
    }
}
