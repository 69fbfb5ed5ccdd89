//! Rows of key caps, each with a word on what it does.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::Ui;
use crate::input::{Command, Context, Input};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::INK;

/// The room round a key's name, and between two hints, in heights of the text.
const PADDING: f32 = 0.6;
const GAP: f32 = 1.5;

/// A key's name, and what it does.
#[derive(Clone, Debug)]
pub(crate) struct KeyHint {
    pub key: String,
    pub does: Phrase,
    /// What a click gives on the left half of its cap, and on the rest of it.
    commands: Option<[Command; 2]>,
}

impl KeyHint {
    /// A hint for a control in play, where there is no pointer to click it with.
    pub fn new(key: String, does: Phrase) -> Self {
        Self { key, does, commands: None }
    }

    /// One hint for the keys of two opposite commands.
    pub fn pair(
        input: &Input,
        context: Context,
        commands: [Command; 2],
        does: Phrase,
    ) -> Option<Self> {
        let [less, more] = commands.map(|command| input.command_hint(context, command));
        Some(Self { key: format!("{} {}", less?, more?), does, commands: Some(commands) })
    }
}

/// Hints for some commands, on the device in use. Each is a button too.
pub(crate) fn command_hints(
    input: &Input,
    context: Context,
    commands: &[(Command, Phrase)],
) -> Vec<KeyHint> {
    let hint = |&(command, does)| {
        let key = input.command_hint(context, command)?;
        Some(KeyHint { key, does, commands: Some([command; 2]) })
    };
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

    /// A row of [`key_hints`](Self::key_hints) on a thin strip along the top of `area`, where it
    /// takes only the margin that a HUD leaves.
    pub fn key_hint_strip(&mut self, area: Rect, hints: &[KeyHint]) {
        if hints.is_empty() {
            return;
        }
        // In a quarter of the window the HUD is smaller, and so is its margin.
        let share = area.size() / self.overlay.bounds().size();
        let height = if share.max_element() < 0.6 { 15.0 } else { 23.0 };
        let size = self.fit_row(vec2(area.size().x - 24.0, f32::min(9.5, height / 2.0)), hints);
        let strip = area.place(Anchor::TOP, vec2(size.x + 20.0, height));
        self.overlay.panel(strip, 6.0, INK.alpha(0.85));
        self.hint_row(strip.center() - Vec2::Y, Anchor::CENTER, size, hints);
    }

    /// A centred row of [`key_hints`](Self::key_hints) for a crowded panel.
    pub fn small_key_hints(&mut self, at: Vec2, width: f32, hints: &[KeyHint]) {
        let size = self.fit_row(vec2(width, 11.5), hints);
        self.hint_row(at, Anchor::CENTER, size, hints);
    }

    /// The width of a row and the height of its text, as large as fits in `most`.
    fn fit_row(&mut self, most: Vec2, hints: &[KeyHint]) -> Vec2 {
        let unit = TextStyle::body(1.0);
        let span = |KeyHint { key, does, .. }: &KeyHint| {
            self.overlay.measure(unit, key) + self.overlay.measure(unit, does) + 3.0 * PADDING + GAP
        };
        let total = hints.iter().map(span).sum::<f32>() - GAP;
        vec2(total, 1.0) * most.y.min(most.x / total)
    }

    fn hint_row(&mut self, at: Vec2, anchor: Anchor, fitted: Vec2, hints: &[KeyHint]) {
        let [width, height] = fitted.to_array();
        let style = TextStyle::body(height).anchor(Anchor::LEFT);
        let mut pen = at - Vec2::X * width * anchor.0.x;
        for KeyHint { key, does, commands } in hints {
            let size =
                vec2(self.overlay.measure(style, key) + 2.0 * PADDING * height, 2.0 * height);
            let cap = Rect::anchored(Anchor::LEFT, pen, size);
            let words = vec2(PADDING * height + self.overlay.measure(style, does), 0.0);
            let button = Rect { max: cap.max + words, ..cap }.inset(-4.0);
            let commands = commands.filter(|_| button.contains(self.pointer));
            if let Some([less, more]) = commands {
                self.overlay.panel(button.shifted(Vec2::Y), 8.0, Color::WHITE.alpha(0.18));
                if self.takes(Command::Click) {
                    let command = if self.pointer.x < cap.center().x { less } else { more };
                    (self.follow_up, self.click_repeats) = (Some(command), less != more);
                }
            }
            self.blank_key(cap, Color::WHITE);
            self.overlay.text(pen + Vec2::X * PADDING * height, style.color(INK).flat(), key);
            let words = self.overlay.text(pen + Vec2::X * (size.x + PADDING * height), style, does);
            pen.x = words.max.x + GAP * height;
        }
    }
}
