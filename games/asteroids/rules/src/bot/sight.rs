//! What the pilot sees from its ship: dangers, targets and places to go.

use glam::Vec2;
use norimono_sim::{Body, DT, Ticks, collide, math};

use crate::motion::intercept;
use crate::{Asteroids, Rock, RockKind, Ship, Shot};

/// Something that will pass within this many px of the hull counts as a threat.
const MARGIN: f32 = 14.0;
/// A saucer is worth this many seconds of turning and waiting more than a rock.
const SAUCER_PRIORITY: f32 = 0.6;

/// Names something on the field from one tick to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ContactId {
    Rock(u32),
    Saucer,
    /// A saucer's shot, by the tick on which it was fired.
    Shot(Ticks),
}

/// Something on the field, relative to the ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub id: ContactId,
    pub offset: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// Shots that it takes to get rid of it for now; `None` if shooting is no use.
    pub hits: Option<u32>,
}

/// The game from one ship's cockpit.
pub(super) struct Cockpit<'a> {
    pub game: &'a Asteroids,
    pub ship: &'a Ship,
}

impl Cockpit<'_> {
    fn way_to(&self, place: Vec2) -> Vec2 {
        self.game.field.between(self.ship.body.position, place)
    }

    /// The angle through which the ship must turn to point along `heading`.
    pub fn turn_to(&self, heading: f32) -> f32 {
        math::wrap_angle(heading - self.ship.heading)
    }

    fn contact(&self, id: ContactId, body: &Body<Vec2>, radius: f32, hits: Option<u32>) -> Contact {
        let velocity = body.velocity - self.ship.body.velocity;
        Contact { id, offset: self.way_to(body.position), velocity, radius, hits }
    }

    fn rock(&self, rock: &Rock) -> Contact {
        let splits = self.game.tuning.rocks.split_speed.is_some() && rock.kind != RockKind::Small;
        let hits = (!rock.is_steel()).then_some(1 + u32::from(splits));
        self.contact(ContactId::Rock(rock.id), &rock.body, rock.radius, hits)
    }

    fn saucer(&self) -> Option<Contact> {
        let saucer = self.game.saucer.as_ref()?;
        Some(self.contact(ContactId::Saucer, &saucer.body, saucer.radius, Some(1)))
    }

    fn saucer_shots(&self) -> impl Iterator<Item = Contact> {
        self.game.shots.iter().filter(|shot| shot.seat.is_none()).map(
            |Shot { body, life, .. }| {
                let id = ContactId::Shot(self.game.tick - life.age());
                self.contact(id, body, self.game.tuning.gun.radius, None)
            },
        )
    }

    /// Everything that can destroy the ship.
    pub fn dangers(&self) -> impl Iterator<Item = Contact> {
        let rocks = self.game.rocks.iter().map(|rock| self.rock(rock));
        rocks.chain(self.saucer()).chain(self.saucer_shots())
    }

    pub fn find(&self, id: ContactId) -> Option<Contact> {
        match id {
            ContactId::Rock(number) => {
                self.game.rocks.iter().find(|rock| rock.id == number).map(|r| self.rock(r))
            }
            ContactId::Saucer => self.saucer(),
            ContactId::Shot(_) => self.saucer_shots().find(|shot| shot.id == id),
        }
    }

    /// Seconds until `contact` comes within `margin` of the hull, if that is within `horizon`.
    pub fn time_to_hit(&self, contact: &Contact, margin: f32, horizon: f32) -> Option<f32> {
        let reach = contact.radius + self.game.tuning.ship.radius + margin;
        let share = collide::sweep_circle(contact.offset, contact.velocity * horizon, reach)?;
        Some(share * horizon)
    }

    /// The danger that arrives first within `horizon` seconds, and when.
    pub fn first_threat(&self, horizon: f32) -> Option<(f32, Contact)> {
        self.dangers()
            .filter(|danger| danger.offset.dot(danger.velocity) < 0.0)
            .filter_map(|danger| Some((self.time_to_hit(&danger, MARGIN, horizon)?, danger)))
            .min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Which way to fire, allowing for a share `lead` of the target's motion, and the seconds that
    /// the shot will take.
    pub fn aim_at(&self, target: &Contact, lead: f32) -> (Vec2, f32) {
        let speed = self.game.tuning.gun.speed;
        let left_behind = self.ship.body.velocity - self.game.carried_velocity(self.ship);
        intercept(target.offset, (target.velocity + left_behind) * lead, speed)
            .unwrap_or_else(|| (target.offset, target.offset.length() / speed))
    }

    /// Whether there is time to turn and shoot a threat that is `time` seconds away.
    pub fn can_stop(&self, threat: &Contact, time: f32) -> bool {
        let tuning = &self.game.tuning;
        threat.hits.is_some_and(|hits| {
            let turning = self.turn_to(threat.offset.to_angle()).abs() / tuning.ship.turn_rate;
            let reloading = self.ship.reload.left() + (hits - 1) * tuning.gun.reload;
            turning + (reloading + tuning.ship.turn_ramp) as f32 * DT < time
        })
    }

    /// The target that can be hit soonest, and that no shot is already about to hit.
    pub fn easiest_target(&self) -> Option<ContactId> {
        let (tuning, forward) = (&self.game.tuning, self.ship.forward());
        let mut easiest = (f32::INFINITY, None);
        self.dangers().filter(|danger| danger.hits.is_some()).for_each(|target| {
            let distance = target.offset.length();
            // The chord between two unit vectors is near enough to their angle, and far cheaper.
            let turn = (target.offset / (distance + 1.0)).distance(forward) * 1.3;
            let priority = if target.id == ContactId::Saucer { SAUCER_PRIORITY } else { 0.0 };
            let time = turn / tuning.ship.turn_rate + distance / tuning.gun.speed - priority;
            if time < easiest.0 && !self.is_doomed(&target) {
                easiest = (time, Some(target.id));
            }
        });
        easiest.1
    }

    fn is_doomed(&self, target: &Contact) -> bool {
        let mut shots = self.game.shots.iter().filter(|shot| shot.seat.is_some());
        target.hits == Some(1)
            && shots.any(|shot| {
                let closing = shot.body.velocity - self.ship.body.velocity - target.velocity;
                let offset = self.way_to(shot.body.position) - target.offset;
                let path = closing * (shot.life.left() as f32 * DT);
                collide::sweep_circle(offset, path, target.radius).is_some()
            })
    }

    pub fn way_to_pick_up(&self, range: f32) -> Option<Vec2> {
        let mut ways = self.game.pick_ups.iter().map(|pick_up| self.way_to(pick_up.body.position));
        ways.find(|way| way.length() < range)
    }

    /// The way out, if the ship is deep in a well's pull.
    pub fn way_out_of_well(&self) -> Option<Vec2> {
        let deep = self.game.tuning.wells?.reach * 0.7;
        let mut ways = self.game.wells.iter().map(|well| -self.way_to(well.position));
        ways.find(|way| way.length() < deep)
    }
}
