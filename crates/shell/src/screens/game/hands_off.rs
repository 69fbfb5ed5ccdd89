//! Holds a results menu back, so that a player who is still steering and firing chooses nothing.

use crate::input::Input;

/// The controls must have been left alone for this many seconds, and it waits this long in any case.
const HANDS_OFF: f32 = 1.0;
const LEAST_WAIT: f32 = 0.6;

/// The seconds waited so far, until the wait is over.
pub(in crate::screens) struct HandsOff(Option<f32>);

impl HandsOff {
    /// There is a wait only if the results come straight from play.
    pub fn new(is_from_play: bool) -> Self {
        Self(is_from_play.then_some(0.0))
    }

    pub fn update(&mut self, seconds: f32, input: &Input) {
        self.0 = self.0.map(|waited| waited + seconds);
        self.0.take_if(|waited| *waited >= LEAST_WAIT && input.hands_off() >= HANDS_OFF);
    }

    pub fn is_over(&self) -> bool {
        self.0.is_none()
    }
}
