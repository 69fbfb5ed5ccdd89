//! Turns keys, the mouse and pads into each tick's controls and into commands for the screens.

mod bindings;
mod command;
mod event;
mod gamepads;
mod hints;
mod pads;
mod play;
mod presses;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use winit::keyboard::KeyCode;

pub(crate) use bindings::{BINDINGS_PER_CONTROL, Bindings, Control, Layout, Source};
pub(crate) use command::{Command, Context};
#[cfg(test)]
pub(crate) use event::{Axis, Lettering};
pub(crate) use event::{Event, PadInput};
pub(crate) use gamepads::Gamepads;
pub use hints::Action;

use crate::settings::Settings;
use event::PadId;
use pads::Pads;

/// How the game in hand is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scheme {
    pub(crate) two_players: bool,
    /// A pad's triggers accelerate and brake, and its stick only steers.
    pub(crate) pedals: bool,
    /// The mouse moves the first player's aim stick, and its left button fires.
    pub(crate) mouse_aim: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Keyboard,
    Pad(PadId),
}

/// A key, or one pad's button.
type Press = (Device, Source);

/// A command that comes again while its key is held.
struct Repeat {
    press: Press,
    command: Command,
    seconds_left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Rumble {
    pad: PadId,
    strength: f32,
    seconds: f32,
}

#[derive(Default)]
struct Mouse {
    pointer: Vec2,
    /// Motion that no tick has turned into aim yet.
    motion: Vec2,
    /// Turning of the wheel that has not yet made a whole notch.
    wheel: f32,
    is_down: bool,
    is_firing: bool,
    was_clicked: bool,
}

/// The state of every device. Feed it events, then ask it for commands and controls.
#[derive(Default)]
pub(crate) struct Input {
    bindings: Bindings,
    dead_zone: f32,
    rumble_strength: f32,
    mouse_speed: f32,
    context: Context,
    scheme: Scheme,
    is_unfocused: bool,
    /// A new window is told that it lacks the focus before it gets it, which is no reason to pause.
    has_had_focus: bool,
    pads: Pads,
    mouse: Mouse,
    /// What is down, in the order that it went down.
    held: Vec<Press>,
    /// What went down since the last tick, even if it is up again.
    tapped: Vec<Press>,
    /// What is still down from choosing in a menu, and so does nothing in play.
    spent: Vec<Press>,
    repeat: Option<Repeat>,
    commands: VecDeque<Command>,
    rumbles: Vec<Rumble>,
    /// The device that anyone used last, and that each of two players did.
    last_device: Device,
    player_devices: [Device; 2],
    /// What keys have been seen to type, which is the only way to learn the keyboard's layout.
    key_caps: BTreeMap<KeyCode, char>,
}

impl Input {
    pub(crate) fn new(settings: &Settings) -> Self {
        let mut input = Self::default();
        input.configure(settings);
        input
    }

    /// Takes up changed settings.
    pub(crate) fn configure(&mut self, settings: &Settings) {
        self.bindings.clone_from(&settings.bindings);
        self.dead_zone = settings.dead_zone.factor();
        self.rumble_strength = settings.rumble.factor();
        self.mouse_speed = settings.mouse_speed.factor();
    }

    /// Says what presses mean from now on. Saying the same again changes nothing.
    pub(crate) fn set_context(&mut self, context: Context) {
        if context != self.context {
            (self.context, self.repeat) = (context, None);
            self.forget_taps();
            self.mouse.motion = Vec2::ZERO;
        }
    }

    /// Says how the next game is played. Saying the same again changes nothing.
    pub(crate) fn set_scheme(&mut self, scheme: Scheme) {
        if scheme.two_players && !self.scheme.two_players {
            self.pads.deal();
            let pad = |player| self.pads.of(player, 2).next().map(|pad| Device::Pad(pad.id));
            self.player_devices = [0, 1].map(|player| pad(player).unwrap_or_default());
        }
        self.scheme = scheme;
    }

    /// The oldest command that has not been taken.
    pub(crate) fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// Whether presses are a game's controls just now.
    pub(crate) fn is_playing(&self) -> bool {
        self.context == Context::Play
    }

    /// Whether the mouse is an aim stick just now, and so must stay in the window.
    pub(crate) fn aims_with_mouse(&self) -> bool {
        self.is_playing() && self.scheme.mouse_aim
    }

    /// Where the pointer is, in the window's pixels.
    pub(crate) fn pointer(&self) -> Vec2 {
        self.mouse.pointer
    }

    /// Whether the mouse's left button is down.
    pub(crate) fn is_dragging(&self) -> bool {
        self.mouse.is_down
    }

    /// Whether the last press was on a pad.
    pub(crate) fn is_on_pad(&self) -> bool {
        self.last_device != Device::Keyboard
    }

    /// The stick that leans furthest on any pad, before the dead zone is taken off.
    pub(crate) fn stick(&self) -> Vec2 {
        let sticks = self.pads.of(0, 1).flat_map(|pad| pad.sticks);
        sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    }

    /// Shakes the pad that a player is using, with a strength from 0 to 1.
    pub(crate) fn rumble(&mut self, player: usize, strength: f32, seconds: f32) {
        let strength = strength.clamp(0.0, 1.0) * self.rumble_strength;
        if let Device::Pad(pad) = self.device_of(player)
            && player < self.players()
            && strength > 0.0
        {
            self.rumbles.push(Rumble { pad, strength, seconds });
        }
    }

    fn players(&self) -> usize {
        1 + usize::from(self.scheme.two_players)
    }

    fn keys_of(&self, player: usize) -> Layout {
        match (self.scheme.two_players, player) {
            (false, _) => Layout::Alone,
            (true, 0) => Layout::Left,
            (true, _) => Layout::Right,
        }
    }

    fn device_of(&self, player: usize) -> Device {
        if self.scheme.two_players { self.player_devices[player.min(1)] } else { self.last_device }
    }

    /// Whether a press works one of a player's controls.
    fn works(&self, (device, source): Press, player: usize, control: Control) -> bool {
        let layout = match device {
            Device::Keyboard if player < self.players() => self.keys_of(player),
            Device::Pad(id) if self.pads.of(player, self.players()).any(|pad| pad.id == id) => {
                Layout::Pad
            }
            _ => return false,
        };
        self.bindings.sources(layout, control).contains(&source)
    }

    fn forget_taps(&mut self) {
        self.tapped.clear();
        self.mouse.was_clicked = false;
    }
}
