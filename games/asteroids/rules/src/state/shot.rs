//! A shot in flight.

use glam::Vec2;
use norimono_sim::{Body, Lifetime, Ticks};

/// A laser bolt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// The player who fired it; `None` for a saucer or a boss.
    pub seat: Option<u8>,
    /// How long it lasts.
    pub life: Lifetime,
    /// A boss's shot has its place in its volley. It flies through rocks.
    pub volley: Option<u8>,
    /// The rocks that it can still go through.
    pub(crate) pierces: u8,
}

impl Shot {
    pub(crate) fn new(body: Body<Vec2>, seat: Option<u8>, life: Ticks) -> Self {
        Self { body, seat, life: Lifetime::new(life), volley: None, pierces: 0 }
    }
}
