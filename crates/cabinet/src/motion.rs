//! Camera motion that every game needs: following smoothly, and shaking.

use glam::{Vec2, Vec3, vec3};
use norimono_sim::{DT, Game};

use crate::Frame;

/// A place or direction on a map, as one over the world's level ground.
pub fn horizontal(way: Vec2) -> Vec3 {
    vec3(way.x, 0.0, way.y)
}

/// A point that follows a target on a spring, as quickly as it can without overshooting.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    previous: Vec3,
    position: Vec3,
    velocity: Vec3,
}

impl Spring {
    /// A spring at rest at a point.
    pub fn new(position: Vec3) -> Self {
        Self { previous: position, position, velocity: Vec3::ZERO }
    }

    /// Moves on by a tick. It trails a steadily moving target by about `lag` seconds.
    pub fn follow(&mut self, target: Vec3, lag: f32) {
        // The exact solution of a critically damped spring, so that no lag is too short for it.
        let rate = 2.0 / lag.max(0.001);
        let (offset, decay) = (self.position - target, (-rate * DT).exp());
        let push = (self.velocity + offset * rate) * DT;
        self.previous = self.position;
        self.position = target + (offset + push) * decay;
        self.velocity = (self.velocity - push * rate) * decay;
    }

    /// Where it is, a share `blend` of the way through the last tick.
    pub fn at(&self, blend: f32) -> Vec3 {
        self.previous.lerp(self.position, blend)
    }
}

/// A tremor that blows add to and that dies away within half a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    strength: f32,
}

impl Shake {
    /// Adds a blow, from 0 to 1.
    pub fn hit(&mut self, strength: f32) {
        self.strength = self.strength.hypot(strength).min(1.0);
    }

    /// Moves on by a tick.
    pub fn settle(&mut self) {
        self.strength = (self.strength * 0.91 - 0.003).max(0.0);
    }

    /// How far to move the camera now, at most 1 each way; far less for a player who asked for calm.
    pub fn offset(&self, frame: &Frame<impl Game>) -> Vec3 {
        let strength = self.strength * if frame.view_options.calm { 0.15 } else { 1.0 };
        // Rates with no common factor, in radians a second, never fall into a pattern.
        (vec3(71.0, 89.0, 59.0) * frame.time()).map(f32::sin) * strength
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_arrives_without_overshooting() {
        let mut spring = Spring::new(Vec3::ZERO);
        for _ in 0..60 {
            spring.follow(Vec3::X, 0.2);
            assert!(spring.at(1.0).x <= 1.0);
        }
        assert!(spring.at(1.0).x > 0.999);
    }
}
