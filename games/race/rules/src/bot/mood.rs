//! Mistakes: a driver takes a corner too fast, and is timid for a while after the fright.

use norimono_sim::{Lifetime, Rng, seconds};

use super::{REFLEX_TICKS, REFLEX_TIME, Style};

/// How long a driver is rash, and how long it is then rattled.
const RASH_REFLEXES: u32 = seconds(5.0) / REFLEX_TICKS;
const RATTLED_REFLEXES: u32 = seconds(3.0) / REFLEX_TICKS;
/// The share of the car's grip that a rash driver believes in.
const RASH_DARING: f32 = 1.55;
/// The share of its usual speeds that a rattled driver dares.
const RATTLED_PACE: f32 = 0.85;

/// A driver's state of mind.
#[derive(Clone, Copy, Default)]
pub(super) enum Mood {
    #[default]
    Calm,
    Rash(Lifetime),
    Rattled(Lifetime),
}

impl Mood {
    /// Moves on by a reflex, and gives what the planned speed is multiplied by in it.
    pub fn misjudgement(&mut self, style: &Style, rng: &mut Rng) -> f32 {
        match self {
            Self::Calm => {
                if rng.chance(style.lapse_rate * REFLEX_TIME / 60.0) {
                    *self = Self::Rash(Lifetime::new(RASH_REFLEXES));
                }
                1.0
            }
            Self::Rash(clock) => {
                if clock.tick() {
                    *self = Self::Rattled(Lifetime::new(RATTLED_REFLEXES));
                }
                (RASH_DARING / style.daring).sqrt()
            }
            Self::Rattled(clock) => {
                if clock.tick() {
                    *self = Self::Calm;
                }
                RATTLED_PACE
            }
        }
    }
}
