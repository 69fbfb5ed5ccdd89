//! The rules and bot of Norimono's Newtonian asteroid shooter.
//!
//! Lengths are in pixels of the field, with x to the right and y up, and angles run anticlockwise
//! from the x axis. [`Asteroids`] is the game; its `step` lists the rules, one file to a line.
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

mod bot;
mod bounces;
mod crashes;
mod event;
mod field;
mod game;
mod motion;
mod pick_ups;
mod rocks;
mod saucers;
mod score;
mod shield;
mod ships;
mod shots;
#[cfg(test)]
mod tests;
pub mod tuning;
mod waves;
mod wells;

pub use bot::Pilot;
pub use event::{Cause, Event};
pub use field::Field;
pub use game::Asteroids;
pub use pick_ups::{PickUp, Power};
pub use rocks::{Rock, RockKind};
pub use saucers::{Saucer, SaucerKind};
pub use ships::{Condition, Ship};
pub use shots::Shot;
pub use tuning::Tuning;
pub use waves::{Phase, Wave};
pub use wells::Well;
