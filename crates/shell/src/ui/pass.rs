//! One pass over a screen: what the player asked for, and how it is answered.

use glam::{Vec2, vec2};
use norimono_audio::Sound;
use norimono_render::{Color, Overlay, Rect};

use super::sounds;
use crate::input::Command;

/// One pass over a screen.
pub(crate) struct Ui<'a> {
    pub overlay: &'a mut Overlay,
    /// What the player just asked for. Such a pass isn't shown, and no time goes by in it.
    pub command: Option<Command>,
    /// The time since the last frame.
    pub seconds: f32,
    /// Where the mouse is, in the overlay's units.
    pub pointer: Vec2,
    /// The colour of highlights: that of the game in hand.
    pub accent: Color,
    /// A sound to answer the command with.
    pub sound: Option<&'static Sound>,
    /// The command of a hint that was clicked, to be given next.
    pub follow_up: Option<Command>,
    /// Whether the click in hand stepped a value, so that a second one at once steps it again.
    pub click_repeats: bool,
    /// Where the menu's focused row was laid out, if it is in sight.
    pub focused_row: Option<Rect>,
}

impl<'a> Ui<'a> {
    /// A pass with nothing answered yet.
    pub fn new(
        overlay: &'a mut Overlay,
        command: Option<Command>,
        pointer: Vec2,
        accent: Color,
    ) -> Self {
        let (sound, follow_up) = (None, None);
        Self {
            overlay,
            command,
            seconds: 0.0,
            pointer,
            accent,
            sound,
            follow_up,
            click_repeats: false,
            focused_row: None,
        }
    }

    /// Whether this is the command in hand. If so, nothing else gets it.
    pub fn takes(&mut self, command: Command) -> bool {
        self.command.take_if(|given| *given == command).is_some()
    }

    /// The step that the player asked for: -1 for left, 1 for right, or 0.
    pub fn sideways(&mut self) -> isize {
        isize::from(self.takes(Command::Right)) - isize::from(self.takes(Command::Left))
    }

    /// Whether the player asked to go back.
    pub fn goes_back(&mut self) -> bool {
        let goes = self.takes(Command::Back);
        self.sound = if goes { Some(&sounds::BACK) } else { self.sound };
        goes
    }

    /// Whether the command in hand is a click in `area`. If so, nothing else gets it.
    pub fn is_clicked(&mut self, area: Rect) -> bool {
        area.contains(self.pointer) && self.takes(Command::Click)
    }
}

/// The place `step` on from `index` in a ring of `count`.
pub(crate) fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// An area cut into `count` equal parts from left to right, with small gaps between them.
pub(crate) fn columns(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    const GAP: f32 = 5.0;
    let pitch = (area.size().x + GAP) / count as f32;
    let first = Rect::new(area.min, vec2(pitch - GAP, area.size().y));
    (0..count).map(move |index| first.shifted(Vec2::X * pitch * index as f32))
}
