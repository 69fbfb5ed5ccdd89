//! The rules, mazes and bot of Norimono's maze chase.
//!
//! [`Rally`] is the game's state, and its `step` is the rule book. It is all integers: a car is
//! a cell, a heading and how far it has gone toward the next cell.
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
mod pursuit;
mod rounds;
mod search;
mod site;
mod smoke;
#[cfg(test)]
mod tests;
mod tuning;

pub use bot::Driver;
pub use car::Car;
pub use chase::RedCar;
pub use driving::Player;
pub use event::{Event, Hazard};
pub use flags::{Flag, FlagKind};
pub use game::Rally;
pub use grid::{Cell, Direction};
pub use level::Level;
pub use maze::{FLAGS, MAX_RED_CARS, Mark, Marks, Maze, MazeError, Scenery};
pub use pursuit::Role;
pub use rounds::Phase;
pub use smoke::Puff;
pub use tuning::Tuning;
