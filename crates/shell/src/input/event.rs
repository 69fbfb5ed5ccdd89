//! What the devices report, in plain values that tests can make too.

use glam::Vec2;
use serde::Deserialize;
use winit::event::{DeviceEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, KeyCode, PhysicalKey};

/// Pixels of a touchpad's scrolling that make one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

/// One thing that a keyboard, mouse, pad or window did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Event {
    /// The key at a position went down. It types this character, if any.
    KeyDown(KeyCode, Option<char>),
    KeyUp(KeyCode),
    /// The pointer is here, in the window's pixels.
    Pointer(Vec2),
    /// The mouse moved this far, whether or not the pointer could follow.
    MouseMotion(Vec2),
    LeftButton(bool),
    RightClick,
    RightRelease,
    MiddleButton(bool),
    /// The finger of this number went down, moved or left, here in the window's pixels.
    Finger(u64, Contact, Vec2),
    /// The wheel turned this many notches away from the player.
    Wheel(f32),
    Focus(bool),
    /// The window is minimised or covered, or its tab is in the background.
    Hidden(bool),
    PadPlugged(PadId, Lettering),
    PadUnplugged(PadId),
    /// A button or trigger is this far down, from 0 to 1.
    PadButton(PadId, PadInput, f32),
    /// A stick is this far right or up, from -1 to 1.
    PadAxis(PadId, Axis, f32),
}

pub(crate) type PadId = usize;

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Contact {
    Down,
    Moved,
    Up,
}

/// What is printed on a pad's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Lettering {
    Xbox,
    PlayStation,
    Nintendo,
}

/// An axis of a pad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// A pad's buttons by position, and each way that its sticks lean. The file uses these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum PadInput {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickPress,
    RightStickPress,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

impl Event {
    pub(crate) fn from_window(event: &WindowEvent) -> Option<Self> {
        Some(match *event {
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return None };
                match &event.logical_key {
                    _ if !event.state.is_pressed() => Self::KeyUp(key),
                    // A synthetic press is a key that was already down when the focus came.
                    _ if event.repeat || is_synthetic => return None,
                    Key::Character(text) => Self::KeyDown(key, text.chars().next()),
                    _ => Self::KeyDown(key, None),
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                Self::Pointer(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput { state, button, .. } => match button {
                MouseButton::Left => Self::LeftButton(state.is_pressed()),
                MouseButton::Right if state.is_pressed() => Self::RightClick,
                MouseButton::Right => Self::RightRelease,
                MouseButton::Middle => Self::MiddleButton(state.is_pressed()),
                _ => return None,
            },
            WindowEvent::MouseWheel { delta, .. } => Self::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
            }),
            WindowEvent::Touch(touch) => {
                let contact = match touch.phase {
                    TouchPhase::Started => Contact::Down,
                    TouchPhase::Moved => Contact::Moved,
                    TouchPhase::Ended | TouchPhase::Cancelled => Contact::Up,
                };
                Self::Finger(
                    touch.id,
                    contact,
                    Vec2::new(touch.location.x as f32, touch.location.y as f32),
                )
            }
            WindowEvent::Focused(focused) => Self::Focus(focused),
            _ => return None,
        })
    }

    pub(crate) fn from_device(event: &DeviceEvent) -> Option<Self> {
        let DeviceEvent::MouseMotion { delta: (x, y) } = *event else { return None };
        Some(Self::MouseMotion(Vec2::new(x as f32, y as f32)))
    }
}
