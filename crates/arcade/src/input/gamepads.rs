//! Real pads, through gilrs: their events go to [`Input`], and its rumble comes back.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Button, EventType, Filter, Gamepad, Gilrs, GilrsBuilder};

use super::event::{Axis, Event, Lettering, PadId, PadInput};
use super::{Input, Rumble};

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
        while let Some(event) = self.gilrs.next_event() {
            let event = event.filter_ev(&gilrs::ev::filter::axis_dpad_to_button, &mut self.gilrs);
            if let Some(event) = event.and_then(|event| self.translate(event)) {
                input.feed(event);
            }
        }
        for rumble in input.rumbles.drain(..) {
            // A pad without motors, or one that has just gone, is simply still.
            if let Some(effect) = self.play(rumble) {
                self.effects.insert(rumble.pad, effect);
            }
        }
    }

    fn translate(&self, event: gilrs::Event) -> Option<Event> {
        let id = event.id.into();
        Some(match event.event {
            EventType::Connected => Event::PadPlugged(id, lettering(&self.gilrs.gamepad(event.id))),
            EventType::Disconnected => Event::PadUnplugged(id),
            EventType::ButtonChanged(pressed, value, _) => {
                Event::PadButton(id, button(pressed)?, value)
            }
            EventType::AxisChanged(moved, value, _) => Event::PadAxis(id, axis(moved)?, value),
            _ => return None,
        })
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

fn axis(axis: gilrs::Axis) -> Option<Axis> {
    Some(match axis {
        gilrs::Axis::LeftStickX => Axis::LeftX,
        gilrs::Axis::LeftStickY => Axis::LeftY,
        gilrs::Axis::RightStickX => Axis::RightX,
        gilrs::Axis::RightStickY => Axis::RightY,
        _ => return None,
    })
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
