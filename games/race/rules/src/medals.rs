//! The lap times that win medals in a time trial.

use std::sync::OnceLock;

use crate::Class;

/// A reward for a lap. A better one compares greater.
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

/// The four times for one circuit and class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub(crate) [u32; 4]);

/// A circuit's medals for each class, worked out when they are first needed.
pub(crate) type MedalCache = [OnceLock<Option<Medals>>; Class::ALL.len()];

impl Medals {
    /// The slowest lap that wins a medal.
    pub fn time_ms(&self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal that a lap wins.
    pub fn won_by(&self, lap_ms: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rev().find(|&medal| lap_ms <= self.time_ms(medal))
    }
}
