//! What a ship runs into, how it is lost, and how it comes back.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use norimono_sim::{Lifetime, Outcome, Ticks};

use crate::bounces::rebound;
use crate::{Asteroids, Cause, Condition, Event, Rock, Ship, Stuff, Upgrade};

/// The share of closing speed that a shield returns.
pub(crate) const SHIELD_RESTITUTION: f32 = 0.8;

impl Asteroids {
    /// The radius with which a ship collides: its shield's, while that is up.
    pub(crate) fn ship_radius(&self, ship: &Ship) -> f32 {
        let shield = self.tuning.shield.filter(|_| ship.shielded);
        shield.map_or(self.tuning.ship.radius, |shield| shield.radius)
    }

    pub(crate) fn resolve_crashes(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.ships.len() as u8 {
            self.ram_saucer(seat, events);
            self.ram_boss(seat, events);
            self.meet_boulders(seat, events);
            match &self.ships[usize::from(seat)] {
                ship if !ship.is_solid() => {}
                ship if ship.shielded => self.bounce_off_rocks(seat, events),
                _ => self.crash_into_rocks(seat, events),
            }
        }
        self.crash_saucer(events);
        self.swing_at_boss(events);
        self.bump_rivals(events);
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
        let ram = self.fitted(&self.ships[usize::from(seat)], Upgrade::Ram).map(|it| it.ram_refund);
        let full = self.full_charge();
        let Ship { body: ship, charge, .. } = &mut self.ships[usize::from(seat)];
        for rock in
            self.rocks.iter_mut().filter(|rock| rock.is_solid() && rock.stuff != Stuff::Boulder)
        {
            let offset = self.field.between(ship.position, rock.body.position);
            let overlap = radius + rock.radius - offset.length();
            if overlap <= 0.0 {
                continue;
            }
            let normal = offset.normalize_or(Vec2::X);
            if let Some(refund) = ram.filter(|_| !rock.is_steel()) {
                rock.crush(seat);
                *charge = (*charge + refund).min(full);
                continue;
            }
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
        let is_deadly = |rock: &Rock| rock.is_solid() && rock.stuff != Stuff::Boulder;
        let Some(index) = self.rock_touching(&ship, self.tuning.ship.radius, is_deadly) else {
            return;
        };
        let cause = match self.rocks[index].stuff {
            _ if self.rocks[index].is_steel() => Cause::Steel,
            Stuff::Ice => Cause::Ice,
            Stuff::Magma => Cause::Magma(None),
            Stuff::Magnet => Cause::Magnet,
            Stuff::Mine => Cause::Mine(None),
            Stuff::Comet => Cause::Comet,
            Stuff::Stone | Stuff::Nest | Stuff::Gold | Stuff::Boulder => Cause::Rock,
        };
        if self.tuning.rocks.break_on_ships {
            self.strike_rock(index, ship.momentum(), Some(seat), events);
        }
        self.wreck_ship(seat, cause, events);
    }

    /// A blow from a saucer or a shot, which a shield turns away.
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

    pub(crate) fn wreck_ship(&mut self, seat: u8, cause: Cause, events: &mut Vec<Event>) {
        if !self.is_on() {
            return;
        }
        let ship = &mut self.ships[usize::from(seat)];
        debug_assert!(ship.is_flying() && ship.lives != Some(0), "a ship is lost only once");
        let (position, velocity) = (ship.body.position, ship.body.velocity);
        if std::mem::take(&mut ship.is_armoured) {
            ship.protection = Lifetime::new(self.tuning.lives.protection);
            return events.push(Event::ArmourBroke { seat, position });
        }
        events.push(Event::ShipLost { seat, position, velocity, cause });
        ship.vanish(Condition::Wrecked { since: self.tick }, ship.spawn_point);
        ship.lives = ship.lives.map(|lives| lives - 1);
        (ship.powers, ship.chain, ship.chain_window) = Default::default();
        (ship.nerve, ship.closeness) = (0.0, 0.0);
        self.tally.deaths += 1;
        self.pay_for_kill(seat, cause);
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
                Condition::Wrecked { since }
                    if ship.lives != Some(0) && self.tuning.duel.is_none() =>
                {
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

    /// The ticks of charge that a shield holds.
    pub(crate) fn full_charge(&self) -> Ticks {
        self.tuning.shield.map_or(0, |shield| shield.charge)
    }

    fn launch_ship(&mut self, index: usize, events: &mut Vec<Event>) {
        self.ships[index].charge = self.full_charge();
        let ship = &mut self.ships[index];
        (ship.condition, ship.heading) = (Condition::Flying, FRAC_PI_2);
        ship.protection = Lifetime::new(self.tuning.lives.protection);

        events.push(Event::ShipAppeared { seat: ship.seat, position: ship.spawn_point });
    }

    fn is_clear(&self, place: Vec2) -> bool {
        let rocks = self.rocks.iter().map(|rock| (rock.body.position, rock.radius));
        let saucer = self.saucer.map(|saucer| (saucer.body.position, saucer.radius));
        let parts = self.solid_parts().iter().map(|part| (part.body.position, part.radius));
        rocks.chain(saucer).chain(parts).all(|(position, radius)| {
            self.field.distance(place, position) > radius + self.tuning.lives.clearing
        })
    }
}
