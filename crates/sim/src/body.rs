//! A point mass that obeys Newton's second law.

use std::ops::{AddAssign, Div, Mul};

use crate::DT;

/// Something with mass that forces move, in two dimensions (`Vec2`) or three (`Vec3`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body<V> {
    /// Where it is.
    pub position: V,
    /// How far it moves in a second.
    pub velocity: V,
    /// How much it resists a force. Above zero.
    pub mass: f32,
    /// The sum of this tick's forces.
    force: V,
}

impl<V> Body<V>
where
    V: Copy + Default + AddAssign + Mul<f32, Output = V> + Div<f32, Output = V>,
{
    /// A body with no force on it.
    pub fn new(position: V, velocity: V, mass: f32) -> Self {
        Self { position, velocity, mass, force: V::default() }
    }

    /// Adds a force for this tick.
    pub fn push(&mut self, force: V) {
        self.force += force;
    }

    /// Changes the momentum at once, as a blow does.
    pub fn kick(&mut self, impulse: V) {
        self.velocity += impulse / self.mass;
    }

    /// Mass times velocity.
    pub fn momentum(&self) -> V {
        self.velocity * self.mass
    }

    /// Moves on by one tick and clears the forces. Velocity changes before position does
    /// (semi-implicit Euler), which keeps orbits from spiralling outward.
    pub fn advance(&mut self) {
        let acceleration = std::mem::take(&mut self.force) / self.mass;
        self.velocity += acceleration * DT;
        self.position += self.velocity * DT;
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;

    #[test]
    fn forces_sum_then_move_the_body_then_clear() {
        let mut body = Body::new(Vec2::ZERO, Vec2::ZERO, 2.0);
        body.push(Vec2::X * 100.0);
        body.push(Vec2::X * 20.0);
        body.advance();
        body.advance();
        assert!(body.velocity.abs_diff_eq(Vec2::X, 1e-6));
        assert!(body.position.abs_diff_eq(Vec2::X * 2.0 * DT, 1e-6));
    }
}
