//! Being in an online room, apart from its screens: its link, its client and what to tell the player.

mod invitation;
mod visit;
pub(crate) mod words;

pub(crate) use invitation::{Invitation, ServerUrl};
pub(crate) use visit::{LogLine, Venue, Visit, choice};
