//! The bound on the work that a replay may ask for.
//!
//! Each number of a setup can be in range while together they make every tick slow. So the rules
//! count their work, and a replay that asks for too much is refused. It is a count and not a clock,
//! so that every machine gives the same answer.

use crate::{Ticks, Work};

/// Room for the start, and for bursts.
const ALLOWANCE: Work = 300_000_000;
/// Checkpoints don't compress, so a file of 32 KB holds 240,000 ticks at most.
const PER_TICK: Work = 4_500;
/// Controls compress 1,032 to 1 at best, so each seat leaves room for fewer ticks. With any number
/// of seats, such a file may take about 1.5 s.
const PER_SEAT_AND_TICK: Work = 200;

/// The most [`Game::work`](crate::Game::work) that a changed setup may have taken after `ticks`.
pub const fn work_limit(ticks: Ticks, seats: usize) -> Work {
    ALLOWANCE + (PER_TICK + PER_SEAT_AND_TICK * seats as Work) * ticks as Work
}
