//! Where a car is in the world, for drawing it.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use norimono_sim::math::{atan, lerp_angle};

use crate::rules::flight;
use crate::{Car, Condition};

/// A car's place and attitude. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The point between the four wheels where they meet the ground.
    pub position: Vec3,
    /// As [`Car::heading`].
    pub heading: f32,
    /// Positive with the nose up.
    pub pitch: f32,
    /// Positive with the right side down.
    pub roll: f32,
}

impl Pose {
    /// Turns a model that has its nose toward +X, its roof toward +Y and its right toward +Z.
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(-self.heading)
            * Quat::from_rotation_z(self.pitch)
            * Quat::from_rotation_x(self.roll)
    }

    /// The pose a share of the way to another.
    #[must_use]
    pub fn lerp(&self, to: &Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, share),
            heading: lerp_angle(self.heading, to.heading, share),
            pitch: lerp_angle(self.pitch, to.pitch, share),
            roll: lerp_angle(self.roll, to.roll, share),
        }
    }
}

impl Car {
    /// Its pose on the slope, or in the air. The body's lean on its springs is not included:
    /// that follows [`acceleration`](Self::acceleration).
    pub fn pose(&self) -> Pose {
        let frame = &self.location.frame;
        let uphill = frame.gradient() + self.tilt;
        let tumble = match self.condition {
            Condition::Thrown { clock, turns, .. } => turns * TAU * flight(clock),
            _ => Vec2::ZERO,
        };
        Pose {
            position: self.in_world(self.body.position) + Vec3::Y * self.altitude,
            heading: self.heading,
            pitch: atan(uphill.dot(self.forward)) + tumble.x,
            roll: -atan(uphill.dot(self.forward.perp())) + tumble.y,
        }
    }
}
