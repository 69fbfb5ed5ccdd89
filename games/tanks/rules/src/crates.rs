//! Crates, and what they hold.

use glam::Vec3;
use norimono_sim::Ticks;

/// What a crate holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supply {
    /// Gives armour back.
    Repair,
    /// Shortens the reload for a while.
    RapidFire,
}

/// A crate on the field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crate {
    /// What it holds.
    pub supply: Supply,
    /// The ground under it.
    pub position: Vec3,
    /// The tick at which it was dropped.
    pub dropped: Ticks,
}

/// The crates on the field: one of each supply at most.
pub(crate) type Depot = [Option<Crate>; 2];
