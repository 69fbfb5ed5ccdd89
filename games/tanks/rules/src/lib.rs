//! The rules, arenas and bots of Norimono's tank battle.
//!
//! Start reading at `game.rs`, whose `step` lists the rules in order. They change `state.rs`.
//!
//! [`Tanks`] is the game. Its world is in metres with Y up; a `Vec2` is a place on the map, as
//! (x, z). Bearings are in radians, clockwise from north, which is -Z: see [`direction`].
//!
//! ```
//! use norimono_sim::{Options, Run, Setup, Skill};
//! use norimono_tanks::Tanks;
//!
//! let setup = Setup::<Tanks>::new(Options::mode("classic"))?;
//! let report = Run::with_bots(setup, Skill::Expert).play_out(36_000);
//! assert!(report.finished);
//! # Ok::<(), norimono_sim::SetupError>(())
//! ```

mod aid;
mod arena;
mod arrivals;
mod ballistics;
mod bot;
mod burst;
mod compass;
mod contest;
mod crates;
mod damage;
mod driving;
mod event;
mod flying;
mod game;
mod gunnery;
mod impact;
mod kind;
mod landscape;
mod level;
mod prediction;
mod presets;
mod shell;
mod state;
mod supplies;
mod tank;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod wave;
mod work;

pub use aid::AimAid;
pub use arena::{Arena, Cover};
pub use bot::Commander;
pub use burst::{Burst, Plate};
pub use compass::{bearing, direction};
pub use crates::{Crate, Supply};
pub use event::Event;
pub use impact::{Face, Impact, Surface};
pub use kind::Kind;
pub use level::{CoverKind, Level, Theme};
pub use shell::{LandingMark, Shell};
pub use state::Tanks;
pub use tank::{Life, Tally, Tank};
pub use terrain::Terrain;
pub use tuning::{Class, Contest, Match, Tuning, Waves};
pub use wave::Wave;
