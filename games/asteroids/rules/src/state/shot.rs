//! A shot in flight.

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

/// A laser bolt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// The player who fired it; `None` for a saucer.
    pub seat: Option<u8>,
    /// How long it lasts.
    pub life: Lifetime,
}
