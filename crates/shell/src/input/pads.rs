//! The pads that are plugged in: where their sticks and buttons are, and who holds which.

use std::collections::BTreeMap;

use glam::Vec2;

use super::event::{Axis, Lettering, PadId, PadInput};

/// How far a stick or trigger goes to count as pressed, and how far back to count as released.
/// The gap stops one that trembles from pressing again and again.
const PRESSED_AT: f32 = 0.6;
const RELEASED_AT: f32 = 0.4;
/// Few sticks reach their rim in every direction, so this much counts as all the way.
const FULL_AT: f32 = 0.95;
/// Triggers rest more surely than sticks, so they get this share of the dead zone.
const TRIGGER_DEAD_ZONE: f32 = 1.0 / 3.0;

/// Each way that a stick leans, with its stick and its direction.
pub(super) const LEANS: [(PadInput, usize, Vec2); 8] = [
    (PadInput::LeftStickUp, 0, Vec2::Y),
    (PadInput::LeftStickDown, 0, Vec2::NEG_Y),
    (PadInput::LeftStickLeft, 0, Vec2::NEG_X),
    (PadInput::LeftStickRight, 0, Vec2::X),
    (PadInput::RightStickUp, 1, Vec2::Y),
    (PadInput::RightStickDown, 1, Vec2::NEG_Y),
    (PadInput::RightStickLeft, 1, Vec2::NEG_X),
    (PadInput::RightStickRight, 1, Vec2::X),
];

pub(super) struct Pad {
    pub(super) id: PadId,
    pub(super) lettering: Lettering,
    pub(super) sticks: [Vec2; 2],
    buttons: BTreeMap<PadInput, f32>,
    pressed: Vec<PadInput>,
}

impl Pad {
    pub(super) fn move_axis(&mut self, axis: Axis, value: f32) {
        self.sticks[axis as usize / 2][axis as usize % 2] = value;
    }

    pub(super) fn move_button(&mut self, input: PadInput, value: f32) {
        self.buttons.insert(input, value);
    }

    /// How far an input is pushed, from 0 at the edge of the dead zone to 1.
    pub(super) fn value(&self, input: PadInput, dead_zone: f32) -> f32 {
        let beyond = |travel: f32, dead: f32| ((travel - dead) / (FULL_AT - dead)).clamp(0.0, 1.0);
        match lean(input) {
            // The dead zone is round, so that it doesn't bend the stick's direction.
            Some((stick, direction)) => {
                let stick = self.sticks[stick];
                stick.normalize_or_zero().dot(direction).max(0.0)
                    * beyond(stick.length(), dead_zone)
            }
            None => beyond(self.travel(input), dead_zone * TRIGGER_DEAD_ZONE),
        }
    }

    fn travel(&self, input: PadInput) -> f32 {
        match lean(input) {
            Some((stick, direction)) => self.sticks[stick].dot(direction),
            None => self.buttons.get(&input).copied().unwrap_or(0.0),
        }
    }

    /// Whether an input has just been pressed or released, if either.
    pub(super) fn edge(&mut self, input: PadInput) -> Option<bool> {
        let was_pressed = self.pressed.contains(&input);
        let is_pressed = self.travel(input) > if was_pressed { RELEASED_AT } else { PRESSED_AT };
        self.pressed.retain(|&other| other != input);
        self.pressed.extend(is_pressed.then_some(input));
        (is_pressed != was_pressed).then_some(is_pressed)
    }
}

pub(super) fn lean(input: PadInput) -> Option<(usize, Vec2)> {
    LEANS.iter().find(|lean| lean.0 == input).map(|&(_, stick, direction)| (stick, direction))
}

#[derive(Default)]
pub(super) struct Pads {
    plugged: Vec<Pad>,
    /// With several players, each one's pad. An unplugged pad stays dealt until another takes its place.
    dealt: Vec<Option<PadId>>,
}

impl Pads {
    pub(super) fn plug(&mut self, id: PadId, lettering: Lettering) {
        self.unplug(id);
        let (sticks, buttons, pressed) = Default::default();
        self.plugged.push(Pad { id, lettering, sticks, buttons, pressed });
        if !self.dealt.contains(&Some(id)) {
            let is_gone = |pad: &Option<PadId>| pad.is_some_and(|id| self.get(id).is_none());
            let without = || self.dealt.iter().rposition(Option::is_none);
            if let Some(player) = self.dealt.iter().position(is_gone).or_else(without) {
                self.dealt[player] = Some(id);
            }
        }
    }

    pub(super) fn unplug(&mut self, id: PadId) {
        self.plugged.retain(|pad| pad.id != id);
    }

    /// Deals the pads in the order that they came. With too few they go to the last players, which
    /// leaves the keyboard to the first.
    pub(super) fn deal(&mut self, players: usize) {
        let without = std::iter::repeat_n(None, players.saturating_sub(self.plugged.len()));
        self.dealt = without.chain(self.all().map(|pad| Some(pad.id))).take(players).collect();
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Pad> {
        self.plugged.iter()
    }

    pub(super) fn get(&self, id: PadId) -> Option<&Pad> {
        self.plugged.iter().find(|pad| pad.id == id)
    }

    pub(super) fn get_mut(&mut self, id: PadId) -> Option<&mut Pad> {
        self.plugged.iter_mut().find(|pad| pad.id == id)
    }

    /// A player's pads. One who plays alone has them all.
    pub(super) fn of(&self, player: usize) -> impl Iterator<Item = &Pad> {
        self.all().filter(move |pad| match &self.dealt[..] {
            [] | [_] => player == 0,
            dealt => dealt.get(player) == Some(&Some(pad.id)),
        })
    }
}
