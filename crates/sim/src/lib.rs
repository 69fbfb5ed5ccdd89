//! What Norimono's games share.
//!
//! A game is a pure function: state and [`Controls`] in, the next state and events out, 60 times
//! a second. Implement [`Game`], and a [`Run`] plays and records it, a [`Replay`] stores it and a
//! [`Playback`] verifies it and seeks in it.

mod body;
pub mod collide;
mod controls;
mod game;
pub mod math;
mod playback;
mod replay;
mod report;
mod rng;
mod run;
mod setup;
mod snapshots;
mod tape;
mod time;

pub use body::Body;
pub use controls::{Button, Controls, RandomPresses};
pub use game::{Bot, Extra, Game, Measure, Mode, Outcome};
pub use playback::Playback;
pub use replay::{Marks, Replay, ReplayError, ReplayFile};
pub use report::{Checksum, Report, Stats};
pub use rng::Rng;
pub use run::Run;
pub use setup::{Options, Setup, SetupError, Skill};
pub use time::{DT, Lifetime, MAX_TICKS, TICKS_PER_SECOND, Ticks, seconds};
