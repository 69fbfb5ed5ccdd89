//! The lap times and drift scores that win medals.

use std::sync::OnceLock;

use norimono_sim::Measure;

use crate::Class;

/// A reward for a lap or a score. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For a tidy lap.
    Bronze,
    /// For a quick one.
    Silver,
    /// For one with no mistake.
    Gold,
    /// For one within reach of the expert's.
    Platinum,
}

impl Medal {
    /// Every medal, the easiest first.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];
}

/// The four targets for one level and class: lap times in milliseconds, or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals {
    pub(crate) targets: [u32; 4],
    pub(crate) measure: Measure,
}

/// What the expert does on a level in each class, worked out when it is first needed.
#[derive(Clone, Default)]
pub(crate) struct MedalCache {
    pub lap_ms: [OnceLock<Option<u32>>; Class::ALL.len()],
    pub points_a_lap: [OnceLock<u32>; Class::ALL.len()],
}

impl Medals {
    /// What the targets count.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The slowest lap, or the lowest score, that wins a medal.
    pub fn target(&self, medal: Medal) -> u32 {
        self.targets[medal as usize]
    }

    /// The best medal that a lap or a score wins.
    pub fn won_by(&self, figure: u32) -> Option<Medal> {
        let rank = |figure: u32| self.measure.rank(figure.into());
        Medal::ALL.into_iter().rev().find(|&medal| rank(figure) <= rank(self.target(medal)))
    }
}
