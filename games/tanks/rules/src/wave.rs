//! The count of waves, and of the tanks still to come.

use norimono_sim::Lifetime;

use crate::Waves;

/// How far the waves have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// The latest wave to begin, from 1.
    pub number: u32,
    /// Waves cleared. This equals `number` in the rest between two.
    pub cleared: u32,
    /// Its tanks that have yet to arrive.
    pub to_come: u32,
    /// The wait for the next wave, or for the next tank of this one.
    pub(crate) wait: Lifetime,
}

impl Wave {
    pub(crate) fn before_first(waves: &Waves) -> Self {
        Self { wait: Lifetime::new(waves.lead_in), ..Self::default() }
    }
}
