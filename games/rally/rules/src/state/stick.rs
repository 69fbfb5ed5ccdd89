//! What a car remembers of its driver's stick.

use glam::Vec2;
use norimono_sim::Controls;

use crate::Direction;
use crate::grid::Ways;

/// How far a stick must lean to count as a direction: a diagonal counts as two.
const LEAN: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stick {
    /// The direction pressed last, until it is taken.
    pub wish: Option<Direction>,
    /// The directions that were down in the last tick.
    pub held: Ways,
}

impl Stick {
    pub const CENTRED: Self = Self { wish: None, held: Ways::NONE };

    /// Only a new press is remembered. A key still down from before a turn would otherwise undo
    /// the turn, and one held against a dead end would pin the car there.
    pub fn read(&mut self, controls: Controls, heading: Direction) {
        let stick = controls.movement();
        if stick == Vec2::ZERO {
            self.held = Ways::NONE;
            return;
        }
        let leans = [stick.y, stick.x, -stick.y, -stick.x];
        let down = Ways::such_that(|way| leans[way as usize] > LEAN);
        let mut by_preference =
            [heading.right(), heading.left(), heading.back(), heading].into_iter();
        let pressed = by_preference.find(|&way| down.contains(way) && !self.held.contains(way));
        self.wish = pressed.or(self.wish);
        self.held = down;
    }
}
