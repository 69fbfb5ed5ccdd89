//! How a game looks and sounds: the [`Cabinet`] trait, and the HUD, camera and language parts
//! that cabinets share. It knows no game. `docs/new-game.md` walks through writing a cabinet.
//!
//! A cabinet only reads: the rules never hear of it. The arcade supplies the window, menus,
//! input, records, replays and screenshots round it.
//!
//! Start reading at `contract.rs`, then `presenter.rs` for when each of its methods is called.

mod action;
pub mod cards;
pub mod colors;
mod contract;
pub mod editing;
mod feedback;
mod frame;
pub mod hud;
mod imported;
mod info;
pub mod jingles;
pub mod language;
mod lessons;
pub mod livery;
mod motion;
pub mod noise;
mod orbit;
mod presenter;
mod results;
mod stand;
mod viewer;

pub use action::Action;
pub use contract::{Cabinet, EventOf, LevelOf, Opponent};
pub use feedback::Feedback;
pub use frame::Frame;
pub use imported::Imported;
pub use info::{Aid, BusyScene, Info, Name};
pub use language::Phrase;
pub use lessons::{Lesson, Lessons};
pub use motion::{Shake, Spring, horizontal};
pub use orbit::Orbit;
pub use presenter::Presenter;
pub use results::{Figure, Moment, Results};
pub use stand::Stand;
pub use viewer::{MAX_VIEWERS, Split, ViewOptions, Viewer};
