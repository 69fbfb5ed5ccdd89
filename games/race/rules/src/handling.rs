//! The numbers that make a car what it is, and the two classes.
//!
//! All cars in a race weigh the same, so forces are given per kilogram: as accelerations.

use std::str::FromStr;

use norimono_sim::math::{max, min};
use norimono_sim::{SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

use crate::circuit::Surface;

/// In m/s².
pub(crate) const GRAVITY: f32 = 9.81;

/// A kind of car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Class {
    /// A saloon that leans, squeals and forgives.
    #[default]
    Touring,
    /// A single-seater whose wings give more grip the faster it goes.
    Formula,
}

impl Class {
    /// Every class, the default first.
    pub const ALL: [Self; 2] = [Self::Touring, Self::Formula];

    /// Its name, as in `--class`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Touring => "touring",
            Self::Formula => "formula",
        }
    }

    /// Its car.
    pub const fn handling(self) -> Handling {
        match self {
            Self::Touring => TOURING,
            Self::Formula => FORMULA,
        }
    }
}

impl FromStr for Class {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let class = Self::ALL.into_iter().find(|class| class.name() == name);
        class.ok_or_else(|| SetupError::unknown("class", name, Self::ALL.map(Self::name)))
    }
}

/// What a surface does to a car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ground {
    /// Its grip, as a share of the road's.
    pub grip: f32,
    /// The share of its speed that a car loses in a second, in 1/s.
    pub drag: f32,
}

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
}

const TOURING: Handling = Handling {
    length: 4.4,
    width: 1.85,
    wheelbase: 2.6,
    wheel_radius: 0.33,
    mass_height: 0.32,
    grip: 1.28,
    rear_grip: 1.2,
    peak_slip: 0.11,
    sliding_grip: 0.88,
    downforce: 0.0002,
    drag: 0.0004,
    slipstream: 0.6,
    slipstream_reach: 40.0,
    power: 270.0,
    traction: 0.55,
    engine_braking: 0.9,
    gears: [17.0, 27.0, 37.0, 47.0, 58.0, 78.0],
    reverse_speed: 10.0,
    shift_ticks: 5,
    lock: 0.6,
    steering_ramp: [0.16, 0.36],
    steering_return: 0.1,
    steadiness: 6.0,
    countersteer: 2.0,
    kerb: Ground { grip: 0.94, drag: 0.01 },
    paved: Ground { grip: 0.63, drag: 0.24 },
    grass: Ground { grip: 0.58, drag: 0.2 },
    gravel: Ground { grip: 0.52, drag: 0.33 },
};

const FORMULA: Handling = Handling {
    length: 4.9,
    width: 1.9,
    wheelbase: 3.0,
    mass_height: 0.25,
    grip: 1.7,
    peak_slip: 0.075,
    downforce: 0.0038,
    drag: 0.001,
    slipstream: 0.35,
    power: 590.0,
    engine_braking: 1.2,
    gears: [25.0, 36.0, 47.0, 58.0, 70.0, 88.0],
    shift_ticks: 2,
    lock: 0.55,
    steering_ramp: [0.14, 0.4],
    steadiness: 8.0,
    grass: Ground { grip: 0.45, drag: 0.3 },
    gravel: Ground { grip: 0.42, drag: 0.45 },
    paved: Ground { grip: 0.5, drag: 0.36 },
    ..TOURING
};

impl Handling {
    /// The hardest that the car can corner or brake on the road at a speed, in m/s².
    #[inline]
    pub fn grip_at(&self, speed: f32) -> f32 {
        self.grip * (GRAVITY + self.downforce * speed * speed)
    }

    /// The engine's push at a speed with the throttle open, in m/s².
    #[inline]
    pub fn thrust_at(&self, speed: f32) -> f32 {
        min(self.power / max(speed, 1.0), self.traction * self.grip_at(speed))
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

    /// The fastest that the car can follow a curvature on a share of its grip, in m/s.
    pub(crate) fn corner_speed(&self, curvature: f32, share: f32) -> f32 {
        // The turn needs curvature × speed², and the tyres give grip × (g + downforce × speed²).
        let grip = share * self.grip;
        let unaided = max(curvature.abs() - grip * self.downforce, 1e-6);
        min((grip * GRAVITY / unaided).sqrt(), self.top_speed())
    }

    /// The speed at the red line in top gear, in m/s.
    pub fn top_speed(&self) -> f32 {
        self.gears[self.gears.len() - 1]
    }

    #[inline]
    pub(crate) fn ground(&self, surface: Surface) -> Ground {
        match surface {
            Surface::Road => Ground { grip: 1.0, drag: 0.0 },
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
        for ground in [self.kerb, self.paved, self.grass, self.gravel] {
            within!(ground.grip => 0.1..=1.0, ground.drag => 0.0..=2.0);
        }
        Ok(())
    }
}
