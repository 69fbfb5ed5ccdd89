//! The rules, circuits and drivers of Norimono's circuit race.
//!
//! [`Race`] is the game. Each seat is a [`Car`]: the move stick steers (x), accelerates and brakes
//! (y), `Fire` is the handbrake and `Special` puts the car back on the road. A [`Driver`] presses
//! the same controls as a person; `examples/bot.rs` shows how to write another.
//!
//! Start reading at `game.rs`, whose `step` lists the rules, each in a file of `rules/`. Then
//! `physics/` moves a car, `bot/` drives one and [`circuit`] builds the road.

mod abilities;
mod bot;
mod car;
mod chain;
pub mod circuit;
mod class;
mod event;
mod footing;
mod game;
mod guide;
mod handling;
mod line;
mod medal_times;
mod medals;
mod modes;
mod physics;
mod pose;
mod prediction;
mod road_order;
mod roster;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod timing;
mod tuning;
mod work;

pub use abilities::{Drift, Ground, Springs, Terrain};
pub use bot::Driver;
pub use car::{Car, Condition, Gear, Stunts};
pub use chain::{Chain, Scoring};
pub use class::Class;
pub use event::{Cause, Event};
pub use guide::{Advice, Guide};
pub use handling::Handling;
pub use medal_times::prove;
pub use medals::{Medal, Medals};
pub use pose::Pose;
pub use roster::{LIVERIES, LineUp, MAX_PLAYERS, Persona, Temperament};
pub use rules::{Gap, START_LIGHTS};
pub use state::Race;
pub use timing::{Lap, Reason, SECTORS, Timing};
pub use tuning::{Crashes, Goal, MAX_CARS, Start, Thickening, Tuning};
