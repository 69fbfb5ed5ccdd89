//! The rules, arenas and bots of Norimono's tank battle.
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
mod damage;
mod driving;
mod event;
mod game;
mod gunnery;
mod landscape;
mod level;
mod presets;
mod shells;
mod supplies;
mod tank;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;

pub use aid::Aid;
pub use arena::{Arena, Cover};
pub use bot::Commander;
pub use burst::{Burst, Plate};
pub use compass::{bearing, direction};
pub use contest::Wave;
pub use event::Event;
pub use game::Tanks;
pub use level::{CoverKind, Level, Theme};
pub use shells::{Impact, Mark, Shell, Surface};
pub use supplies::{Crate, Supply};
pub use tank::{Face, Kind, Life, Tally, Tank};
pub use terrain::Terrain;
pub use tuning::{Class, Contest, Match, Tuning, Waves};
