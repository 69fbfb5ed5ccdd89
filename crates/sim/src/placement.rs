//! Where a vehicle is, as far as smoothing over a wrong prediction needs to know.

use glam::Vec2;

/// A place on the ground and a heading, or the difference between two such.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// In the game's own units.
    pub place: Vec2,
    /// In radians.
    pub heading: f32,
}
