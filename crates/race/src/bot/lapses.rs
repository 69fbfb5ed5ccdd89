//! Mistakes: for a few seconds a driver misjudges the speed that the road allows.

use norimono_sim::{DT, Lifetime, Rng, seconds};

/// How long a lapse lasts, in seconds.
const LASTS: f32 = 4.0;
/// What it multiplies the planned speed by: braking too late, or losing heart.
const MISJUDGEMENTS: [f32; 2] = [1.2, 0.84];

/// A driver's present mistake, if any.
#[derive(Clone, Copy, Default)]
pub(super) struct Lapses {
    clock: Lifetime,
    misjudgement: f32,
}

impl Lapses {
    /// What the planned speed is multiplied by in this tick, given the lapses in a minute.
    pub fn misjudgement(&mut self, rate: f32, rng: &mut Rng) -> f32 {
        self.clock.tick();
        if self.clock.is_over() && rng.chance(rate * DT / 60.0) {
            let misjudgement = MISJUDGEMENTS[usize::from(rng.chance(0.5))];
            *self = Self { clock: Lifetime::new(seconds(LASTS)), misjudgement };
        }
        if self.clock.is_over() { 1.0 } else { self.misjudgement }
    }
}
