//! Keeps the mix from clipping by turning it down just before a peak arrives.

use kira::Frame;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;

/// No sample leaves louder than this: -1 dB, since a converter overshoots between samples.
pub const CEILING: f32 = 0.89;
/// The mix is delayed by two stretches of this many samples, under 3 ms in all.
const STRETCH: usize = 64;
/// The time constant of the return to full volume, in seconds.
const RECOVERY: f32 = 0.25;

/// Over each stretch the gain moves in a straight line to a value that is safe for both that
/// stretch and the next. So both ends of every line are safe, and with them all of it.
pub(crate) struct Limiter {
    delayed: [Frame; 2 * STRETCH],
    at: usize,
    gain: f32,
    ramp: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: [Frame::ZERO; 2 * STRETCH], at: 0, gain: 1.0, ramp: 0.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        for frame in frames {
            if self.at.is_multiple_of(STRETCH) {
                let sides =
                    self.delayed.iter().map(|frame| frame.left.abs().max(frame.right.abs()));
                let safe = CEILING / sides.fold(CEILING, f32::max);
                let recovery = (1.0 - self.gain) * STRETCH as f32 * dt as f32 / RECOVERY;
                self.ramp = (safe - self.gain).min(recovery) / STRETCH as f32;
            }
            self.gain += self.ramp;
            *frame = std::mem::replace(&mut self.delayed[self.at], *frame) * self.gain;
            self.at = (self.at + 1) % self.delayed.len();
        }
    }
}

impl EffectBuilder for Limiter {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}
