//! The numbers that make a car what it is.
//!
//! All cars in a race weigh the same, so forces are given per kilogram: as accelerations.

use norimono_sim::math::{max, min};
use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use crate::circuit::Surface;
use crate::{Drift, Ground, Springs, Terrain};

/// In m/s².
pub(crate) const GRAVITY: f32 = 9.81;

/// A car's size, tyres, engine and steering.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Handling {
    /// The body's length, in metres. The body is what collides.
    pub length: f32,
    /// The body's width over the wheels, in metres.
    pub width: f32,
    /// Between the axles, in metres. The car's centre is half-way.
    pub wheelbase: f32,
    /// In metres.
    pub wheel_radius: f32,
    /// The height of the centre of mass, in metres. More shifts more weight between the axles.
    pub mass_height: f32,

    /// The most that the front tyres can give, in g.
    pub grip: f32,
    /// The rear tyres' grip as a multiple of the front's. Above one, the nose runs wide first.
    pub rear_grip: f32,
    /// The slip angle at which a tyre grips best, in radians. Less feels sharper.
    pub peak_slip: f32,
    /// The share of its grip that a sliding tyre keeps.
    pub sliding_grip: f32,
    /// Times the speed squared, the wings' push toward the ground; in 1/m.
    pub downforce: f32,
    /// Times the speed squared, the air's braking; in 1/m.
    pub drag: f32,
    /// The share of the drag that is gone right behind another car.
    pub slipstream: f32,
    /// How far behind a car its slipstream reaches, in metres.
    pub slipstream_reach: f32,

    /// At the red line, in W/kg.
    pub power: f32,
    /// The share of the whole car's grip that the engine may use.
    pub traction: f32,
    /// How quickly the car slows with no pedal pressed, in m/s².
    pub engine_braking: f32,
    /// Each gear's speed at the red line, in m/s.
    pub gears: [f32; 6],
    /// The top speed backward, in m/s.
    pub reverse_speed: f32,
    /// How long a change up interrupts the drive.
    pub shift_ticks: Ticks,

    /// The front wheels' greatest angle, in radians.
    pub lock: f32,
    /// Seconds for a held key to reach full steering: at rest, and at top speed.
    pub steering_ramp: [f32; 2],
    /// Seconds for full steering to return to the centre.
    pub steering_return: f32,
    /// How quickly the steering corrects the rate of turn toward what is asked, in 1/s.
    pub steadiness: f32,
    /// The share of the steering that is unwound for each radian of slide.
    pub countersteer: f32,

    /// A kerb.
    pub kerb: Ground,
    /// Dusty paving beside the course.
    pub paved: Ground,
    /// Grass.
    pub grass: Ground,
    /// A gravel trap.
    pub gravel: Ground,
    /// Without these, the car never leaves the road.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub springs: Option<Springs>,
    /// Without this, every road is dry asphalt to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// Without this, its steering always tries to end a slide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drift: Option<Drift>,
}

impl Handling {
    /// The hardest that the car can corner or brake on the road at a speed, in m/s².
    #[inline]
    pub fn grip_at(&self, speed: f32) -> f32 {
        self.grip * (GRAVITY + self.downforce * speed * speed)
    }

    /// The curvature that full steering asks for on the road at a speed, in 1/m. Half of the
    /// stick asks for half of it.
    #[inline]
    pub fn tightest_turn(&self, speed: f32) -> f32 {
        self.tightest_turn_with(self.grip_at(speed), speed)
    }

    #[inline]
    pub(crate) fn tightest_turn_with(&self, grip: f32, speed: f32) -> f32 {
        min(self.lock / self.wheelbase, grip / max(speed * speed, 1.0))
    }

    /// This car as `classic` has it.
    pub(crate) fn grounded(self) -> Self {
        Self { springs: None, terrain: None, drift: None, ..self }
    }

    /// The speed at the red line in top gear, in m/s.
    pub fn top_speed(&self) -> f32 {
        self.gears[self.gears.len() - 1]
    }

    #[inline]
    pub(crate) fn ground(&self, surface: Surface) -> Ground {
        match surface {
            Surface::Road => Ground::ASPHALT,
            Surface::Kerb => self.kerb,
            Surface::Paved => self.paved,
            Surface::Grass => self.grass,
            Surface::Gravel => self.gravel,
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        within!(
            self.length => 2.0..=6.0,
            self.width => 1.0..=2.5,
            self.wheelbase => 1.5..=self.length,
            self.wheel_radius => 0.1..=1.0,
            self.mass_height => 0.0..=1.0,
            self.grip => 0.3..=4.0,
            self.rear_grip => 0.5..=2.0,
            self.peak_slip => 0.02..=0.5,
            self.sliding_grip => 0.3..=1.0,
            self.downforce => 0.0..=0.01,
            self.drag => 0.0..=0.01,
            self.slipstream => 0.0..=1.0,
            self.slipstream_reach => 10.0..=100.0,
            self.power => 10.0..=2000.0,
            self.traction => 0.1..=1.0,
            self.engine_braking => 0.0..=5.0,
            self.reverse_speed => 1.0..=30.0,
            self.shift_ticks => 0..=60,
            self.lock => 0.1..=1.0,
            self.steering_ramp[0] => 0.01..=2.0,
            self.steering_ramp[1] => 0.01..=2.0,
            self.steering_return => 0.01..=2.0,
            self.steadiness => 0.0..=20.0,
            self.countersteer => 0.0..=10.0,
        );
        let mut lower_gear = 4.0;
        for gear in self.gears {
            within!(gear => lower_gear + 1.0..=120.0);
            lower_gear = gear;
        }
        self.springs.map_or(Ok(()), Springs::check)?;
        self.terrain.map_or(Ok(()), Terrain::check)?;
        self.drift.map_or(Ok(()), Drift::check)?;
        [self.kerb, self.paved, self.grass, self.gravel].into_iter().try_for_each(Ground::check)
    }
}
