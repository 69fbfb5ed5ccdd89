//! The parts of a sketch: the points that its road passes through, and what is built along it.

use glam::Vec2;

use crate::circuit::{Roadwork, Waypoint};

/// A point on the road's centre line, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Its place on the ground: east, then south.
    pub position: Vec2,
    /// The height of the land.
    pub height: f32,
    /// The road's width.
    pub width: f32,
    /// Whether the road runs straight from here to the next.
    pub is_straight: bool,
}

impl Point {
    /// How far from the origin a point may be, in metres.
    pub const FURTHEST: f32 = 29_000.0;

    /// The point of a line, with its place rounded to one of so many parts of a metre.
    pub(super) fn on(line: Waypoint, parts: f32, is_straight: bool) -> Self {
        Self {
            position: line.position.map(|metres| rounded(metres, parts)),
            height: rounded(line.height, 10.0),
            width: rounded(line.road[0] + line.road[1], 10.0),
            is_straight,
        }
    }
}

/// A roadwork in its place.
///
/// A place is an *anchor*: 2.25 is a quarter of the way from point 2 to point 3. So an item stays
/// where it is while other parts of the road grow and shrink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// Where its stretch begins. For one that has no stretch, its middle.
    pub at: f32,
    /// Where its stretch ends, which on a circuit may be past point 0. Otherwise the same as `at`.
    pub to: f32,
    /// What is built. A bank has no sign, and leans into its bend.
    pub roadwork: Roadwork,
}

impl Item {
    /// Whether its length is its maker's choice.
    pub fn has_stretch(&self) -> bool {
        use Roadwork::{Bank, Crest, Pave, Tunnel};
        matches!(self.roadwork, Pave(_) | Bank(_) | Tunnel | Crest(_))
    }

    /// Whether it is a jump or a boost, which needs its road to itself.
    pub fn is_jump(&self) -> bool {
        use Roadwork::{Boost, Crest, Gap, Ramp};
        matches!(self.roadwork, Boost | Crest(_) | Ramp(_) | Gap(_))
    }
}

/// A value to the nearest of so many parts of one, which keeps it short in a file. It is never -0.
pub(super) fn rounded(value: f32, parts: f32) -> f32 {
    (value * parts).round() / parts + 0.0
}
