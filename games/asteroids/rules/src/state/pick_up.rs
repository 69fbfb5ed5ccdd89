//! A pick-up, and the powers that one can give.

use glam::Vec2;
use norimono_sim::{Body, Lifetime};

/// What a pick-up gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Power {
    /// Three shots at once, for a while.
    Spread,
    /// A shorter reload, for a while.
    RapidFire,
    /// Shots that last longer, for a while.
    LongRange,
    /// A full charge for the shield.
    ShieldCharge,
    /// The ship stops when it isn't thrusting, for a while.
    Brakes,
}

impl Power {
    /// Every power.
    pub const ALL: &[Self] =
        &[Self::Spread, Self::RapidFire, Self::LongRange, Self::ShieldCharge, Self::Brakes];
}

/// A capsule that drifts until a ship takes it or it fades.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PickUp {
    /// What it gives.
    pub power: Power,
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// How long it waits.
    pub life: Lifetime,
}
