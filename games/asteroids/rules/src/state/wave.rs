//! A wave, and how far it has got.

use norimono_sim::Ticks;

use crate::Tuning;

/// One field of rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// Which it is, from 1.
    pub number: u32,
    /// How many large rocks it began with, or as many as its stream weighs.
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
    /// It has dragged on, so small saucers keep coming and pay nothing, or a duel's sun swells.
    Overdue,
    /// No rock is left.
    Cleared {
        /// The tick on which the last one broke.
        since: Ticks,
    },
    /// Between two sectors, the players choose upgrades.
    Refit,
    /// The ships are on their way to the next sector.
    Warp {
        /// The tick on which they set off.
        since: Ticks,
    },
    /// A duel's round is laid out, and about to begin.
    Countdown {
        /// The tick on which it begins.
        until: Ticks,
    },
}

impl Wave {
    pub(crate) fn new(number: u32, tuning: &Tuning) -> Self {
        let waves = tuning.waves;
        let size = match tuning.stream(number) {
            Some(stream) => (stream.load[1] / 4).max(waves.first),
            None => (waves.first + waves.more * (number - 1)).min(waves.most),
        };
        Self { number, size, age: 0, phase: Phase::Playing, lurked: 0 }
    }

    /// Whether it has begun and not ended.
    pub fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Overdue)
    }
}
