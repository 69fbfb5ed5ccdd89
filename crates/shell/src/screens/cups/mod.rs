//! Cups at this machine: choosing one, and going from round to round.

mod cards;
mod rounds;

pub(super) use cards::CupsScreen;
pub(super) use rounds::CupScreen;
