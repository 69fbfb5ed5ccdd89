//! The parts of a round.

use norimono_sim::{Lifetime, Outcome};

/// A part of a round. Only while driving does anything move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The cars stand on their marks.
    Ready(Lifetime),
    /// The chase is on.
    Driving,
    /// Every player is wrecked, and a life was lost.
    Missed(Lifetime),
    /// Every flag is taken.
    Cleared(Lifetime),
    /// A turn of a match is over, and another seat is about to have the blue car.
    Handover(Lifetime),
    /// The game has ended.
    Over(Outcome),
}
