//! Real pads, through gilrs: their events go to [`Input`], and its rumble comes back.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::event::PadId;
use super::{Axis, Event, Input, Lettering, PadInput, Rumble};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(crate) struct Gamepads {
    gilrs: Gilrs,
    /// Each pad's latest rumble, which stops when it is dropped.
    effects: BTreeMap<PadId, Effect>,
}

impl Gamepads {
    /// Tells `input` of the pads that are plugged in. The error says why there can be none.
    pub(crate) fn open(input: &mut Input) -> Result<Self, String> {
        // The default filters include a dead zone that the player could not adjust.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let gilrs = gilrs.map_err(|cause| cause.to_string())?;
        for (id, pad) in gilrs.gamepads() {
            input.feed(Event::PadPlugged(id.into(), lettering(&pad)));
        }
        Ok(Self { gilrs, effects: BTreeMap::new() })
    }

    /// Passes on all that has happened since the last frame, both ways.
    pub(crate) fn pump(&mut self, input: &mut Input) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let (pad, id) = (self.gilrs.gamepad(id), id.into());
            match event {
                EventType::Connected => input.feed(Event::PadPlugged(id, lettering(&pad))),
                EventType::Disconnected => input.feed(Event::PadUnplugged(id)),
                EventType::ButtonChanged(pressed, value, _) => {
                    button(pressed)
                        .into_iter()
                        .for_each(|it| input.feed(Event::PadButton(id, it, value)));
                }
                EventType::AxisChanged(axis, value, _) => {
                    let has_right_stick = pad.axis_code(gilrs::Axis::RightStickX).is_some();
                    move_axis(input, id, (axis, value), has_right_stick);
                }
                _ => {}
            }
        }
        for rumble in input.rumbles.drain(..) {
            // A pad without motors, or one that has just gone, is simply still.
            if let Some(effect) = self.play(rumble) {
                self.effects.insert(rumble.pad, effect);
            }
        }
    }

    fn play(&mut self, Rumble { pad, strength, seconds }: Rumble) -> Option<Effect> {
        let (id, _) = self.gilrs.gamepads().find(|&(id, _)| PadId::from(id) == pad)?;
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(Ticks::from_ms((seconds * 1000.0) as u32)))
            .gamepads(&[id])
            .finish(&mut self.gilrs)
            .ok()?;
        effect.play().ok().map(|()| effect)
    }
}

fn lettering(pad: &Gamepad) -> Lettering {
    match pad.vendor_id() {
        Some(SONY) => Lettering::PlayStation,
        Some(NINTENDO) => Lettering::Nintendo,
        _ => Lettering::Xbox,
    }
}

/// Most D-pads are two axes. They are read here, as gilrs's own filter for them keeps state that has
/// to be updated by hand. On a pad that isn't in gilrs's database the Z axes are the triggers, or
/// else the right stick of a pad that seems to have none.
fn move_axis(
    input: &mut Input,
    id: PadId,
    (axis, value): (gilrs::Axis, f32),
    has_right_stick: bool,
) {
    use PadInput::*;
    use gilrs::Axis::*;
    let mut press = |button, travel: f32| input.feed(Event::PadButton(id, button, travel.max(0.0)));
    let (axis, value) = match axis {
        DPadX | DPadY => {
            let [less, more] =
                if axis == DPadX { [DPadLeft, DPadRight] } else { [DPadDown, DPadUp] };
            press(less, -value);
            return press(more, value);
        }
        LeftZ if has_right_stick => return press(LeftTrigger, value.midpoint(1.0)),
        RightZ if has_right_stick => return press(RightTrigger, value.midpoint(1.0)),
        LeftStickX => (Axis::LeftX, value),
        LeftStickY => (Axis::LeftY, value),
        RightStickX | LeftZ => (Axis::RightX, value),
        RightStickY => (Axis::RightY, value),
        RightZ => (Axis::RightY, -value),
        Unknown => return,
    };
    input.feed(Event::PadAxis(id, axis, value));
}

fn button(button: Button) -> Option<PadInput> {
    Some(match button {
        Button::South => PadInput::South,
        Button::East => PadInput::East,
        Button::West => PadInput::West,
        Button::North => PadInput::North,
        Button::LeftTrigger => PadInput::LeftBumper,
        Button::RightTrigger => PadInput::RightBumper,
        Button::LeftTrigger2 => PadInput::LeftTrigger,
        Button::RightTrigger2 => PadInput::RightTrigger,
        Button::Select => PadInput::Select,
        Button::Start => PadInput::Start,
        Button::LeftThumb => PadInput::LeftStickPress,
        Button::RightThumb => PadInput::RightStickPress,
        Button::DPadUp => PadInput::DPadUp,
        Button::DPadDown => PadInput::DPadDown,
        Button::DPadLeft => PadInput::DPadLeft,
        Button::DPadRight => PadInput::DPadRight,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use gilrs::Axis::{DPadX, DPadY, LeftZ, RightZ};

    use super::*;
    use crate::input::{Context, Scheme};
    use crate::settings::Settings;

    /// The move stick and the aim stick after each of some movements of a pad's axes.
    fn sticks(movements: &[(gilrs::Axis, f32)], has_right_stick: bool) -> Vec<[f32; 4]> {
        let mut input = Input::default();
        Settings::new([]).configure(&mut input);
        input.feed(Event::PadPlugged(0, Lettering::Xbox));
        input.set_scheme(Scheme { pedals: true, ..Scheme::default() });
        input.set_context(Context::Play);
        let after = |&movement: &_| {
            move_axis(&mut input, 0, movement, has_right_stick);
            let [controls, ..] = input.controls();
            [controls.movement().x, controls.movement().y, controls.aim().x, controls.aim().y]
        };
        movements.iter().map(after).collect()
    }

    #[test]
    fn a_d_pad_that_is_two_axes_lets_go_and_can_be_rocked_straight_across() {
        let moves = [(DPadX, 1.0), (DPadX, -1.0), (DPadX, 0.0), (DPadY, 1.0), (DPadY, 0.0)];
        let moved = Vec::from_iter(sticks(&moves, true).iter().map(|it| [it[0], it[1]]));
        assert_eq!(moved, [[1.0, 0.0], [-1.0, 0.0], [0.0, 0.0], [0.0, 1.0], [0.0, 0.0]]);
    }

    #[test]
    fn z_axes_are_the_triggers_or_else_the_missing_right_stick() {
        let moves = [(RightZ, 1.0), (RightZ, -1.0), (LeftZ, 1.0), (LeftZ, -1.0)];
        assert_eq!(
            Vec::from_iter(sticks(&moves, true).iter().map(|it| it[1])),
            [1.0, 0.0, -1.0, 0.0]
        );
        let moves = [(RightZ, -1.0), (RightZ, 0.0), (LeftZ, 1.0)];
        assert_eq!(sticks(&moves, false), [[0.0, 0.0, 0.0, 1.0], [0.0; 4], [0.0, 0.0, 1.0, 0.0]]);
    }
}
