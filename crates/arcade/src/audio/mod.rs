//! Sound effects and music, all synthesised in code.
//!
//! A cabinet names what should be heard by filling [`Cues`] with [`sounds`], and picks one of the
//! [`tunes`]. Nothing here knows a game's rules.
//!
//! ```
//! use glam::Vec3;
//! use norimono::audio::{Cues, Listener, sounds::race};
//!
//! let mut cues = Cues::default();
//! let ears = Listener::new(Vec3::ZERO, Vec3::X, 10.0);
//! cues.play(&race::BUMP).volume(0.5);
//! cues.engine(1, &race::TOURING, 5200.0, 1.0).heard_by(&ears, Vec3::new(30.0, 0.0, 4.0));
//! ```

mod band;
mod cues;
mod instruments;
mod layer;
mod limiter;
mod mixer;
mod output;
mod score;
mod sound;
pub mod sounds;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
pub mod tunes;

pub use cues::{Cue, Cues, Listener};
pub use score::Tune;
pub use sound::{Engine, Sound};
pub(crate) use speaker::Speaker;
