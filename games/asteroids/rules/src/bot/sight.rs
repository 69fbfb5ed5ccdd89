//! What the pilot sees from its ship: dangers, targets and places to go.

use glam::Vec2;
use norimono_sim::{Body, DT, Ticks, collide, math};

use crate::motion::intercept;
use crate::{Asteroids, Rock, RockKind, Ship, Stuff};

/// Something that will pass within this many px of the hull counts as a threat.
const MARGIN: f32 = 14.0;
/// A saucer is worth this many seconds of turning and waiting more than a rock.
const SAUCER_PRIORITY: f32 = 0.6;
/// The same for a boss's core and for a rival.
const PRIZE_PRIORITY: f32 = 0.35;
/// It keeps this many px outside the reach of a blast.
const BLAST_MARGIN: f32 = 25.0;
/// It keeps this many px above a planet or a sun.
const ALTITUDE: f32 = 130.0;
/// It sees a fall below that coming this many seconds ahead.
const FALL_WARNING: f32 = 0.7;

/// Names something on the field from one tick to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ContactId {
    Rock(u32),
    Saucer,
    /// A hostile shot, by the tick on which it was fired and who or what in a volley fired it.
    Shot(Ticks, Option<u8>),
    /// A part of the boss, by its slot.
    Part(u8),
    Rival(u8),
    Planet,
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
    pub fn way_to(&self, place: Vec2) -> Vec2 {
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

    pub fn rock(&self, rock: &Rock) -> Contact {
        let splits = self.game.tuning.rocks.split_speed.is_some() && rock.kind != RockKind::Small;
        let hits = match rock.stuff {
            _ if rock.is_steel() || self.is_in_blast_of(rock) => None,
            Stuff::Magma | Stuff::Comet | Stuff::Gold => Some(1),
            _ => Some(1 + u32::from(splits)),
        };
        self.contact(ContactId::Rock(rock.id), &rock.body, rock.radius, hits)
    }

    fn saucer(&self) -> Option<Contact> {
        let saucer = self.game.saucer.as_ref()?;
        Some(self.contact(ContactId::Saucer, &saucer.body, saucer.radius, Some(1)))
    }

    fn hostile_shots(&self) -> impl Iterator<Item = Contact> {
        let shots = self.game.shots.iter().filter(|shot| self.game.is_aimed_at(shot, self.ship));
        shots.map(|shot| {
            let id = ContactId::Shot(self.game.tick - shot.life.age(), shot.seat.or(shot.volley));
            self.contact(id, &shot.body, self.game.tuning.gun.radius, None)
        })
    }

    /// The boss's parts, and a planet or sun.
    fn giants(&self) -> impl Iterator<Item = Contact> {
        let parts = self.game.boss.iter().flat_map(|boss| {
            boss.parts.iter().map(|part| {
                let hits = part.health.filter(|_| boss.is_exposed(part));
                self.contact(ContactId::Part(part.slot), &part.body, part.radius, hits)
            })
        });
        parts.chain(self.planet())
    }

    pub fn planet(&self) -> Option<Contact> {
        self.game.wells.iter().find_map(|well| {
            let globe = Body::new(well.position, Vec2::ZERO, 1.0);
            Some(self.contact(ContactId::Planet, &globe, well.surface?, None))
        })
    }

    /// The other ships in a duel.
    pub fn rivals(&self) -> impl Iterator<Item = Contact> {
        let is_rival = |ship: &&Ship| {
            self.game.tuning.duel.is_some() && ship.seat != self.ship.seat && ship.is_solid()
        };
        let radius = self.game.tuning.ship.radius;
        self.game
            .ships
            .iter()
            .filter(is_rival)
            .map(move |ship| self.contact(ContactId::Rival(ship.seat), &ship.body, radius, Some(1)))
    }

    /// Whether the ship is too near an explosive rock to set it off.
    pub fn is_in_blast_of(&self, rock: &Rock) -> bool {
        let Some(hazards) = self.game.tuning.hazards.as_ref().filter(|_| rock.is_explosive())
        else {
            return false;
        };
        rock.swing.is_none()
            && self.way_to(rock.body.position).length() < hazards.blast_radius + BLAST_MARGIN
    }

    /// Everything that can destroy the ship.
    pub fn dangers(&self) -> impl Iterator<Item = Contact> {
        let rocks = self.game.rocks.iter().filter(|rock| rock.endangers(self.ship.seat));
        rocks
            .map(|rock| self.rock(rock))
            .chain(self.saucer())
            .chain(self.hostile_shots())
            .chain(self.giants())
    }

    pub fn find(&self, id: ContactId) -> Option<Contact> {
        match id {
            ContactId::Rock(number) => {
                self.game.rocks.iter().find(|rock| rock.id == number).map(|r| self.rock(r))
            }
            ContactId::Saucer => self.saucer(),
            ContactId::Shot(..) => self.hostile_shots().find(|shot| shot.id == id),
            ContactId::Part(_) | ContactId::Planet => self.giants().find(|giant| giant.id == id),
            ContactId::Rival(_) => self.rivals().find(|rival| rival.id == id),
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
        threat.hits.filter(|_| !tuning.gun.is_jammed).is_some_and(|hits| {
            let turning = self.turn_to(threat.offset.to_angle()).abs() / tuning.ship.turn_rate;
            let reloading = self.ship.reload.left() + (hits - 1) * tuning.gun.reload;
            turning + (reloading + tuning.ship.turn_ramp) as f32 * DT < time
        })
    }

    /// The target that can be hit soonest, and that no shot is already about to hit.
    pub fn easiest_target(&self) -> Option<ContactId> {
        let (tuning, forward) = (&self.game.tuning, self.ship.forward());
        let mut easiest = (f32::INFINITY, None);
        self.dangers().chain(self.rivals()).filter(|danger| danger.hits.is_some()).for_each(
            |target| {
                let distance = target.offset.length();
                // The chord between two unit vectors is near enough to their angle, and far cheaper.
                let turn = (target.offset / (distance + 1.0)).distance(forward) * 1.3;
                let priority = match target.id {
                    ContactId::Saucer => SAUCER_PRIORITY,
                    ContactId::Part(0) | ContactId::Rival(_) => PRIZE_PRIORITY,
                    _ => 0.0,
                };
                let time = turn / tuning.ship.turn_rate + distance / tuning.gun.speed - priority;
                if time < easiest.0 && !self.is_doomed(&target) && !self.is_eclipsed(&target) {
                    easiest = (time, Some(target.id));
                }
            },
        );
        easiest.1
    }

    fn is_eclipsed(&self, target: &Contact) -> bool {
        self.planet().is_some_and(|planet| {
            collide::sweep_circle(-planet.offset, target.offset, planet.radius).is_some()
        })
    }

    fn is_doomed(&self, target: &Contact) -> bool {
        let mut shots = self.game.shots.iter().filter(|shot| shot.seat.is_some());
        target.hits == Some(1)
            && !matches!(target.id, ContactId::Rival(_))
            && shots.any(|shot| {
                let closing = shot.body.velocity - self.ship.body.velocity - target.velocity;
                let offset = self.way_to(shot.body.position) - target.offset;
                let path = closing * (shot.life.left() as f32 * DT);
                collide::sweep_circle(offset, path, target.radius).is_some()
            })
    }

    pub fn way_to_pick_up(&self, range: f32) -> Option<Vec2> {
        let mut ways = self.game.pick_ups.iter().map(|pick_up| self.way_to(pick_up.body.position));
        let planet = self.planet();
        let is_safe = |way: Vec2| {
            planet.is_none_or(|it| {
                collide::sweep_circle(-it.offset, way, it.radius + ALTITUDE).is_none()
            })
        };
        ways.find(|&way| way.length() < range && is_safe(way))
    }

    /// The way out, if the ship is deep in a well's pull.
    pub fn way_out_of_well(&self) -> Option<Vec2> {
        let deep = self.game.tuning.wells?.reach * 0.7;
        self.game.wells.iter().find_map(|well| {
            let way = -self.way_to(well.position);
            let Some(surface) = well.surface else { return (way.length() < deep).then_some(way) };
            // Out and round, the way that it is going already: an orbit needs no more thrust.
            let (velocity, safe) = (self.ship.body.velocity, surface + ALTITUDE);
            let is_falling = collide::sweep_circle(way, velocity * FALL_WARNING, safe).is_some();
            is_falling.then(|| way + way.perp() * way.perp_dot(velocity).signum())
        })
    }
}
