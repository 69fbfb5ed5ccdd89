//! What a bot's tactics, driver and gunner are all told.

use norimono_sim::Ticks;

use super::talent::Talent;
use crate::{Tank, Tanks};

/// Ticks between a bot's looks at the costly questions. Seats take turns.
pub(super) const GLANCE: Ticks = 12;

/// All that a bot's crew look at in one tick.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) game: &'a Tanks,
    pub(super) seat: usize,
    pub(super) tank: &'a Tank,
    pub(super) talent: &'a Talent,
    /// Whether this is the seat's turn for the costly questions.
    pub(super) glancing: bool,
}
