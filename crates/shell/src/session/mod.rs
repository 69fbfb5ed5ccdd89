//! A game in progress, live or replayed, with its types erased. Nothing above this matches on the game.

mod catalogue;
mod clock;
mod contract;
pub(crate) mod files;
mod game_session;
mod in_room;
mod request;
mod source;

pub use catalogue::Catalogue;
pub(crate) use clock::Clock;
pub(crate) use contract::{Challenge, Session};
pub(crate) use request::{GameListing, OwnLevel, RunRequest, fresh_seed, number};
