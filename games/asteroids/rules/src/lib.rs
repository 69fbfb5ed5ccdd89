//! The rules and bot of Norimono's Newtonian asteroid shooter.
//!
//! Lengths are in pixels of the field, with x to the right and y up, and angles run anticlockwise
//! from the x axis. [`Asteroids`] is the game; its `step` lists the rules, one file to a line.
//!
//! Start reading at `game.rs`, then `state/mod.rs` for what the rules work on.
//!
//! ```
//! use norimono_asteroids::Asteroids;
//! use norimono_sim::{Options, Run, Setup, Skill, seconds};
//!
//! let setup = Setup::<Asteroids>::new(Options::mode("arcade"))?;
//! let report = Run::with_bots(setup, Skill::Expert).play_out(seconds(10.0));
//! assert!(report.score > 0);
//! # Ok::<(), norimono_sim::SetupError>(())
//! ```

mod blasts;
mod blitz;
mod boss;
mod bot;
mod bounces;
mod crashes;
mod duel;
mod event;
mod field;
mod game;
mod hazards;
mod motion;
mod pick_ups;
mod planets;
mod prediction;
mod rocks;
mod saucers;
mod score;
mod shield;
mod shots;
mod state;
mod steering;
mod streams;
#[cfg(test)]
mod tests;
mod tow;
pub mod tuning;
mod upgrades;
mod voyage;
mod waves;
mod wells;
mod work;

pub use bot::Pilot;
pub use event::{Cause, Event};
pub use field::Field;
pub use state::Asteroids;
pub use state::boss::{Boss, BossKind, Part};
pub use state::hazard::{Blast, BlastKind, Lane};
pub use state::pick_up::{PickUp, Power};
pub use state::rock::{Rock, RockKind, Stuff, Swing};
pub use state::saucer::{Saucer, SaucerKind};
pub use state::ship::{Condition, DuelRecord, MAX_PLAYERS, MAX_SHIPS, Offer, Ship};
pub use state::shot::Shot;
pub use state::tally::Tally;
pub use state::upgrade::{Upgrade, UpgradeSet};
pub use state::wave::{Phase, Wave};
pub use state::well::Well;
pub use tuning::Tuning;
