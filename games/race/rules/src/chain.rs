//! A car's chain of drifts, and what one is worth.

use norimono_sim::{Lifetime, SetupError, Ticks, within};
use serde::{Deserialize, Serialize};

/// How drifts are scored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scoring {
    /// The points for a metre of new road, for each radian of slip angle and each m/s.
    pub rate: f32,
    /// The slip angle beyond which no more is paid, in radians.
    pub best_angle: f32,
    /// How long a chain waits for the next slide before it is banked.
    pub grace: Ticks,
    /// The multiplier grows after this many metres of sliding.
    pub metres_to_grow: f32,
    /// It also grows when a slide of this many metres is linked to one the other way.
    pub metres_to_link: f32,
    /// The most that it can be.
    pub highest_multiplier: u8,
}

impl Scoring {
    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(
            self.rate => 0.0..=10.0,
            self.best_angle => 0.3..=1.6,
            self.grace => 1..=600,
            self.metres_to_grow => 1.0..=1000.0,
            self.metres_to_link => 1.0..=1000.0,
            self.highest_multiplier => 1..=20,
        );
        Ok(())
    }
}

/// Slides that follow each other closely. Their points are at risk until the chain ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Chain {
    /// The points of the chains that have ended cleanly.
    pub banked: u32,
    /// The most that one of them was worth.
    pub best: u32,
    /// This chain's multiplier, or zero while there is none.
    pub multiplier: u8,
    /// Until it is banked. Sliding winds it up again.
    pub grace: Lifetime,
    /// Its points, each multiplied as it was earned.
    pub(crate) points: f32,
    /// The metres of sliding since the multiplier last grew.
    pub(crate) slid: f32,
    /// The sign of the last slide's slip angle.
    pub(crate) side: f32,
    /// The furthest that the car had got when it was last scored.
    pub(crate) covered: f64,
}

impl Chain {
    /// What this chain is worth so far.
    pub fn at_risk(&self) -> u32 {
        self.points as u32
    }

    /// Ends this chain, and gives what it was worth.
    pub(crate) fn end(&mut self) -> u32 {
        let (points, Self { banked, best, covered, .. }) = (self.at_risk(), *self);
        *self = Self { banked, best, covered, ..Self::default() };
        points
    }
}
