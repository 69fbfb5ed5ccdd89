//! A wave, and how far it has got.

use norimono_sim::Ticks;

use crate::Tuning;

/// One field of rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// Which it is, from 1.
    pub number: u32,
    /// How many large rocks it began with.
    pub size: u32,
    /// Ticks for which it has been played.
    pub age: Ticks,
    /// How far it has got.
    pub phase: Phase,
    /// Ticks spent with only a few rocks left.
    pub(crate) lurked: Ticks,
}

/// How far a wave has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Rocks are left.
    Playing,
    /// It has dragged on, so small saucers keep coming and pay nothing.
    Overdue,
    /// No rock is left.
    Cleared {
        /// The tick on which the last one broke.
        since: Ticks,
    },
}

impl Wave {
    pub(crate) fn new(number: u32, tuning: &Tuning) -> Self {
        let waves = tuning.waves;
        let size = (waves.first + waves.more * (number - 1)).min(waves.most);
        Self { number, size, age: 0, phase: Phase::Playing, lurked: 0 }
    }
}
