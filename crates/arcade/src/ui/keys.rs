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
        self.hint_row(at, anchor, vec2(width, 13.0), hints);
    }

    /// A centred row of [`key_hints`](Self::key_hints) on a dark plate, to be read over a game.
    pub fn plated_key_hints(&mut self, at: Vec2, width: f32, hints: &[KeyHint]) {
        const BORDER: Vec2 = vec2(20.0, 16.0);
        if hints.is_empty() {
            return;
        }
        let (most, span) = (vec2(width - BORDER.x, 13.0), self.span(hints));
        let size = vec2(span, 2.0) * most.y.min(most.x / span) + BORDER;
        let plate = Rect::anchored(Anchor::CENTER, at + Vec2::Y, size);
        self.overlay.panel(plate, 10.0, INK.alpha(0.6));
        self.hint_row(at, Anchor::CENTER, most, hints);
    }

    /// A centred row of [`key_hints`](Self::key_hints) for a crowded panel.
    pub fn small_key_hints(&mut self, at: Vec2, width: f32, hints: &[KeyHint]) {
        self.hint_row(at, Anchor::CENTER, vec2(width, 11.5), hints);
    }

    /// The width of a row, in heights of its text.
    fn span(&mut self, hints: &[KeyHint]) -> f32 {
        let unit = TextStyle::body(1.0);
        let span = |(key, does): &KeyHint| {
            self.overlay.measure(unit, key) + self.overlay.measure(unit, does) + 3.0 * PADDING + GAP
        };
        hints.iter().map(span).sum::<f32>() - GAP
    }

    /// `most` is the greatest width of the row, and the greatest height of its text.
    fn hint_row(&mut self, at: Vec2, anchor: Anchor, most: Vec2, hints: &[KeyHint]) {
        let total = self.span(hints);
        let height = most.y.min(most.x / total);
        let style = TextStyle::body(height).anchor(Anchor::LEFT);
        let mut pen = at - Vec2::X * total * height * anchor.0.x;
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
