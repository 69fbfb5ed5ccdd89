//! What a car can do beyond gripping a dry road: fly, cross loose ground and drift.
//!
//! Each is an optional part of a [`Handling`](crate::Handling). `classic` has none of them.

use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use crate::circuit::Paving;

/// What a surface does to a car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ground {
    /// Its grip, as a share of dry asphalt's.
    pub grip: f32,
    /// The share of its speed that a car loses in a second, in 1/s.
    pub drag: f32,
}

impl Ground {
    pub(crate) const ASPHALT: Self = Self { grip: 1.0, drag: 0.0 };

    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(self.grip => 0.1..=1.0, self.drag => 0.0..=2.0);
        Ok(())
    }
}

/// How a car leaves the road and comes down on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Springs {
    /// How far the wheels reach down and fold up, in metres. Any higher, the car is in the air.
    pub travel: f32,
    /// How often the body would bounce in a second. Less looks softer.
    pub frequency: f32,
    /// How quickly full steering turns the car in the air, in rad/s.
    pub air_steering: f32,
    /// The speed into the road from which a landing costs speed, in m/s.
    pub hard_landing: f32,
    /// The same from which it is a crash.
    pub crash_landing: f32,
    /// The angle between the car and its travel up to which a landing is free, in radians.
    pub straight_landing: f32,
    /// The same from which the landing from a jump is a crash.
    pub crash_angle: f32,
    /// The share of its speed that a car loses by a landing that is all but a crash.
    pub crooked_cost: f32,
}

impl Springs {
    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(
            self.travel => 0.05..=1.0,
            self.frequency => 0.5..=4.0,
            self.air_steering => 0.0..=4.0,
            self.hard_landing => 1.0..=100.0,
            self.crash_landing => self.hard_landing + 1.0..=200.0,
            self.straight_landing => 0.0..=3.0,
            self.crash_angle => self.straight_landing + 0.1..=4.0,
            self.crooked_cost => 0.0..=1.0,
        );
        Ok(())
    }
}

/// What loose roads, rain and boost strips do to a car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terrain {
    /// A road of gravel.
    pub gravel: Ground,
    /// One of packed snow.
    pub snow: Ground,
    /// One of ice.
    pub ice: Ground,
    /// The share of any grip that is left in the rain.
    pub wet_grip: f32,
    /// A boost's push, in m/s².
    pub boost: f32,
    /// How long it lasts after the strip, unless the driver brakes.
    pub boost_ticks: Ticks,
}

impl Terrain {
    #[inline]
    pub(crate) fn ground(&self, paving: Paving) -> Ground {
        match paving {
            Paving::Asphalt => Ground::ASPHALT,
            Paving::Gravel => self.gravel,
            Paving::Snow => self.snow,
            Paving::Ice => self.ice,
        }
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(self.wet_grip => 0.3..=1.0, self.boost => 0.0..=50.0, self.boost_ticks => 0..=600);
        [self.gravel, self.snow, self.ice].into_iter().try_for_each(Ground::check)
    }
}

/// How a car holds a slide. `physics/drift.rs` has the model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drift {
    /// The slip angle of a full slide, in radians.
    pub angle: f32,
    /// How quickly full steering deepens or unwinds the slide, in full slides a second.
    pub swing_rate: f32,
    /// The share of the turn that a full slide makes with the steering centred.
    pub self_steering: f32,
    /// Cornering in a slide on asphalt, as a multiple of cornering with grip.
    pub paved_grip: f32,
    /// The same on a loose road, where sideways tyres dig in.
    pub loose_grip: f32,
    /// The share of its grip with which a car that is fully sideways is slowed.
    pub scrub: f32,
}

impl Drift {
    /// Cornering in a slide, as a multiple of cornering with grip.
    #[inline]
    pub(crate) fn grip_on(&self, paving: Paving) -> f32 {
        if paving == Paving::Asphalt { self.paved_grip } else { self.loose_grip }
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(
            self.angle => 0.2..=1.2,
            self.swing_rate => 0.5..=10.0,
            self.self_steering => 0.0..=0.8,
            self.paved_grip => 0.3..=2.0,
            self.loose_grip => 0.3..=2.0,
            self.scrub => 0.0..=2.0,
        );
        Ok(())
    }
}
