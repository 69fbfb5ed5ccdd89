//! What the rules of Norimono's games share. It has no clock, file, window or sound.
//!
//! A game is a pure function: state and [`Controls`] in, the next state and events out, 60 times
//! a second. Implement [`Game`], and a [`World`] plays it with its bots, a [`Run`] records that,
//! a [`Replay`] stores it and a [`Playback`] verifies it and seeks in it.
//!
//! Start reading at `game.rs`, then `world.rs` and `run.rs`.

mod body;
mod checksum;
pub mod collide;
mod controls;
mod entrant;
mod error;
mod game;
pub mod math;
mod mode;
mod options;
mod outcome;
mod patch;
mod pick;
mod placement;
mod playback;
mod presets;
mod printable;
mod replay;
mod report;
mod rng;
mod round;
mod run;
mod setup;
mod skill;
mod snapshots;
mod standings;
mod tape;
mod time;
mod work;
mod world;

pub use body::Body;
pub use checksum::{Checksum, content_key};
pub use controls::{Button, Controls, RandomPresses};
pub use entrant::{Entrant, Look};
pub use error::SetupError;
pub use game::{Bot, Game, Setup, Work};
pub use mode::{Extra, Measure, Mode, Suggestion};
pub use options::Options;
pub use outcome::{Outcome, SeatResult, Stats};
pub use patch::Patch;
pub use pick::{Pick, PickChange};
pub use placement::Placement;
pub use playback::Playback;
pub use presets::{Preset, Presets};
pub use printable::printable;
pub use replay::{Marks, Packer, Replay, ReplayError, ReplayFile};
pub use report::Report;
pub use rng::Rng;
pub use round::Round;
pub use run::Run;
pub use skill::Skill;
pub use standings::Standings;
pub use time::{DT, Lifetime, MAX_TICKS, TICKS_PER_SECOND, Ticks, seconds};
pub use work::work_limit;
pub use world::World;
