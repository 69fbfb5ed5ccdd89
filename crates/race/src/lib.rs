//! The rules, circuits and drivers of Norimono's circuit race.
//!
//! [`Race`] is the game. Each seat is a [`Car`]: the move stick steers (x), accelerates and brakes
//! (y), `Fire` is the handbrake and `Special` puts the car back on the road. A [`Driver`] presses
//! the same controls as a person; `examples/bot.rs` shows how to write another.

mod bot;
mod car;
pub mod circuit;
mod event;
mod guide;
mod handling;
mod line;
mod medals;
mod modes;
mod physics;
mod pose;
mod procession;
mod race;
mod roster;
mod rules;
#[cfg(test)]
mod tests;
mod timing;
mod tuning;

pub use bot::Driver;
pub use car::{Car, Condition, Gear};
pub use event::{Cause, Event, Reason};
pub use guide::{Advice, Guide};
pub use handling::{Class, Ground, Handling};
pub use medals::{Medal, Medals};
pub use pose::Pose;
pub use race::Race;
pub use roster::{Entrant, LIVERIES, Temperament};
pub use rules::{Gap, START_LIGHTS};
pub use timing::{Lap, SECTORS, Timing};
pub use tuning::{Crashes, Goal, MAX_CARS, Start, Thickening, Tuning};
