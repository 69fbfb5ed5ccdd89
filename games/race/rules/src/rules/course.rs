//! Keeps laps fair: leaving the course, cutting it, and driving the wrong way.

use norimono_sim::math::max;
use norimono_sim::{DT, Lifetime, Ticks, seconds};

use crate::circuit::{Circuit, Surface};
use crate::{Car, Cause, Event, Handling, Race, Reason};

/// A car is warned after driving nose first against the road for this long, at this speed in m/s.
const WRONG_WAY_TICKS: Ticks = seconds(0.5);
const WRONG_WAY_SPEED: f32 = 2.0;
/// The ground off the course costs far more than a way that is shorter by this share saves, so a
/// car that strays inside a gentle bend is left to find its own way back.
const HARMLESS_GAIN: f32 = 0.06;
/// A bend is a corner to a car that would need this share of its grip to follow it.
const CORNER_LOAD: f32 = 0.4;
/// How far before and after a corner its inside reaches, in metres.
const CORNER_REACH: f32 = 12.0;
/// How far past a corner a car that ran wide may meet the barrier, in metres.
const EXIT_REACH: f32 = 50.0;

impl Race {
    pub(crate) fn police_the_course(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.cars.len() {
            let must_keep_to_road = self.tuning.crashes.off_road && index < self.players();
            let car = &mut self.cars[index];
            if !car.is_driving() || car.timing.finish_ms.is_some() {
                car.wrong_way_ticks = 0;
                continue;
            }
            car.watch_direction();
            if !car.held_back.is_over() {
                car.held_back.tick();
                car.body.velocity *= 1.0 - self.tuning.cut_drag * DT;
            }
            if must_keep_to_road && !matches!(car.location.surface, Surface::Road | Surface::Kerb) {
                self.throw(index, Cause::OffRoad, events);
            } else if car.is_off_course() {
                // Straight through a chicane is hardly shorter than the road, but much faster.
                if car.is_inside_a_corner(&self.circuit, &self.tuning.handling) {
                    car.held_back = Lifetime::new(self.tuning.cut_drag_ticks);
                    car.void_lap(Reason::Cut, events);
                } else {
                    car.void_lap(Reason::LeftCourse, events);
                }
                // Only a short cut passes more of the circuit than the car has driven.
                let passed = self.circuit.gap(car.timing.distance, car.location.distance);
                car.ground_gained += max(passed - car.speed() * DT * (1.0 + HARMLESS_GAIN), 0.0);
                if car.ground_gained > self.tuning.cut_allowance {
                    self.put_back(index, Reason::Cut, events);
                }
            } else {
                car.ground_gained = 0.0;
            }
        }
    }
}

impl Car {
    /// Whether its driver should be told to turn round.
    pub fn is_wrong_way(&self) -> bool {
        self.wrong_way_ticks >= WRONG_WAY_TICKS
    }

    fn is_inside_a_corner(&self, circuit: &Circuit, handling: &Handling) -> bool {
        let places = [-CORNER_REACH, 0.0, CORNER_REACH];
        places.into_iter().any(|ahead| self.load_toward_it(ahead, circuit, handling) > CORNER_LOAD)
    }

    pub(super) fn is_outside_a_corner(&self, circuit: &Circuit, handling: &Handling) -> bool {
        let places = [-EXIT_REACH, -EXIT_REACH / 2.0, 0.0];
        places.into_iter().any(|ahead| self.load_toward_it(ahead, circuit, handling) < -CORNER_LOAD)
    }

    /// The share of its grip that the road `ahead` metres on asks for at the car's speed. It is
    /// negative where the road turns away from the side that the car is on.
    fn load_toward_it(&self, ahead: f32, circuit: &Circuit, handling: &Handling) -> f32 {
        let (speed, road) = (self.speed(), circuit.frame(self.location.distance + ahead));
        road.curvature * self.location.lateral.signum() * speed * speed
            / self.footing.grip(handling, speed)
    }

    fn watch_direction(&mut self) {
        if self.forward.dot(self.location.frame.direction) > 0.0 {
            self.wrong_way_ticks = 0;
        } else if self.speed_along_road() < -WRONG_WAY_SPEED {
            self.wrong_way_ticks += 1;
        }
    }

    /// Makes this lap void, if one is being timed and it isn't already.
    pub(super) fn void_lap(&mut self, reason: Reason, events: &mut Vec<Event>) {
        let timing = &mut self.timing;
        if timing.void.is_none() && timing.lap_started_ms.is_some() && timing.finish_ms.is_none() {
            timing.void = Some(reason);
            events.push(Event::LapVoid { seat: self.seat, reason });
        }
    }
}
