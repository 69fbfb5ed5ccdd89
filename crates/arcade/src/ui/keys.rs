//! Rows of key caps, each with a word on what it does.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::Ui;
use crate::cabinet::hud::INK;
use crate::input::{Command, Context, Input};
use crate::language::Phrase;

/// The room round a key's name, and between two hints, in heights of the text.
const PADDING: f32 = 0.6;
const GAP: f32 = 1.5;

/// A key's name, and what it does.
pub(crate) type KeyHint = (String, Phrase);

/// Hints for some commands, on the device in use.
pub(crate) fn command_hints(
    input: &Input,
    context: Context,
    commands: &[(Command, Phrase)],
) -> Vec<KeyHint> {
    let hint = |&(command, phrase)| Some((input.command_hint(context, command)?, phrase));
    commands.iter().filter_map(hint).collect()
}

impl Ui<'_> {
    /// A key of any size and colour, with its name on it.
    pub fn key_cap(&mut self, cap: Rect, face: Color, name: impl std::fmt::Display) {
        self.blank_key(cap, face);
        let style = TextStyle::body(12.0).color(INK).flat().anchor(Anchor::CENTER);
        self.overlay.text(cap.center(), style.fit(cap.size().x - 8.0), name);
    }

    fn blank_key(&mut self, cap: Rect, face: Color) {
        self.overlay.panel(cap.shifted(Vec2::Y * 2.5), 5.0, face.mix(INK, 0.5));
        self.overlay.panel(cap, 5.0, face);
    }

    /// Draws a row of hints whose middle line passes through `at`, shrunk if need be to `width`.
    pub fn key_hints(&mut self, at: Vec2, anchor: Anchor, width: f32, hints: &[KeyHint]) {
        let size = self.fit_row(vec2(width, 13.0), hints);
        self.hint_row(at, anchor, size, hints);
    }

    /// A centred row of [`key_hints`](Self::key_hints) on a dark plate, to be read over a game.
    pub fn plated_key_hints(&mut self, at: Vec2, width: f32, hints: &[KeyHint]) {
        const BORDER: Vec2 = vec2(20.0, 16.0);
        if hints.is_empty() {
            return;
        }
        let size = self.fit_row(vec2(width - BORDER.x, 13.0), hints);
        let plate = Rect::anchored(Anchor::CENTER, at + Vec2::Y, size * vec2(1.0, 2.0) + BORDER);
        self.overlay.panel(plate, 10.0, INK.alpha(0.6));
        self.hint_row(at, Anchor::CENTER, size, hints);
    }

    /// A centred row of [`key_hints`](Self::key_hints) for a crowded panel.
    pub fn small_key_hints(&mut self, at: Vec2, width: f32, hints: &[KeyHint]) {
        let size = self.fit_row(vec2(width, 11.5), hints);
        self.hint_row(at, Anchor::CENTER, size, hints);
    }

    /// The width of a row and the height of its text, as large as fits in `most`.
    fn fit_row(&mut self, most: Vec2, hints: &[KeyHint]) -> Vec2 {
        let unit = TextStyle::body(1.0);
        let span = |(key, does): &KeyHint| {
            self.overlay.measure(unit, key) + self.overlay.measure(unit, does) + 3.0 * PADDING + GAP
        };
        let total = hints.iter().map(span).sum::<f32>() - GAP;
        vec2(total, 1.0) * most.y.min(most.x / total)
    }

    fn hint_row(&mut self, at: Vec2, anchor: Anchor, fitted: Vec2, hints: &[KeyHint]) {
        let [width, height] = fitted.to_array();
        let style = TextStyle::body(height).anchor(Anchor::LEFT);
        let mut pen = at - Vec2::X * width * anchor.0.x;
        for (key, does) in hints {
            let size =
                vec2(self.overlay.measure(style, key) + 2.0 * PADDING * height, 2.0 * height);
            let cap = Rect::anchored(Anchor::LEFT, pen, size);
            self.blank_key(cap, Color::WHITE);
            self.overlay.text(pen + Vec2::X * PADDING * height, style.color(INK).flat(), key);
            let words = self.overlay.text(pen + Vec2::X * (size.x + PADDING * height), style, does);
            pen.x = words.max.x + GAP * height;
        }
    }
}
