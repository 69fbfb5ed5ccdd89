//! A game in progress, live or replayed, with its types erased. Nothing above this matches on the game.

mod card;
mod catalogue;
mod clock;
mod contract;
pub(crate) mod files;
mod film;
mod game_session;
mod ghosts;
mod in_room;
pub(crate) mod keep;
mod laurels;
mod rematch;
mod request;
mod source;
pub(crate) mod wardrobe;
mod workbench;

pub(crate) use card::LevelCard;
pub use catalogue::Catalogue;
pub(crate) use clock::Clock;
pub(crate) use contract::{Challenge, Rival, Session};
pub(crate) use film::Clip;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use film::Gif;
pub(crate) use laurels::{Best, Laurels, find_event, today};
pub(crate) use request::{GameListing, OwnLevel, RunRequest, fresh_seed, number};
pub(crate) use workbench::Workbench;
