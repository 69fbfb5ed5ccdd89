//! Firing, and what each shot hits.

use std::f32::consts::PI;

use glam::Vec2;
use norimono_sim::{Body, Button, Controls, DT, Lifetime, Ticks, Work};

use crate::{Asteroids, Cause, Event, Power, Rock, Ship, Shot, Upgrade, work};

/// Something that a shot can hit.
#[derive(Clone, Copy)]
enum Victim {
    Rock(usize),
    Saucer,
    Ship(u8),
    Part(usize),
}

impl Asteroids {
    pub(crate) fn fire_guns(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        for index in 0..self.ships.len() {
            let ship = &self.ships[index];
            let holds = ship.controls(seats).holds(Button::Fire);
            if holds && ship.is_flying() && ship.reload.is_over() && !self.tuning.gun.is_jammed {
                self.fire_gun(index, events);
            }
        }
    }

    fn fire_gun(&mut self, index: usize, events: &mut Vec<Event>) {
        let (gun, ship) = (self.tuning.gun, &self.ships[index]);
        let upgrade = |power| self.tuning.pick_ups.filter(|_| ship.has(power));
        let reload = upgrade(Power::RapidFire).map_or(gun.reload, |rapid| rapid.rapid_reload);
        let spread = upgrade(Power::Spread).map(|spread| spread.spread_angle);
        let life = self.shot_life(ship);
        let position =
            self.field.wrap(ship.body.position + ship.forward() * self.tuning.ship.radius);
        let (seat, carried) = (Some(ship.seat), self.carried_velocity(ship));
        let pierces = self.fitted(ship, Upgrade::Lance).map_or(0, |lance| lance.pierces);
        let twin = self.fitted(ship, Upgrade::TwinGuns).map(|twin| twin.twin_gap / 2.0);
        let tail = self.fitted(ship, Upgrade::TailGun).map(|tail| PI - tail.tail_angle / 2.0);
        // Each barrel is an angle from the nose, and a distance to its left.
        let pair =
            |angle: Option<f32>| [angle, angle.map(|angle| -angle)].map(|it| Some((it?, 0.0)));
        let ahead = [Some((0.0, twin.unwrap_or(0.0))), twin.map(|aside| (0.0, -aside))];
        for (angle, aside) in [ahead, pair(spread), pair(tail)].into_iter().flatten().flatten() {
            let velocity = carried + Vec2::from_angle(ship.heading + angle) * gun.speed;
            let muzzle = self.field.wrap(position + ship.forward().perp() * aside);
            self.shots.push(Shot {
                pierces,
                ..Shot::new(Body::new(muzzle, velocity, gun.mass), seat, life)
            });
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
        let parts = self.boss.as_ref().map_or(0, |boss| boss.parts.len());
        let rivals = if self.tuning.duel.is_some() { self.ships.len() } else { 0 };
        self.work += (self.shots.len() * (self.rocks.len() + parts + rivals)) as Work * work::TEST;
        // Taken out of the state, so that each hit is free to change the rest of it.
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| match self.first_victim(shot) {
            Some((share, victim)) => {
                let goes_on = shot.pierces > 0
                    && matches!(victim, Victim::Rock(index) if !self.rocks[index].is_steel());
                self.land_shot(shot, share, victim, events);
                shot.pierces -= u8::from(goes_on);
                goes_on && !shot.life.tick()
            }
            None => !shot.life.tick(),
        });
        self.shots = shots;
    }

    /// Whether a shot can harm a ship. Only in a duel can a player's.
    pub(crate) fn is_aimed_at(&self, shot: &Shot, ship: &Ship) -> bool {
        shot.seat.is_none_or(|seat| self.tuning.duel.is_some() && seat != ship.seat)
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
        // A swung rock stops a hostile shot, and lets its owner's by.
        let stops = |rock: &Rock| {
            if rock.swing.is_some() { shot.seat.is_none() } else { shot.volley.is_none() }
        };
        for (index, rock) in self.rocks.iter().enumerate().filter(|(_, rock)| stops(rock)) {
            test(Victim::Rock(index), &rock.body, rock.radius);
        }
        for ship in self.ships.iter().filter(|ship| ship.is_solid() && self.is_aimed_at(shot, ship))
        {
            test(Victim::Ship(ship.seat), &ship.body, self.ship_radius(ship));
        }
        if shot.seat.is_some() {
            if let Some(saucer) = &self.saucer {
                test(Victim::Saucer, &saucer.body, saucer.radius);
            }
            for (index, part) in self.solid_parts().iter().enumerate() {
                test(Victim::Part(index), &part.body, part.radius);
            }
        }
        first
    }

    fn land_shot(&mut self, shot: &Shot, share: f32, victim: Victim, events: &mut Vec<Event>) {
        let overshoot = shot.body.velocity * DT * (1.0 - share);
        let position = self.field.wrap(shot.body.position - overshoot);
        match victim {
            Victim::Rock(index) if self.rocks[index].swing.is_some() => {
                events.push(Event::SteelRang { position })
            }
            Victim::Rock(index) => {
                if self.rocks[index].is_steel() {
                    events.push(Event::SteelRang { position });
                }
                self.strike_rock(index, shot.body.momentum(), shot.seat, events);
            }
            Victim::Saucer => self.destroy_saucer(shot.seat, events),
            Victim::Ship(seat) => {
                let hostile = if shot.volley.is_some() { Cause::BossShot } else { Cause::Shot };
                self.strike_ship(seat, position, shot.seat.map_or(hostile, Cause::Rival), events);
            }
            Victim::Part(index) => self.hurt_boss(index, 1, shot.seat, position, events),
        }
    }
}
