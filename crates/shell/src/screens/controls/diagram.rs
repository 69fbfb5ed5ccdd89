//! Pictures of a keyboard and a pad, with some of their keys lit. Both are measured in keys.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect};
use winit::keyboard::KeyCode;

use crate::input::PadInput::{self, *};
use crate::input::{Input, Layout, Source};
use crate::ui::Ui;

const WIDTH: f32 = 18.4;
const KEYBOARD_HEIGHT: f32 = 5.0;
const PAD_HEIGHT: f32 = 8.6;
const UNLIT: Color = Color::hex(0x2b3252);
const PLASTIC: Color = Color::hex(0x4a5480);

/// Runs of keys: where each run starts, the width of its keys, and the keys.
const KEYS: &[(Vec2, f32, &[KeyCode])] = {
    use KeyCode::*;
    &[
        (vec2(0.0, 0.0), 1.0, &[Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6]),
        (vec2(7.0, 0.0), 1.0, &[Digit7, Digit8, Digit9, Digit0, Minus, Equal]),
        (vec2(13.0, 0.0), 2.0, &[Backspace]),
        (vec2(0.0, 1.0), 1.5, &[Tab]),
        (vec2(1.5, 1.0), 1.0, &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP]),
        (vec2(11.5, 1.0), 1.0, &[BracketLeft, BracketRight]),
        (vec2(13.5, 1.0), 1.5, &[Backslash]),
        (vec2(0.0, 2.0), 1.75, &[CapsLock]),
        (vec2(1.75, 2.0), 1.0, &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL]),
        (vec2(10.75, 2.0), 1.0, &[Semicolon, Quote]),
        (vec2(12.75, 2.0), 2.25, &[Enter]),
        (vec2(0.0, 3.0), 2.25, &[ShiftLeft]),
        (vec2(2.25, 3.0), 1.0, &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash]),
        (vec2(12.25, 3.0), 2.75, &[ShiftRight]),
        (vec2(0.0, 4.0), 2.0, &[ControlLeft, AltLeft]),
        (vec2(4.0, 4.0), 7.0, &[Space]),
        (vec2(11.0, 4.0), 2.0, &[AltRight, ControlRight]),
        (vec2(15.4, 0.0), 1.0, &[Insert, Home, PageUp]),
        (vec2(15.4, 1.0), 1.0, &[Delete, End, PageDown]),
        (vec2(16.4, 3.0), 1.0, &[ArrowUp]),
        (vec2(15.4, 4.0), 1.0, &[ArrowLeft, ArrowDown, ArrowRight]),
    ]
};

/// A pad's places are counted from the middle of its top edge. These are centres and widths.
const BUTTONS: &[(Vec2, f32, PadInput)] = &[
    (vec2(-5.6, 0.5), 2.0, LeftTrigger),
    (vec2(-3.3, 0.5), 2.4, LeftBumper),
    (vec2(3.3, 0.5), 2.4, RightBumper),
    (vec2(5.6, 0.5), 2.0, RightTrigger),
    (vec2(-1.1, 2.4), 1.9, Select),
    (vec2(1.1, 2.4), 1.9, Start),
    (LEFT_STICK, 1.0, LeftStickPress),
    (RIGHT_STICK, 1.0, RightStickPress),
];
const LEFT_STICK: Vec2 = vec2(-5.0, 3.4);
const RIGHT_STICK: Vec2 = vec2(2.1, 5.5);
/// Four buttons round a centre, clockwise from the top.
const CROSSES: &[(Vec2, [PadInput; 4])] = &[
    (LEFT_STICK, [LeftStickUp, LeftStickRight, LeftStickDown, LeftStickLeft]),
    (RIGHT_STICK, [RightStickUp, RightStickRight, RightStickDown, RightStickLeft]),
    (vec2(-2.1, 5.5), [DPadUp, DPadRight, DPadDown, DPadLeft]),
    (vec2(5.0, 3.4), [North, East, South, West]),
];

/// The height of a layout's picture at a width.
pub(super) fn height(layout: Layout, width: f32) -> f32 {
    width / WIDTH * if layout == Layout::Pad { PAD_HEIGHT } else { KEYBOARD_HEIGHT }
}

/// Draws a layout's device across the top of `room`. `light` gives the colour of each lit key.
pub(super) fn draw(
    ui: &mut Ui,
    room: Rect,
    layout: Layout,
    input: &Input,
    light: impl Fn(Source) -> Option<Color>,
) {
    let unit = room.size().x / WIDTH;
    let key = |ui: &mut Ui, center: Vec2, width: f32, source: Source| {
        let cap =
            Rect::anchored(Anchor::CENTER, center, vec2(width, 1.0) * unit).inset(unit * 0.07);
        match light(source) {
            // The picture says which stick or side it is, so a name's last word is enough.
            Some(face) => {
                let name = input.source_name(source);
                ui.key_cap(cap, face, name.rsplit(' ').next().unwrap_or_default());
            }
            None => ui.overlay.panel(cap, 5.0, UNLIT),
        }
    };
    if layout != Layout::Pad {
        for &(start, width, keys) in KEYS {
            for (index, &code) in keys.iter().enumerate() {
                let center = start + vec2(width * (index as f32 + 0.5), 0.5);
                key(ui, room.min + center * unit, width, Source::Key(code));
            }
        }
        return;
    }
    let at = |place: Vec2| room.at(Anchor::TOP) + place * unit;
    let body = Rect { min: at(vec2(-7.4, 1.15)), max: at(vec2(7.4, 7.4)) };
    ui.overlay.panel(body, 1.6 * unit, PLASTIC);
    for side in [-1.0, 1.0] {
        ui.overlay.circle(at(vec2(side * 5.7, 6.6)), 2.0 * unit, PLASTIC);
    }
    for stick in [LEFT_STICK, RIGHT_STICK] {
        ui.overlay.circle(at(stick), 1.75 * unit, UNLIT.scaled(0.6));
    }
    for &(center, width, button) in BUTTONS {
        key(ui, at(center), width, Source::Pad(button));
    }
    for &(center, buttons) in CROSSES {
        for (way, button) in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().zip(buttons) {
            key(ui, at(center + way), 1.0, Source::Pad(button));
        }
    }
}
