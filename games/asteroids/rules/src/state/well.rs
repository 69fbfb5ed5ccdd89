//! A gravity well.

use glam::Vec2;

/// A point that pulls. It harms nothing by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Well {
    /// Where it is.
    pub position: Vec2,
}
