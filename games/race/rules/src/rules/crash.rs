//! What follows a crash: a throw, a spin or a tangle, then a time as a ghost.

use std::f32::consts::TAU;

use glam::Vec2;
use norimono_sim::math::{max, min, ramp, wrap_angle};
use norimono_sim::{DT, Lifetime, Ticks, Work, seconds};

use crate::{Car, Cause, Condition, Event, Race, Reason, work};

/// The share of a throw that is spent in the air. The car lies still for the rest.
const AIRBORNE: f32 = 0.8;
/// The ticks in which a spinning car lifts, and in which it settles.
const LIFT_TICKS: f32 = 8.0;
/// How long a tangled car slides, and the share of its speed that it loses in a second, in 1/s.
const TANGLE_TICKS: Ticks = seconds(1.7);
const TANGLE_DRAG: f32 = 0.9;
/// A ghost is never clear with less road than this between it and another car, in metres.
const CLEAR_ROAD: f32 = 2.0;

/// How much of its flight a thrown car has made, from 0 to 1.
pub(crate) fn flight(clock: Lifetime) -> f32 {
    min(clock.progress() / AIRBORNE, 1.0)
}

impl Race {
    /// Throws a car into the air, back against its travel.
    pub(super) fn throw(&mut self, index: usize, cause: Cause, events: &mut Vec<Event>) {
        let (car, crashes) = (&mut self.cars[index], &self.tuning.crashes);
        let at = car.in_world(car.body.position);
        events.push(Event::Crash { seat: car.seat, at, speed: car.speed(), cause });
        let travel = car.body.velocity.normalize_or(car.forward);
        let turns = Vec2::new(1.0, if self.rng.chance(0.5) { 1.0 } else { -1.0 });
        car.wreck(Condition::Thrown { clock: Lifetime::new(crashes.throw_ticks), from: at, turns });
        car.body.velocity = -travel * crashes.throw_speed;
    }

    /// Spins a car on the spot.
    pub(super) fn spin(&mut self, index: usize, events: &mut Vec<Event>) {
        let car = &mut self.cars[index];
        events.push(Event::Spin { seat: car.seat, at: car.in_world(car.body.position) });
        let choices = &self.tuning.crashes.spin_ticks;
        let clock = Lifetime::new(choices[self.rng.below(choices.len() as u32) as usize]);
        car.wreck(Condition::Spinning { clock, resume_speed: car.speed() });
    }

    /// Sends a car sliding, with its nose toward the side that its tail was caught from.
    pub(super) fn tangle(&mut self, index: usize, by: usize, events: &mut Vec<Event>) {
        let from = self.cars[by].body.position;
        let car = &mut self.cars[index];
        events.push(Event::Spin { seat: car.seat, at: car.in_world(car.body.position) });
        let (velocity, way) =
            (car.body.velocity, car.own_axes(from - car.body.position).y.signum());
        car.wreck(Condition::Tangled { clock: Lifetime::new(TANGLE_TICKS), way });
        (car.body.velocity, car.altitude, car.slip) = (velocity, 0.0, [1.0; 2]);
    }

    /// It turns once, ever more slowly, and ends up facing along the road.
    fn keep_sliding(&mut self, index: usize) {
        let car = &mut self.cars[index];
        let Condition::Tangled { clock, way } = &mut car.condition else { return };
        let (left, is_done) = (clock.left() as f32, clock.tick());
        let still_to_turn =
            *way * TAU * (left / TANGLE_TICKS as f32) * (left / TANGLE_TICKS as f32);
        let astray =
            wrap_angle(car.location.frame.direction.to_angle() - car.heading - still_to_turn);
        car.face(car.heading + (2.0 * still_to_turn + astray) / left);
        car.body.velocity *= 1.0 - TANGLE_DRAG * DT;
        car.body.position += car.body.velocity * DT;
        self.work += car.relocate(&self.circuit);
        if is_done {
            car.condition = Condition::Driving;
            car.set_rolling(max(car.speed_along_road(), 0.0), &self.tuning.handling);
        }
    }

    pub(crate) fn play_out_crashes(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.cars.len() {
            match self.cars[index].condition {
                Condition::Spinning { .. } => self.keep_spinning(index),
                Condition::Tangled { .. } => self.keep_sliding(index),
                Condition::Thrown { .. } => self.keep_flying(index, events),
                Condition::Falling { .. } => self.keep_falling(index, events),
                Condition::Driving | Condition::Away => {}
            }
        }
    }

    fn keep_spinning(&mut self, index: usize) {
        let (car, crashes) = (&mut self.cars[index], &self.tuning.crashes);
        let Condition::Spinning { clock, resume_speed } = &mut car.condition else { return };
        let (is_done, resume_speed) = (clock.tick(), *resume_speed);
        car.altitude =
            crashes.spin_lift * ramp(0.0, LIFT_TICKS, clock.age().min(clock.left()) as f32);
        if is_done {
            car.face(car.location.frame.direction.to_angle());
            (car.condition, car.body.velocity) = (Condition::Driving, car.forward * resume_speed);
            car.follow_the_slope();
        } else {
            car.face(car.heading + crashes.spin_degrees.to_radians());
        }
    }

    fn keep_flying(&mut self, index: usize, events: &mut Vec<Event>) {
        let car = &mut self.cars[index];
        let Condition::Thrown { clock, .. } = &mut car.condition else { return };
        let (before, is_done, now) = (flight(*clock), clock.tick(), flight(*clock));
        // A ballistic arc that peaks at H after half of a flight of T seconds is y = 4 H f (1 - f),
        // with f = t / T: the parabola of a gravity of 8 H / T².
        car.altitude = self.tuning.crashes.throw_height * 4.0 * now * (1.0 - now);
        car.body.position += car.body.velocity * DT;
        self.work += car.relocate(&self.circuit);
        if before < 1.0 && now >= 1.0 {
            car.body.velocity = Vec2::ZERO;
            events.push(Event::Landed { seat: car.seat, at: car.in_world(car.body.position) });
        }
        if is_done {
            self.end_crash(index, events);
        }
    }

    /// Puts a wreck back on the road, unless that was its last life.
    pub(super) fn end_crash(&mut self, index: usize, events: &mut Vec<Event>) {
        if self.lives_left(index) == Some(0) {
            self.cars[index].condition = Condition::Away;
        } else {
            self.put_back(index, Reason::Crashed, events);
        }
    }

    /// Makes a ghost solid once no car is near it or about to be.
    pub(crate) fn clear_ghosts(&mut self) {
        for index in 0..self.cars.len() {
            let car = &self.cars[index];
            if car.ghost && car.is_driving() && self.tuning.session.is_none() {
                self.work += self.cars.len() as Work * work::PAIR;
                self.cars[index].ghost = self.cars.iter().any(|other| self.crowds(car, other));
            }
        }
    }

    fn crowds(&self, ghost: &Car, other: &Car) -> bool {
        let gap = self.circuit.gap(ghost.location.distance, other.location.distance);
        let closing = (ghost.speed_along_road() - other.speed_along_road()) * gap.signum();
        let near = self.tuning.handling.length + CLEAR_ROAD;
        other.seat != ghost.seat
            && other.condition != Condition::Away
            && gap.abs() < near + max(closing, 0.0) * self.tuning.crashes.clear_time
    }
}

impl Car {
    pub(super) fn wreck(&mut self, condition: Condition) {
        (self.condition, self.ghost) = (condition, true);
        (self.body.velocity, self.acceleration, self.yaw_rate) = (Vec2::ZERO, Vec2::ZERO, 0.0);
        self.crashes += 1;
        self.accident_free_distance = 0.0;
        (self.climb, self.air_ticks, self.sag, self.sag_rate) = (0.0, 0, 0.0, 0.0);
        self.let_go();
    }
}
