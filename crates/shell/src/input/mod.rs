//! Turns keys, the mouse and pads into each tick's controls and into commands for the screens.

mod bindings;
mod command;
mod editing;
mod event;
mod fingers;
mod gamepads;
mod hints;
mod pads;
mod play;
mod pointers;
mod presses;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;
use norimono_cabinet::MAX_VIEWERS;
use norimono_render::Rect;
use norimono_sim::Pick;
use winit::keyboard::KeyCode;

pub(crate) use bindings::BINDINGS_PER_CONTROL;
pub use bindings::{Bindings, Control, Layout, Source};
pub(crate) use command::Command;
pub use command::Context;
pub use event::{Axis, Contact, Event, Lettering, PadInput};
pub(crate) use gamepads::Gamepads;
pub(crate) use pointers::CameraMove;

use event::PadId;
use pads::Pads;
use pointers::{Editing, Fingers};

/// The seconds within which a second click is the other half of the first.
pub(crate) const DOUBLE_CLICK: f32 = 0.45;

/// The player's settings for the devices, as factors.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sensitivity {
    pub dead_zone: f32,
    pub rumble: f32,
    pub mouse_speed: f32,
}

/// How the game in hand is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scheme {
    /// How many people play at this machine. The keyboard has room for the first two.
    pub(crate) players: usize,
    /// A pad's triggers accelerate and brake, and its stick only steers.
    pub(crate) pedals: bool,
    /// The mouse moves the first player's aim stick, and its left button fires.
    pub(crate) mouse_aim: bool,
}

impl Default for Scheme {
    fn default() -> Self {
        Self { players: 1, pedals: false, mouse_aim: false }
    }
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
    /// Seconds for which a press is still part of a click in a menu, and so fires nothing.
    double_click_left: f32,
    /// The card that it has pointed at since the keys last chose, and whether it has clicked it.
    wish: Option<(usize, bool)>,
}

/// The state of every device. Feed it events, then ask it for commands and controls.
#[derive(Default)]
pub(crate) struct Input {
    bindings: Bindings,
    sensitivity: Sensitivity,
    context: Context,
    scheme: Scheme,
    is_unfocused: bool,
    is_hidden: bool,
    /// A new window is told that it lacks the focus before it gets it, which is no reason to pause.
    has_had_focus: bool,
    pads: Pads,
    mouse: Mouse,
    fingers: Fingers,
    editing: Editing,
    /// The window's size in pixels.
    window: Vec2,
    /// Whether there is a button on the screen in play, to which a click may go.
    has_button: bool,
    /// The choice before the first player, and where each of its cards is, in pixels.
    cards: Option<(Pick, Vec<Rect>)>,
    /// What is down, in the order that it went down.
    held: Vec<Press>,
    /// What went down since the last tick, even if it is up again.
    tapped: Vec<Press>,
    /// What is still down from choosing in a menu, and so does nothing in play.
    spent: Vec<Press>,
    repeat: Option<Repeat>,
    /// Seconds since anyone last pressed something that moves, aims or fires.
    hands_off: f32,
    commands: VecDeque<Command>,
    rumbles: Vec<Rumble>,
    /// The device that anyone used last, and that each player did.
    last_device: Device,
    player_devices: [Device; MAX_VIEWERS],
    /// What keys have been seen to type, which is the only way to learn the keyboard's layout.
    key_caps: BTreeMap<KeyCode, char>,
}

impl Input {
    /// Takes up changed settings.
    pub(crate) fn configure(&mut self, bindings: &Bindings, sensitivity: Sensitivity) {
        self.bindings.clone_from(bindings);
        self.sensitivity = sensitivity;
    }

    /// Says how large the window is, in pixels.
    pub(crate) fn set_window(&mut self, size: Vec2) {
        self.window = size;
    }

    /// Says what presses mean from now on. Saying the same again changes nothing.
    pub(crate) fn set_context(&mut self, context: Context) {
        if context != self.context {
            (self.context, self.repeat) = (context, None);
            self.set_cards(None);
            self.forget_taps();
            self.mouse.motion = Vec2::ZERO;
            self.has_button = false;
            self.editing.rest();
        }
    }

    /// Says how the next game is played. Saying the same again changes nothing.
    pub(crate) fn set_scheme(&mut self, scheme: Scheme) {
        debug_assert!((1..=MAX_VIEWERS).contains(&scheme.players));
        if scheme.players != self.scheme.players {
            self.pads.deal(scheme.players);
            let pad = |player| self.pads.of(player).next().map(|pad| Device::Pad(pad.id));
            self.player_devices = std::array::from_fn(|player| pad(player).unwrap_or_default());
        }
        self.scheme = scheme;
    }

    /// The oldest command that has not been taken.
    pub(crate) fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// Gives a command as if its key had been pressed, ahead of any that are waiting.
    pub(crate) fn give(&mut self, command: Command) {
        self.commands.push_front(command);
    }

    pub(crate) fn context(&self) -> Context {
        self.context
    }

    /// Seconds since anyone last pressed something that moves, aims or fires in play.
    pub(crate) fn hands_off(&self) -> f32 {
        self.hands_off
    }

    /// How many people the keyboard and the pads have room for.
    pub(crate) fn most_players(&self) -> usize {
        (2 + self.pads.all().count()).min(MAX_VIEWERS)
    }

    /// Whether a player has keys or a pad.
    pub(crate) fn has_device(&self, player: usize) -> bool {
        self.keys_of(player).is_some() || self.pads.of(player).next().is_some()
    }

    /// Whether presses are a game's controls just now.
    pub(crate) fn is_playing(&self) -> bool {
        self.context == Context::Play
    }

    /// Whether the mouse is an aim stick just now, and so must stay in the window.
    pub(crate) fn aims_with_mouse(&self) -> bool {
        self.is_playing() && self.scheme.mouse_aim && self.cards.is_none()
    }

    /// Says what the first player is choosing from, if anything. Meanwhile the mouse is a pointer.
    pub(crate) fn set_cards(&mut self, cards: Option<(Pick, Vec<Rect>)>) {
        self.mouse.wish = self.mouse.wish.filter(|_| cards.is_some());
        self.cards = cards;
    }

    /// Says that there is a button on the screen in play. It holds until the context changes.
    pub(crate) fn offer_button(&mut self) {
        self.has_button = true;
    }

    /// Whether the system's pointer has nothing to do just now.
    pub(crate) fn hides_pointer(&self) -> bool {
        let points = self.cards.is_some() || (self.has_button && !self.scheme.mouse_aim);
        (self.is_playing() && !points) || (self.context == Context::Edit && self.has_cursor())
    }

    /// Notes the card under the pointer, if the choice is open.
    fn point_at_card(&mut self, is_click: bool) {
        let Some((_, areas)) = self.cards.as_ref().filter(|(pick, _)| pick.is_open()) else {
            return;
        };
        let card = areas.iter().position(|area| area.contains(self.mouse.pointer));
        if self.mouse.wish.is_none_or(|(_, is_clicked)| !is_clicked) {
            self.mouse.wish = card.map(|card| (card, is_click));
        }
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
        let sticks = self.pads.all().flat_map(|pad| pad.sticks);
        sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
    }

    /// Shakes the pad that a player is using, with a strength from 0 to 1.
    pub(crate) fn rumble(&mut self, player: usize, strength: f32, seconds: f32) {
        let strength = strength.clamp(0.0, 1.0) * self.sensitivity.rumble;
        if let Device::Pad(pad) = self.device_of(player)
            && player < self.scheme.players
            && strength > 0.0
        {
            self.rumbles.push(Rumble { pad, strength, seconds });
        }
    }

    /// Whether the window is behind another or out of sight. Pads report to it all the same.
    pub(crate) fn is_away(&self) -> bool {
        self.is_unfocused || self.is_hidden
    }

    fn keys_of(&self, player: usize) -> Option<Layout> {
        let layouts: &[_] = if self.scheme.players == 1 {
            &[Layout::Alone]
        } else {
            &[Layout::Left, Layout::Right]
        };
        layouts.get(player).copied()
    }

    fn device_of(&self, player: usize) -> Device {
        if self.scheme.players == 1 { self.last_device } else { self.player_devices[player] }
    }

    /// Whether a press works one of a player's controls.
    fn works(&self, (device, source): Press, player: usize, control: Control) -> bool {
        let layout = match device {
            Device::Keyboard => self.keys_of(player),
            Device::Pad(id) => self.pads.of(player).any(|pad| pad.id == id).then_some(Layout::Pad),
        };
        layout.is_some_and(|layout| self.bindings.sources(layout, control).contains(&source))
    }

    fn forget_taps(&mut self) {
        self.tapped.clear();
        self.mouse.was_clicked = false;
    }
}
