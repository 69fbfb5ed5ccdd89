//! Keeps every car between the barriers.
//!
//! A barrier is a limit on the offset from the car's own stretch of road, not a thin wall, so no
//! speed can break it and no height can clear it. A stage has one across each end too.

use glam::Vec2;
use norimono_sim::math::{max, min};
use norimono_sim::{Lifetime, Work};

use crate::circuit::{Circuit, Side};
use crate::{Car, Cause, Condition, Event, Handling, Race, Tuning, work};

/// Pushing one corner out can push another in, so this many are dealt with in a tick.
const PUSHES: usize = 3;
/// A car that moves slower than this is resting on a barrier and not scraping it; in m/s.
const QUIETEST_SCRAPE: f32 = 1.0;

/// How near a car's centre comes to the end of a stage, in metres, and how hard it is slowed, in m/s².
const END_ROOM: f32 = 4.0;
const END_BRAKING: f32 = 40.0;

/// The corner of a car that is furthest into a barrier.
struct Intrusion {
    corner: Vec2,
    /// The way back out.
    normal: Vec2,
    depth: f32,
}

impl Race {
    pub(crate) fn keep_within_barriers(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.cars.len() {
            let car = &mut self.cars[index];
            stop_short(car, &self.circuit, &mut self.work);
            let Some(hit) = push_out(car, &self.tuning.handling, &self.circuit, &mut self.work)
            else {
                continue;
            };
            let speed = max(-car.body.velocity.dot(hit.normal), 0.0);
            if !car.is_driving() {
                car.body.kick(hit.normal * speed);
            } else if speed >= self.tuning.crashes.barrier_speed && car.timing.finish_ms.is_none() {
                self.throw(index, Cause::Barrier, events);
            } else {
                if car.speed() > QUIETEST_SCRAPE {
                    let (seat, at) = (car.seat, car.in_world(hit.corner));
                    events.push(Event::Scrape { seat, at, speed });
                }
                scrape(car, &hit, &self.tuning);
                // Or running wide into a rail would be a quicker way to turn than braking.
                if car.is_off_course()
                    && car.is_outside_a_corner(&self.circuit, &self.tuning.handling)
                {
                    car.held_back = Lifetime::new(self.tuning.cut_drag_ticks);
                }
            }
        }
    }
}

/// Slows a car that is heading for either end of a stage, so that it stops short of it.
#[inline]
fn stop_short(car: &mut Car, circuit: &Circuit, cost: &mut Work) {
    let Some([first, last]) = circuit.extent() else { return };
    let distance = car.location.distance;
    let distance = if distance > last { distance - circuit.length() } else { distance };
    let (way, speed) = (car.location.frame.direction, car.speed_along_road());
    for (room, sign) in [(last - distance - END_ROOM, 1.0), (distance - first - END_ROOM, -1.0)] {
        let excess = speed * sign - (2.0 * END_BRAKING * max(room, 0.0)).sqrt();
        if excess > 0.0 {
            car.body.kick(way * -sign * excess);
        }
        if room < 0.0 {
            car.body.position += way * sign * room;
            *cost += car.relocate(circuit);
        }
    }
}

/// Moves a car out of the barriers, and tells where it was deepest in.
fn push_out(
    car: &mut Car,
    handling: &Handling,
    circuit: &Circuit,
    cost: &mut Work,
) -> Option<Intrusion> {
    let mut first = None;
    for _ in 0..PUSHES {
        let Some(hit) = intrusion(car, handling, circuit, cost) else { break };
        car.body.position += hit.normal * hit.depth;
        *cost += car.relocate(circuit);
        first.get_or_insert(hit);
    }
    first
}

#[inline]
fn intrusion(
    car: &Car,
    handling: &Handling,
    circuit: &Circuit,
    cost: &mut Work,
) -> Option<Intrusion> {
    let (lateral, frame) = (car.location.lateral, &car.location.frame);
    let room = frame.edge(Side::of(lateral)).barrier - lateral.abs();
    if room > handling.length || car.condition == Condition::Away {
        return None;
    }
    *cost += work::CORNERS;
    let corners = car.outline(handling).corners().into_iter();
    let intrusions = corners.filter_map(|corner| {
        let place = circuit.locate(corner, car.location.station);
        *cost += work::walk(circuit, car.location.station, place.station);
        let side = Side::of(place.lateral);
        let beyond = place.lateral.abs() - place.frame.edge(side).barrier;
        (beyond > 0.0).then(|| {
            let normal = circuit.barrier_normal(place.station, side);
            let depth = beyond * normal.dot(place.frame.right()).abs();
            Intrusion { corner, normal, depth }
        })
    });
    intrusions.max_by(|one, other| one.depth.total_cmp(&other.depth))
}

/// Stops the corner that touches, which turns the car along the barrier, and rubs off speed.
///
/// It is the impulse derived in `contact.rs`, against a body that doesn't move. The corner at an
/// arm `r` closes at `u`, and Coulomb friction with the coefficient `μ`, `scrape`, then takes some
/// of the speed `vt` along the barrier, but never turns it round:
///
/// ```text
/// u = -(v + ω r⊥) · n        j = (1 + e) u / k        Δvt = -min(μ j, |vt|)
/// ```
fn scrape(car: &mut Car, hit: &Intrusion, tuning: &Tuning) {
    let swing = (hit.corner - car.body.position).perp() * car.yaw_rate;
    let closing = max(-(car.body.velocity + swing).dot(hit.normal), 0.0);
    let inverse_mass = car.inverse_mass_at(hit.corner, hit.normal, &tuning.handling);
    let impulse = closing * (1.0 + tuning.crashes.bounce) / inverse_mass;
    debug_assert!(impulse >= 0.0, "a contact only pushes");
    car.apply_impulse(hit.corner, hit.normal * impulse, &tuning.handling);

    let sliding = car.body.velocity.reject_from_normalized(hit.normal);
    let rubbed = min(impulse * tuning.crashes.scrape, sliding.length());
    car.body.kick(-sliding.normalize_or_zero() * rubbed);
}
