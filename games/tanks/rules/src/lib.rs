//! The rules, arenas and bots of Norimono's tank battle.
//!
//! Start reading at `game.rs`, whose `step` lists the rules in order. They change `state.rs`.
//! `blueprint.rs` is an arena in the editor.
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
mod block;
mod blueprint;
mod bot;
mod burst;
mod campaign;
mod compass;
mod contest;
mod craters;
mod crates;
mod damage;
mod design;
mod driving;
mod event;
mod flag;
mod flags;
mod flying;
mod gadgets;
mod game;
mod gear;
mod gunnery;
mod hazard;
mod impact;
mod inspection;
mod invention;
mod kind;
mod landscape;
mod level;
mod lobbing;
mod mission;
mod missions;
mod munitions;
mod objectives;
mod prediction;
mod presets;
mod progress;
mod pyramid;
mod ramming;
mod refit;
mod shell;
mod specialists;
mod staging;
mod state;
mod supplies;
mod tank;
mod terrain;
#[cfg(test)]
mod tests;
pub mod trial;
mod tuning;
mod upgrade;
mod wave;
mod work;

pub use aid::AimAid;
pub use arena::{Arena, Cover};
pub use block::{CoverKind, Spot};
pub use blueprint::{Blueprint, Item, ItemKind};
pub use bot::Commander;
pub use burst::{Burst, Plate};
pub use compass::{bearing, direction};
pub use crates::{Crate, Supply};
pub use event::Event;
pub use flag::{Custody, Flag, FlagNews};
pub use gear::Gear;
pub use hazard::{Cloud, Mine};
pub use impact::{Face, Impact, Surface, Weapon};
pub use inspection::{Flaw, Inspection};
pub use kind::Kind;
pub use level::{Level, Theme};
pub use mission::{Goal, Hour, Mission, Objective};
pub use objectives::Hill;
pub use progress::{Offer, Progress, Stage, Task};
pub use shell::{LandingMark, Shell};
pub use specialists::Screen;
pub use state::Tanks;
pub use tank::{Life, Tally, Tank};
pub use terrain::Terrain;
pub use tuning::{Campaign, Class, Contest, Flags, Match, Phase, Tuning, Warhead, Waves};
pub use upgrade::{Kit, Upgrade};
pub use wave::Wave;
