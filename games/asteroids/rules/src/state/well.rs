//! A gravity well.

use glam::Vec2;

use crate::Field;

/// A point that pulls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Well {
    /// Where it is.
    pub position: Vec2,
    /// The radius of the planet or sun at its heart, in px. With `None`, it harms nothing.
    pub surface: Option<f32>,
}

impl Well {
    /// How far a place is above its surface, in px, if it has one.
    pub(crate) fn gap(&self, field: Field, place: Vec2) -> Option<f32> {
        Some(field.distance(self.position, place) - self.surface?)
    }
}
