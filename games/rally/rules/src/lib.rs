//! The rules, mazes and bot of Norimono's maze chase.
//!
//! [`Rally`] is the game's state, and its `step` is the rule book. It is all integers: a car is
//! a cell, a heading and how far it has gone toward the next cell.
//!
//! Start reading at `game.rs`, whose `step` names the rules in order, then `state/mod.rs`.
//! `modes.rs` has the presets. `rush.rs` and `versus.rs` add the modes that are played against the
//! clock, and `streets/` what those put in the roads. `drawing.rs` is a maze in the editor.
//!
//! ```
//! use norimono_rally::Rally;
//! use norimono_sim::{Options, Run, Setup, Skill};
//!
//! let setup = Setup::<Rally>::new(Options::mode("arcade")).unwrap();
//! let report = Run::with_bots(setup, Skill::Expert).play_out(30 * 60);
//! assert!(report.score > 0);
//! ```

mod bot;
mod car;
mod chase;
mod comeback;
mod course;
mod crashes;
mod district;
mod drawing;
mod driving;
mod event;
mod flags;
mod fuel;
mod game;
mod generate;
mod grid;
mod halves;
mod inspection;
mod level;
mod maze;
mod modes;
mod prediction;
mod pursuit;
mod railway;
mod rounds;
mod rush;
mod search;
mod site;
mod smoke;
mod state;
mod streets;
#[cfg(test)]
mod tests;
mod train;
pub mod trial;
mod tuning;
mod versus;
mod work;

pub use bot::Driver;
pub use car::Car;
pub use drawing::{Drawing, Tile};
pub use event::{Event, Feat, Hazard};
pub use grid::{Cell, Direction};
pub use halves::Half;
pub use inspection::{Access, Inspection};
pub use level::Level;
pub use maze::{FLAGS, MAX_RED_CARS, Mark, Marks, Maze, MazeError, Scenery};
pub use railway::Timetable;
pub use state::contest::{MatchState, Record, RushState, Train};
pub use state::flag::{Flag, FlagKind};
pub use state::phase::Phase;
pub use state::player::Player;
pub use state::puff::Puff;
pub use state::red_car::{Pilot, RedCar, Role};
pub use state::{Rally, Tally};
pub use streets::fixture::{Feature, Fixture};
pub use tuning::contests::MAX_SEATS;
pub use tuning::{MAX_PLAYERS, Tuning};
