//! Driving aids: the racing line with its advised speeds, and automatic braking.

use std::sync::Arc;

use glam::Vec3;
use norimono_sim::Controls;
use norimono_sim::math::min;

use crate::circuit::Circuit;
use crate::line::{Lanes, Speeds, ideal_lap};
use crate::{Car, Gear, Race};

/// The share of the grip that advice is based on. The rest forgives a line that is not the best.
const DARING: f32 = 0.78;
/// The automatic brakes aim for the advice this many seconds ahead.
const FORESIGHT: f32 = 0.25;
/// The speed over the advice at which they brake fully, in m/s.
const FULL_BRAKING_EXCESS: f32 = 2.5;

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
    speeds: Speeds,
}

impl Guide {
    /// The guide for a race.
    pub fn new(race: &Race) -> Self {
        let circuit = Arc::clone(&race.circuit);
        let speeds = Speeds::plan(&circuit, Lanes::racing(&circuit), &race.tuning.handling, DARING);
        Self { circuit, speeds }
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
        let excess = speed - self.at(car.location.distance + speed * FORESIGHT).speed;
        if excess <= 0.0 || car.gear == Gear::Reverse {
            return controls;
        }
        let stick = controls.movement();
        controls.with_movement(stick.x, min(stick.y, -excess / FULL_BRAKING_EXCESS))
    }
}
