//! The rules, mazes and bot of Norimono's maze chase.
//!
//! [`Rally`] is the game's state, and its `step` is the rule book. It is all integers: a car is
//! a cell, a heading and how far it has gone toward the next cell.
//!
//! Start reading at `game.rs`, whose `step` names the rules in order, then `state/mod.rs`.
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
mod course;
mod crashes;
mod driving;
mod event;
mod flags;
mod fuel;
mod game;
mod generate;
mod grid;
mod level;
mod maze;
mod prediction;
mod pursuit;
mod rounds;
mod search;
mod site;
mod smoke;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod work;

pub use bot::Driver;
pub use car::Car;
pub use event::{Event, Hazard};
pub use grid::{Cell, Direction};
pub use level::Level;
pub use maze::{FLAGS, MAX_RED_CARS, Mark, Marks, Maze, MazeError, Scenery};
pub use state::flag::{Flag, FlagKind};
pub use state::phase::Phase;
pub use state::player::{MAX_PLAYERS, Player};
pub use state::puff::Puff;
pub use state::red_car::{RedCar, Role};
pub use state::{Rally, Tally};
pub use tuning::Tuning;
