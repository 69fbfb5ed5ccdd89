//! What a tick makes players hear and feel.

use crate::audio::Cues;

/// Sounds and rumble, gathered over a frame's ticks.
#[derive(Default)]
#[non_exhaustive]
pub struct Feedback {
    /// The sounds to start.
    pub cues: Cues,
    /// For each player, the strongest jolt so far.
    pub(crate) jolts: [f32; 2],
}

impl Feedback {
    /// Jolts the pad of the player in `seat`, if a player sits there, from 0 to 1.
    pub fn rumble(&mut self, seat: usize, strength: f32) {
        if let Some(jolt) = self.jolts.get_mut(seat) {
            *jolt = jolt.max(strength.min(1.0));
        }
    }

    pub(crate) fn clear(&mut self) {
        self.cues.clear();
        self.jolts = [0.0; 2];
    }
}
