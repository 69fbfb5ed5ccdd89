//! What a ship runs into, how it is lost, and how it comes back.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use norimono_sim::{Lifetime, Outcome};

use crate::bounces::rebound;
use crate::{Asteroids, Cause, Condition, Event, Ship};

/// The share of closing speed that a shield returns.
const SHIELD_RESTITUTION: f32 = 0.8;

impl Asteroids {
    /// The radius with which a ship collides: its shield's, while that is up.
    pub(crate) fn ship_radius(&self, ship: &Ship) -> f32 {
        let shield = self.tuning.shield.filter(|_| ship.shielded);
        shield.map_or(self.tuning.ship.radius, |shield| shield.radius)
    }

    pub(crate) fn resolve_crashes(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.ships.len() as u8 {
            self.ram_saucer(seat, events);
            match &self.ships[usize::from(seat)] {
                ship if !ship.is_solid() => {}
                ship if ship.shielded => self.bounce_off_rocks(seat, events),
                _ => self.crash_into_rocks(seat, events),
            }
        }
        self.crash_saucer(events);
    }

    fn ram_saucer(&mut self, seat: u8, events: &mut Vec<Event>) {
        let ship = &self.ships[usize::from(seat)];
        let Some(saucer) = self.saucer.filter(|_| ship.is_solid()) else { return };
        let reach = self.ship_radius(ship) + saucer.radius;
        if self.field.meeting(&ship.body, &saucer.body, reach).is_some() {
            self.destroy_saucer(Some(seat), events);
            self.strike_ship(seat, saucer.body.position, Cause::Saucer, events);
        }
    }

    fn bounce_off_rocks(&mut self, seat: u8, events: &mut Vec<Event>) {
        let radius = self.ship_radius(&self.ships[usize::from(seat)]);
        let ship = &mut self.ships[usize::from(seat)].body;
        for rock in &mut self.rocks {
            let offset = self.field.between(ship.position, rock.body.position);
            let overlap = radius + rock.radius - offset.length();
            if overlap <= 0.0 {
                continue;
            }
            let normal = offset.normalize_or(Vec2::X);
            let bounce = rebound(ship, &mut rock.body, normal, overlap, SHIELD_RESTITUTION);
            ship.position = self.field.wrap(ship.position);
            rock.body.position = self.field.wrap(rock.body.position);
            if bounce.is_some() {
                let position = self.field.wrap(ship.position + normal * radius);
                events.push(Event::ShieldStruck { seat, position });
            }
        }
    }

    fn crash_into_rocks(&mut self, seat: u8, events: &mut Vec<Event>) {
        let ship = self.ships[usize::from(seat)].body;
        let Some(index) = self.rock_touching(&ship, self.tuning.ship.radius) else { return };
        let cause = if self.rocks[index].is_steel() { Cause::Steel } else { Cause::Rock };
        if self.tuning.rocks.break_on_ships {
            self.strike_rock(index, ship.momentum(), Some(seat), events);
        }
        self.wreck_ship(seat, cause, events);
    }

    /// A blow from a saucer or its shot, which a shield turns away.
    pub(crate) fn strike_ship(
        &mut self,
        seat: u8,
        position: Vec2,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        if self.ships[usize::from(seat)].shielded {
            events.push(Event::ShieldStruck { seat, position });
        } else {
            self.wreck_ship(seat, cause, events);
        }
    }

    fn wreck_ship(&mut self, seat: u8, cause: Cause, events: &mut Vec<Event>) {
        if !self.is_on() {
            return;
        }
        let ship = &mut self.ships[usize::from(seat)];
        debug_assert!(ship.is_flying() && ship.lives != Some(0), "a ship is lost only once");
        let (position, velocity) = (ship.body.position, ship.body.velocity);
        events.push(Event::ShipLost { seat, position, velocity, cause });
        ship.vanish(Condition::Wrecked { since: self.tick }, ship.spawn_point);
        ship.lives = ship.lives.map(|lives| lives - 1);
        (ship.powers, ship.chain, ship.chain_window) = Default::default();
        self.tally.deaths += 1;
        if self.ships.iter().all(|ship| ship.lives == Some(0)) {
            self.outcome = Some(Outcome::Lost);
        }
    }

    pub(crate) fn return_ships(&mut self, events: &mut Vec<Event>) {
        let lives = self.tuning.lives;
        for index in 0..self.ships.len() {
            let ship = &self.ships[index];
            match ship.condition {
                Condition::Jumping { until } if self.tick >= until => {
                    self.leave_hyperspace(ship.seat, events);
                }
                Condition::Wrecked { since } if ship.lives != Some(0) => {
                    let Some(waited) = (self.tick - since).checked_sub(lives.absence) else {
                        continue;
                    };
                    if waited >= lives.patience || self.is_clear(ship.spawn_point) {
                        self.launch_ship(index, events);
                    }
                }
                _ => {}
            }
        }
    }

    fn leave_hyperspace(&mut self, seat: u8, events: &mut Vec<Event>) {
        let ship = &mut self.ships[usize::from(seat)];
        ship.condition = Condition::Flying;
        events.push(Event::ShipAppeared { seat, position: ship.body.position });
        if self.tuning.shield.is_some_and(|shield| self.rng.chance(shield.jump_risk)) {
            self.wreck_ship(seat, Cause::Hyperspace, events);
        }
    }

    fn launch_ship(&mut self, index: usize, events: &mut Vec<Event>) {
        let ship = &mut self.ships[index];
        (ship.condition, ship.heading) = (Condition::Flying, FRAC_PI_2);
        ship.protection = Lifetime::new(self.tuning.lives.protection);
        ship.charge = self.tuning.shield.map_or(0, |shield| shield.charge);
        events.push(Event::ShipAppeared { seat: ship.seat, position: ship.spawn_point });
    }

    fn is_clear(&self, place: Vec2) -> bool {
        let rocks = self.rocks.iter().map(|rock| (rock.body.position, rock.radius));
        let saucer = self.saucer.map(|saucer| (saucer.body.position, saucer.radius));
        rocks.chain(saucer).all(|(position, radius)| {
            self.field.distance(place, position) > radius + self.tuning.lives.clearing
        })
    }
}
