//! The virtual gamepad that people, bots, scripts and replays all press.

use glam::Vec2;

use crate::{Rng, Ticks};

/// A stick's reading when pushed all the way.
const FULL: f32 = 127.0;

/// One seat's input for one tick. It is all integers, so that a replay holds it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    movement: [i8; 2],
    aim: [i8; 2],
    buttons: u8,
}

/// A button of the virtual gamepad. Each game gives it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Fire, smoke or handbrake.
    Fire = 1,
    /// Shield, or put the car back.
    Special = 2,
}

impl Controls {
    /// Nothing pressed.
    pub const NONE: Self = Self { movement: [0; 2], aim: [0; 2], buttons: 0 };

    /// Its size in a replay or a message.
    pub const BYTES: usize = 5;

    /// The move stick: x is right and y is up, each from -1 to 1.
    pub fn movement(self) -> Vec2 {
        read_stick(self.movement)
    }

    /// The aim stick: x is right and y is up, each from -1 to 1.
    pub fn aim(self) -> Vec2 {
        read_stick(self.aim)
    }

    /// Whether a button is down.
    pub const fn holds(self, button: Button) -> bool {
        self.buttons & button as u8 != 0
    }

    /// These controls with the move stick set, to the nearest 1/127.
    #[must_use]
    pub fn with_movement(self, x: f32, y: f32) -> Self {
        Self { movement: [x, y].map(quantise), ..self }
    }

    /// These controls with the aim stick set, to the nearest 1/127.
    #[must_use]
    pub fn with_aim(self, x: f32, y: f32) -> Self {
        Self { aim: [x, y].map(quantise), ..self }
    }

    /// These controls with a button down or up.
    #[must_use]
    pub const fn with(self, button: Button, down: bool) -> Self {
        let others = self.buttons & !(button as u8);
        Self { buttons: if down { others | button as u8 } else { others }, ..self }
    }

    /// The four axes and then the buttons.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let ([move_x, move_y], [aim_x, aim_y]) = (self.movement, self.aim);
        [move_x as u8, move_y as u8, aim_x as u8, aim_y as u8, self.buttons]
    }

    /// The reverse of [`to_bytes`](Self::to_bytes). Any bytes are valid controls.
    pub fn from_bytes([move_x, move_y, aim_x, aim_y, buttons]: [u8; Self::BYTES]) -> Self {
        Self { movement: [move_x as i8, move_y as i8], aim: [aim_x as i8, aim_y as i8], buttons }
    }
}

fn quantise(axis: f32) -> i8 {
    // Casts truncate, so adding a half away from zero rounds.
    (axis.clamp(-1.0, 1.0) * FULL + 0.5_f32.copysign(axis)) as i8
}

fn read_stick(stick: [i8; 2]) -> Vec2 {
    Vec2::from_array(stick.map(|axis| f32::from(axis.max(-127)) / FULL))
}

/// An endless stream of random controls, each held for a while as a person would: for tests.
#[derive(Clone, Debug)]
pub struct RandomPresses {
    rng: Rng,
    held: Controls,
    left: Ticks,
}

impl RandomPresses {
    /// The stream for a seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, u64::MAX), held: Controls::NONE, left: 0 }
    }

    /// The next tick's controls.
    pub fn press(&mut self) -> Controls {
        if self.left == 0 {
            let rng = &mut self.rng;
            // Overshooting the range pushes a stick all the way half of the time, as keys do.
            let [move_x, move_y, aim_x, aim_y] = [(); 4].map(|()| rng.range(-2.0, 2.0));
            self.held = Controls::NONE
                .with_movement(move_x, move_y)
                .with_aim(aim_x, aim_y)
                .with(Button::Fire, rng.chance(0.3))
                .with(Button::Special, rng.chance(0.05));
            self.left = 1 + rng.below(60);
        }
        self.left -= 1;
        self.held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_clamp_and_a_nan_is_centred() {
        assert_eq!(Controls::NONE.with_movement(7.0, f32::NAN).movement(), Vec2::X);
        assert_eq!(Controls::from_bytes([0, 0, 0, 0x80, 0]).aim(), Vec2::NEG_Y);
    }
}
