//! Sound effects and music, all synthesised in code, and the device that plays them. It knows no game.
//!
//! A game writes its [`Sound`]s in the words of [`layer`] and its [`Tune`] for the [`instruments`].
//! Each frame it fills [`Cues`], a plain list, and the [`Speaker`] plays that.
//!
//! Start reading at `cues.rs`, then `layer.rs` and `synth.rs` for how a sound is made, and
//! `mixer.rs` for how it is played.
//!
//! ```
//! use glam::Vec3;
//! use norimono_audio::layer::{metal, thump};
//! use norimono_audio::{Cues, Listener, Sound};
//!
//! norimono_audio::bank! {
//!     /// A dropped spanner.
//!     CLANG = Sound::shot(-18.0, &[thump(75.0, 0.2), metal(310.0).fade(0.3)]);
//! }
//!
//! let mut cues = Cues::default();
//! let ears = Listener::new(Vec3::ZERO, Vec3::X, 10.0);
//! cues.play(&CLANG).volume(0.5).heard_by(&ears, Vec3::new(30.0, 0.0, 4.0));
//! assert!(cues.contains(&CLANG));
//! ```

mod cues;
pub mod instruments;
pub mod layer;
mod limiter;
mod mixer;
mod output;
mod score;
mod sequencer;
pub mod signal;
mod sound;
mod speaker;
mod studio;
mod synth;
#[cfg(test)]
mod tests;

pub use cues::{Cue, Cues, Listener};
pub use limiter::CEILING;
pub use score::{Part, Section, Tune};
pub use sequencer::MOST_VOICES;
pub use sound::{Engine, Sound};
pub use speaker::Speaker;
pub use studio::Studio;
