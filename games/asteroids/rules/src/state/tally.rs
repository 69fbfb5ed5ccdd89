//! Counts over the whole game.

use norimono_sim::Ticks;

/// The players' figures, which stand still once the game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub(crate) points: i64,
    pub(crate) ticks: Ticks,
    /// Rocks broken, by anything.
    pub rocks_destroyed: u32,
    /// Saucers that the players destroyed.
    pub saucers_destroyed: u32,
    /// Waves cleared.
    pub waves_cleared: u32,
    /// Ships lost.
    pub deaths: u32,
    /// Shots fired; a spread counts as one.
    pub shots: u32,
    /// The most hits in any player's chain.
    pub best_chain: u32,
    /// Bosses destroyed.
    pub bosses_destroyed: u32,
    /// Near misses in a blitz.
    pub near_misses: u32,
    /// The highest multiplier in a blitz.
    pub best_multiplier: u32,
}
