//! What lies on the field for a while: mines and smoke.

use glam::Vec2;
use norimono_sim::{Lifetime, Ticks};

/// A mine, which goes off under the players' side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mine {
    /// Where it lies.
    pub place: Vec2,
    /// The tick at which it was laid.
    pub laid: Ticks,
}

/// The smoke of a shell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cloud {
    /// Where it lies.
    pub place: Vec2,
    /// Its radius, in metres.
    pub radius: f32,
    /// The team that it doesn't blind.
    pub team: u8,
    /// The time until it has cleared.
    pub life: Lifetime,
}
