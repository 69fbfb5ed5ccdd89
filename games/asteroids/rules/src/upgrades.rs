//! The upgrades that work by themselves. Those that change a shot or a crash are with those rules.

use glam::Vec2;
use norimono_sim::{Body, Button, Controls, DT, Work};

use crate::motion::intercept;
use crate::tuning::Upgrades;
use crate::{Asteroids, BlastKind, Event, Ship, Shot, Upgrade, work};

/// How fast a drone circles its ship, in rad/s.
const DRONE_RATE: f32 = 2.2;
/// A shot seeks only what is ahead of it: the cosine of the widest angle.
const SEEKING_CONE: f32 = 0.8;

impl Asteroids {
    /// The upgrades' numbers, if a ship has this one.
    pub(crate) fn fitted(&self, ship: &Ship, upgrade: Upgrade) -> Option<&Upgrades> {
        let voyage = self.tuning.voyage.as_ref().filter(|_| ship.upgrades.contains(upgrade))?;
        Some(&voyage.upgrades)
    }

    /// Where a ship's drone is from the ship, if it has one.
    pub fn drone_offset(&self, ship: &Ship) -> Option<Vec2> {
        let orbit = self.fitted(ship, Upgrade::Drone)?.drone_orbit;
        Some(Vec2::from_angle(self.tick as f32 * DT * DRONE_RATE) * orbit)
    }

    pub(crate) fn work_upgrades(&mut self, seats: &[Controls], events: &mut Vec<Event>) {
        if self.tuning.voyage.is_none() {
            return;
        }
        for index in 0..self.ships.len() {
            let controls = self.ships[index].controls(seats);
            self.work_tow_line(index, controls, events);
            if self.ships[index].is_flying() {
                self.feed_shield(index, controls.holds(Button::Special), events);
                self.fire_drone(index, events);
            }
        }
        self.steer_seekers();
    }

    /// A dynamo charges a shield that is down, and a nova goes off as one is raised.
    fn feed_shield(&mut self, index: usize, is_held: bool, events: &mut Vec<Event>) {
        let ship = &self.ships[index];
        let dynamo = self.fitted(ship, Upgrade::Dynamo).filter(|_| !is_held);
        let gain = dynamo.is_some_and(|it| self.tick.is_multiple_of(it.dynamo));
        let mut charge = (ship.charge + u32::from(gain)).min(self.full_charge());
        if let Some(nova) = self.fitted(ship, Upgrade::Nova)
            && is_held
            && !ship.held_special
            && charge > nova.nova_cost
        {
            charge -= nova.nova_cost;
            self.set_off(
                BlastKind::Friendly,
                ship.body.position,
                nova.nova_radius,
                Some(ship.seat),
                events,
            );
        }
        self.ships[index].charge = charge;
    }

    /// The way from a place to the nearest thing worth a shot that `suits`, and its velocity.
    /// Explosives are left alone, as the ship may be beside them.
    fn nearest_target(&self, place: Vec2, suits: impl Fn(Vec2) -> bool) -> Option<(Vec2, Vec2)> {
        let rocks =
            self.rocks.iter().filter(|it| it.is_solid() && !it.is_steel() && !it.is_explosive());
        let parts =
            self.boss.iter().flat_map(|boss| boss.parts.iter().filter(|it| boss.is_exposed(it)));
        (rocks.map(|rock| &rock.body))
            .chain(parts.map(|part| &part.body))
            .chain(self.saucer.iter().map(|saucer| &saucer.body))
            .map(|body| (self.field.between(place, body.position), body.velocity))
            .filter(|&(way, _)| suits(way))
            .min_by(|one, other| one.0.length_squared().total_cmp(&other.0.length_squared()))
    }

    fn fire_drone(&mut self, index: usize, events: &mut Vec<Event>) {
        let (ship, gun) = (&self.ships[index], self.tuning.gun);
        let drone = self
            .fitted(ship, Upgrade::Drone)
            .filter(|it| self.tick.is_multiple_of(it.drone_reload));
        let (Some(drone), Some(offset)) = (drone, self.drone_offset(ship)) else { return };
        let position = self.field.wrap(ship.body.position + offset);
        let target = self.nearest_target(position, |way| way.length() < drone.seek_reach);
        if let Some((aim, _)) =
            target.and_then(|(way, velocity)| intercept(way, velocity, gun.speed))
        {
            let seat = Some(ship.seat);
            self.shots.push(Shot::new(
                Body::new(position, aim * gun.speed, gun.mass),
                seat,
                gun.life,
            ));
            events.push(Event::Fired { seat, position });
        }
    }

    fn steer_seekers(&mut self) {
        for index in 0..self.shots.len() {
            let Shot { body, seat: Some(seat), .. } = self.shots[index] else { continue };
            let Some(seekers) = self.fitted(&self.ships[usize::from(seat)], Upgrade::Seekers)
            else {
                continue;
            };
            let (ahead, most) = (body.velocity.normalize_or_zero(), seekers.seek_rate * DT);
            let is_ahead = |way: Vec2| {
                way.length() < seekers.seek_reach && way.dot(ahead) > SEEKING_CONE * way.length()
            };
            if let Some((way, _)) = self.nearest_target(body.position, is_ahead) {
                // For an angle this small, its sine will do.
                let turn = ahead.perp_dot(way.normalize_or_zero()).clamp(-most, most);
                self.shots[index].body.velocity = Vec2::from_angle(turn).rotate(body.velocity);
            }
            self.work += (self.rocks.len() + 20) as Work * work::TEST;
        }
    }
}
