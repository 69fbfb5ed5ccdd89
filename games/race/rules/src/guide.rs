//! Driving aids: the racing line with its advised speeds, automatic braking and help with steering.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::Controls;
use norimono_sim::math::{max, min};

use crate::circuit::{Circuit, Side};
use crate::line::{Lanes, Sliding, Speeds, ideal_lap};
use crate::physics::short_of_a_flick;
use crate::{Car, Gear, Handling, Race};

/// The share of the grip that advice is based on. The rest forgives a line that is not the best.
const DARING: f32 = 0.78;
/// The automatic brakes aim for the advice this many seconds ahead.
const FORESIGHT: f32 = 0.25;
/// The speed over the advice at which they brake fully, in m/s.
const FULL_BRAKING_EXCESS: f32 = 2.5;

/// The steering aid looks these many seconds ahead, and some metres more.
const GLANCES: [f32; 3] = [0.45, 0.8, 1.2];
const NEAREST_GLANCE: f32 = 4.0;
/// How far from the road's edge it keeps the car's centre, in metres.
const EDGE_ROOM: f32 = 1.7;

/// Below this speed, in m/s, the brakes are never put on for running wide.
const SLOWEST_HELP: f32 = 9.0;
/// The share of its speed that automatic braking takes off, for each full lock that the car is short of.
const RUNNING_WIDE: f32 = 0.4;

/// The racing line at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The line's point on the road.
    pub position: Vec3,
    /// The same in metres right of the centre line.
    pub lateral: f32,
    /// A car that is faster than this here should be braking; in m/s.
    pub speed: f32,
}

/// The racing line for a race's circuit and class. It is cheap to clone and changes no state.
#[derive(Clone)]
pub struct Guide {
    circuit: Arc<Circuit>,
    handling: Handling,
    speeds: Speeds,
}

impl Guide {
    /// The guide for a race.
    pub fn new(race: &Race) -> Self {
        let circuit = Arc::clone(&race.circuit);
        let speeds = Speeds::plan(
            &circuit,
            Lanes::racing(&circuit),
            &race.tuning.handling,
            DARING,
            Sliding::Never,
        );
        Self { circuit, handling: race.tuning.handling, speeds }
    }

    /// The time of a flying lap on this line by a point mass that is always at the limit of the
    /// race's grip and power.
    pub fn ideal_lap_ms(race: &Race) -> u32 {
        (1000.0 * ideal_lap(&race.circuit, &race.tuning.handling)) as u32
    }

    /// The advice at any distance from the line.
    pub fn at(&self, distance: f32) -> Advice {
        let lanes = Lanes::racing(&self.circuit);
        let spot = lanes.spot(self.circuit.wrap(distance));
        let lateral = lanes.node(spot, 0.0).lateral;
        let position = self.circuit.frame(distance).world(lateral);
        Advice { position, lateral, speed: self.speeds.limit(spot, 0.0) }
    }

    /// A player's controls, with the throttle lifted and the brakes put on in time for corners.
    pub fn brake_for(&self, car: &Car, controls: Controls) -> Controls {
        let speed = car.speed_along_road();
        let advice = self.at(car.location.distance + speed * FORESIGHT).speed;
        // Off the racing line, a corner can be tighter than the advice allows for.
        let short = self.clear_steering(car).map_or(0.0, |[least, most]| max(least, -most) - 0.9);
        let excess = max(
            speed - advice,
            (speed - SLOWEST_HELP) * RUNNING_WIDE * min(short, 1.0) * f32::from(short > 0.0),
        );
        if excess <= 0.0 || car.gear == Gear::Reverse {
            return controls;
        }
        let stick = controls.movement();
        controls.with_movement(stick.x, min(stick.y, -excess / FULL_BRAKING_EXCESS))
    }

    /// A player's controls, with the steering kept to what stays on the road. In the middle of the
    /// road that changes nothing.
    pub fn steer_for(&self, car: &Car, controls: Controls) -> Controls {
        let (stick, Some([least, most])) = (controls.movement(), self.clear_steering(car)) else {
            return controls;
        };
        let helped = stick.x.clamp(least, most);
        if helped == stick.x {
            controls
        } else {
            controls.with_movement(short_of_a_flick(helped), stick.y)
        }
    }

    /// The least and the most steering whose circles pass between the road's edges, if the car is
    /// heading along the road. Where no circle passes them all, the nearest edges count most.
    fn clear_steering(&self, car: &Car) -> Option<[f32; 2]> {
        let speed = car.speed();
        let travel = if speed > 2.0 { car.body.velocity / speed } else { car.forward };
        if car.gear == Gear::Reverse
            || car.is_airborne()
            || car.forward.dot(car.location.frame.direction) < 0.0
        {
            return None;
        }
        let mut clear = [f32::MIN, f32::MAX];
        for glance in GLANCES {
            let road = self.circuit.frame(car.location.distance + NEAREST_GLANCE + speed * glance);
            let edges = Side::BOTH.map(|side| {
                let way = road.point(side.sign() * max(road.edge(side).road - EDGE_ROOM, 0.0))
                    - car.body.position;
                2.0 * travel.perp_dot(way) / max(way.length_squared(), 1.0)
            });
            let [left, right] = edges.map(|curvature| curvature.clamp(clear[0], clear[1]));
            clear = [min(left, right), max(left, right)];
        }
        Some(clear.map(|curvature| car.stick_for(curvature, &self.handling)))
    }
}
