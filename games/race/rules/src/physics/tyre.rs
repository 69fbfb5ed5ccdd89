//! What one axle's tyres can give: a slip curve inside a friction circle.
//!
//! Forces are for each kilogram of the car, so in m/s². With the axle's velocity `(vx, vy)` in its
//! wheels' axes, the slip angle `α` and the slip `s`, which is 1 where the tyre grips best, are
//!
//! ```text
//! tan α = |vy| / max(|vx|, SLOWEST_ROLL)        s = tan α / peak_slip
//! ```
//!
//! The cornering force opposes `vy`, and is a share `b` of the grip that is free for it:
//!
//! ```text
//! b(s) = s (2 - s)                              for s < 1: a parabola with its top at (1, 1)
//! b(s) = from 1 straight down to sliding_grip   for s from 1 to FULL_SLIDE, and level beyond
//! ```
//!
//! Cornering, braking and driving share the friction circle. Its radius `G = μ N` is the
//! coefficient of friction times the axle's load, so what one force takes, the other can't have:
//!
//! ```text
//! Fx² + Fy² ≤ G²        so        |Fy| ≤ √(G² - Fx²)
//! ```

use glam::Vec2;
use norimono_sim::DT;
use norimono_sim::math::{lerp, max, min, ramp};

use crate::Handling;

/// Slip is sideways speed over rolling speed, which is taken as at least this; in m/s.
pub(super) const SLOWEST_ROLL: f32 = 3.0;
/// A tyre is down to its sliding grip at this multiple of the peak slip.
const FULL_SLIDE: f32 = 4.0;
/// The share of the rear tyres' grip that the engine can take before they would spin.
const MOST_DRIVE: f32 = 0.82;
/// The share of its grip that a locked wheel keeps.
const LOCKED_GRIP: f32 = 0.6;
/// The share of its grip from which a tyre is heard, even if it doesn't slide.
const STRAIN: f32 = 0.9;
/// The force that takes 1 m/s from an axle, which carries half of the car, in one tick. No tyre
/// gives more than stops its sliding: at a walking pace it would overshoot and shake.
const STOPPING: f32 = 0.5 / DT;

/// An axle's tyres in one tick. Vectors are in the wheels' axes, and forces are per kilogram.
pub(super) struct Tyre {
    velocity: Vec2,
    /// The radius of the friction circle: the greatest force in any direction.
    grip: f32,
    /// As a multiple of the peak slip.
    slip: f32,
    /// The share of the grip that this slip gives.
    bite: f32,
}

/// The slip, as a multiple of the peak, that gives a share of the grip: the inverse of the
/// rising part of the slip curve. From `b = 1 - (1 - s)²`, `s = 1 - √(1 - b)`.
pub(super) fn slip_for(share: f32) -> f32 {
    (1.0 - (1.0 - min(share.abs(), 1.0)).sqrt()).copysign(share)
}

impl Tyre {
    pub(super) fn new(velocity: Vec2, grip: f32, handling: &Handling) -> Self {
        debug_assert!(grip >= 0.0, "an axle never has a negative load");
        let slip = velocity.y.abs() / (max(velocity.x.abs(), SLOWEST_ROLL) * handling.peak_slip);
        let bite = if slip < 1.0 {
            slip * (2.0 - slip)
        } else {
            lerp(1.0, handling.sliding_grip, ramp(1.0, FULL_SLIDE, slip))
        };
        Self { velocity, grip, slip, bite }
    }

    /// The front: braking and cornering give way to each other, so the wheels never lock and a
    /// driver with only keys can do both at once.
    #[inline]
    pub(super) fn steered(&self, brake: f32) -> Vec2 {
        Vec2::new(self.braking(brake), self.cornering(self.grip)).clamp_length_max(self.grip)
    }

    /// The rear: the engine takes its share first, which lets power slide the tail, and the brakes
    /// take theirs last, which keeps it behind.
    #[inline]
    pub(super) fn driven(&self, thrust: f32, brake: f32) -> Vec2 {
        let thrust = thrust.clamp(-MOST_DRIVE * self.grip, MOST_DRIVE * self.grip);
        if brake > 0.0 {
            let cornering = self.cornering(self.grip);
            Vec2::new(self.braking(min(brake, self.left_after(cornering))), cornering)
        } else {
            Vec2::new(thrust, self.cornering(self.left_after(thrust)))
        }
    }

    /// The rear under the handbrake: it drags against its travel, wherever it points.
    pub(super) fn locked(&self) -> Vec2 {
        (-self.velocity * STOPPING).clamp_length_max(LOCKED_GRIP * self.grip)
    }

    /// How much it squeals, smokes and marks the road while giving `force`, from 0 to 1.
    #[inline]
    pub(super) fn noise(&self, force: Vec2) -> f32 {
        let is_straining = force.length_squared() > (STRAIN * self.grip) * (STRAIN * self.grip);
        let straining =
            if is_straining { 0.25 * ramp(STRAIN, 1.0, force.length() / self.grip) } else { 0.0 };
        max(ramp(0.6, 1.9, self.slip), straining)
    }

    /// What the friction circle leaves at right angles to a force.
    fn left_after(&self, force: f32) -> f32 {
        max(self.grip * self.grip - force * force, 0.0).sqrt()
    }

    fn cornering(&self, grip: f32) -> f32 {
        oppose(self.velocity.y, grip * self.bite)
    }

    fn braking(&self, brake: f32) -> f32 {
        oppose(self.velocity.x, brake)
    }
}

fn oppose(speed: f32, force: f32) -> f32 {
    (-speed * STOPPING).clamp(-force, force)
}
