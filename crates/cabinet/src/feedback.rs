//! What a tick makes players hear and feel.

use norimono_audio::Cues;

/// Sounds and rumble, gathered over a frame's ticks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Feedback {
    /// The sounds to start.
    pub cues: Cues,
    /// For each seat up to the last that was jolted, the strongest jolt so far.
    jolts: Vec<f32>,
}

impl Feedback {
    /// Jolts a seat, from 0 to 1. Its pad rumbles if someone at this machine holds one.
    pub fn rumble(&mut self, seat: usize, strength: f32) {
        self.jolts.resize(self.jolts.len().max(seat + 1), 0.0);
        self.jolts[seat] = self.jolts[seat].max(strength.min(1.0));
    }

    /// A seat's strongest jolt.
    pub fn jolt(&self, seat: usize) -> f32 {
        self.jolts.get(seat).copied().unwrap_or(0.0)
    }

    /// Forgets the jolts, for a game that is only being watched.
    pub fn clear_jolts(&mut self) {
        self.jolts.clear();
    }

    /// Empties it for the next frame, keeping its memory.
    pub fn clear(&mut self) {
        self.cues.clear();
        self.clear_jolts();
    }
}
