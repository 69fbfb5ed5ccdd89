//! Character in action: a driver takes a corner too fast and is timid after the fright, or lunges
//! at the car ahead.

use norimono_sim::{Lifetime, Rng, seconds};

use super::{REFLEX_TICKS, REFLEX_TIME, Style};

/// How long a driver is rash, how long it is then rattled, and how long a lunge lasts.
const RASH_REFLEXES: u32 = seconds(5.0) / REFLEX_TICKS;
const RATTLED_REFLEXES: u32 = seconds(3.0) / REFLEX_TICKS;
const LUNGE_REFLEXES: u32 = seconds(4.5) / REFLEX_TICKS;
/// The share of the car's grip that a rash driver believes in, and one who lunges.
const RASH_DARING: f32 = 1.55;
const LUNGE_DARING: f32 = 1.05;
/// The share of its usual speeds that a rattled driver dares.
const RATTLED_PACE: f32 = 0.85;

/// A driver's state of mind.
#[derive(Clone, Copy, Default)]
pub(super) enum Mood {
    #[default]
    Calm,
    Rash(Lifetime),
    Rattled(Lifetime),
    /// Braking late down the inside, and trusting the rival ahead to make room.
    Lunging(Lifetime),
}

impl Mood {
    /// Moves on by a reflex, and gives what the planned speed is multiplied by in it.
    /// `has_a_chance` says whether there is a car just ahead and a corner to pass it at.
    pub fn misjudgement(
        &mut self,
        style: &Style,
        rng: &mut Rng,
        has_a_chance: impl FnOnce() -> bool,
    ) -> f32 {
        match self {
            Self::Calm => {
                if rng.chance(style.lapse_rate * REFLEX_TIME / 60.0) {
                    *self = Self::Rash(Lifetime::new(RASH_REFLEXES));
                } else if style.lunge_rate > 0.0
                    && rng.chance(style.lunge_rate * REFLEX_TIME)
                    && has_a_chance()
                {
                    *self = Self::Lunging(Lifetime::new(LUNGE_REFLEXES));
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
            Self::Lunging(clock) => {
                if clock.tick() {
                    *self = Self::Calm;
                }
                (LUNGE_DARING / style.daring).sqrt()
            }
        }
    }

    pub fn is_lunging(self) -> bool {
        matches!(self, Self::Lunging(_))
    }
}
