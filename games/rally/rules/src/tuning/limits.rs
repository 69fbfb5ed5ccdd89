//! The bounds that several parts of the tuning are held to.

use norimono_sim::{Ticks, seconds};

use crate::car::CELL;

/// The top speed, in cells a minute. Two cars this fast close by less in a tick than the least
/// `reach`, so they can't slip through each other.
pub(crate) const FASTEST: i32 = CELL / 5;
pub(crate) const MINUTE: Ticks = seconds(60.0);
pub(crate) const MOST_POINTS: u32 = 100_000;
