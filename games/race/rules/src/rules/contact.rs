//! Cars that touch: a light touch is a bump, and a hard one a crash.
//!
//! A bump is one impulse `j` along the contact's normal `n`. Each car has a mass of 1, so `j` is
//! in m/s. At an arm `r` from a car's centre, with a moment of inertia `I` in m², it changes the
//! car's velocity and yaw rate, and so the speed of the contact point along `n`, by
//!
//! ```text
//! Δv = j n        Δω = j (r × n) / I        Δu = j k,  where  k = 1 + (r × n)² / I
//! ```
//!
//! `k` is the inverse effective mass. Cars that close at `u` must part at `e u`, where `e` is the
//! restitution, [`Crashes::bounce`](crate::Crashes::bounce). So `j (k₁ + k₂) = (1 + e) u`, and
//!
//! ```text
//! j = (1 + e) u / (k₁ + k₂)
//! ```
//!
//! `u` is taken between the cars' centres, without their yaw, and the contact point is midway
//! between those. Each car is also moved out by half of the overlap.

use glam::Vec2;
use norimono_sim::DT;
use norimono_sim::collide::Overlap;
use norimono_sim::math::max;

use crate::{Car, Cause, Event, Handling, Race, work};

/// Cars further apart than this along the road are on different stretches, as at a bridge; in m.
const SAME_STRETCH: f32 = 30.0;
/// A car that is this much higher than another flies over it, in metres.
const ROOF: f32 = 1.2;
/// A gentler bump is only leaning, and makes no event; in m/s.
const QUIETEST_BUMP: f32 = 0.3;
/// How many times harder it is for a blow to turn a car than for its tyres, so that a nudge
/// unsettles it and no more.
const TURNING_INERTIA: f32 = 5.0;

impl Race {
    pub(crate) fn resolve_contacts(&mut self, events: &mut Vec<Event>) {
        let road_order = self.road_order;
        for seat in 0..self.cars.len() {
            for (other, _) in road_order.ahead(seat, SAME_STRETCH) {
                self.work += work::PAIR;
                let (first, second) = (seat.min(other), seat.max(other));
                if let Some(touch) = self.touch(&self.cars[first], &self.cars[second]) {
                    self.work += work::CONTACT;
                    self.resolve([first, second], &touch, events);
                }
            }
        }
    }

    #[inline]
    fn touch(&self, first: &Car, second: &Car) -> Option<Overlap> {
        let handling = &self.tuning.handling;
        let reach = 2.0 * handling.length;
        if first.body.position.distance_squared(second.body.position) > reach * reach
            || !(first.is_solid() && second.is_solid())
            || (first.altitude - second.altitude).abs() > ROOF
        {
            return None;
        }
        let motion = (first.body.velocity - second.body.velocity) * DT;
        first.outline(handling).sweep(motion, &second.outline(handling))
    }

    fn resolve(&mut self, pair: [usize; 2], touch: &Overlap, events: &mut Vec<Event>) {
        let [first, second] = pair.map(|index| &self.cars[index]);
        let speed = max((second.body.velocity - first.body.velocity).dot(touch.normal), 0.0);
        if speed >= self.tuning.crashes.car_speed {
            return self.crash_together(pair, events);
        }
        let point = first.body.position.midpoint(second.body.position);
        if speed > QUIETEST_BUMP {
            let (seats, at) = ([first.seat, second.seat], first.in_world(point));
            events.push(Event::Bump { seats, at, speed });
        }
        let handling = &self.tuning.handling;
        let inverse_mass = first.inverse_mass_at(point, touch.normal, handling)
            + second.inverse_mass_at(point, touch.normal, handling);
        let impulse = speed * (1.0 + self.tuning.crashes.bounce) / inverse_mass;
        debug_assert!(impulse >= 0.0, "a contact only pushes");
        for (index, away) in pair.into_iter().zip([touch.normal, -touch.normal]) {
            let car = &mut self.cars[index];
            car.apply_impulse(point, away * impulse, handling);
            car.body.position += away * (touch.depth / 2.0);
            self.work += car.relocate(&self.circuit);
        }
        if pair[0] >= self.players()
            && self.tuning.crashes.tangle_speed.is_some_and(|least| speed >= least)
        {
            let [behind, ahead] = self.in_road_order(pair);
            self.tangle(ahead, behind, events);
        }
    }

    /// The one that is behind, then the one ahead.
    fn in_road_order(&self, [first, second]: [usize; 2]) -> [usize; 2] {
        let [from, to] = [first, second].map(|index| self.cars[index].location.distance);
        if self.circuit.gap(from, to) > 0.0 { [first, second] } else { [second, first] }
    }

    /// Players are thrown and rivals spin; of two rivals, only the one behind.
    fn crash_together(&mut self, [first, second]: [usize; 2], events: &mut Vec<Event>) {
        if first >= self.players() {
            return self.spin(self.in_road_order([first, second])[0], events);
        }
        self.throw(first, Cause::Car(second as u8), events);
        if second < self.players() {
            self.throw(second, Cause::Car(first as u8), events);
        } else {
            self.spin(second, events);
        }
    }
}

impl Car {
    /// `k`: the speed that a unit of impulse along `normal` gives to the car's body at `point`.
    pub(super) fn inverse_mass_at(&self, point: Vec2, normal: Vec2, handling: &Handling) -> f32 {
        let lever = (point - self.body.position).perp_dot(normal);
        1.0 + lever * lever / inertia(handling)
    }

    pub(super) fn apply_impulse(&mut self, point: Vec2, impulse: Vec2, handling: &Handling) {
        self.body.kick(impulse);
        self.yaw_rate += (point - self.body.position).perp_dot(impulse) / inertia(handling);
    }
}

fn inertia(handling: &Handling) -> f32 {
    TURNING_INERTIA * handling.wheelbase * handling.wheelbase / 4.0
}
