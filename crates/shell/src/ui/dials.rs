//! Tall rows for settings, which show the whole range at once: sliders and sets of alternatives.

use std::fmt::Display;

use glam::vec2;
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::menu::Row;
use super::words::{OFF, ON};
use super::{Rows, columns, cycled};
use crate::input::Command;
use crate::settings::{Choice, Ranged};
use crate::ui::sounds::{MOVE, TICK};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{self, INK};

const HEIGHT: f32 = 88.0;
const SEGMENTS: u8 = 20;

/// A setting that knows its own row.
pub(crate) trait Dial {
    /// Lays it out. `is_held` is whether the mouse has hold of the focused slider.
    fn lay_out(&mut self, rows: &mut Rows, label: Phrase, is_held: &mut bool);
}

impl<T: Choice> Dial for T {
    fn lay_out(&mut self, rows: &mut Rows, label: Phrase, _: &mut bool) {
        rows.pick(label, self, T::NAMES);
    }
}

impl Choice for bool {
    const NAMES: &'static [(Self, Phrase)] = &[(false, OFF), (true, ON)];
}

impl<const LEAST: u16, const MOST: u16, const STEP: u16> Dial for Ranged<LEAST, MOST, STEP> {
    fn lay_out(&mut self, rows: &mut Rows, label: Phrase, is_held: &mut bool) {
        rows.slider(label, &mut self.0, [LEAST, MOST, STEP].map(f32::from), is_held);
    }
}

impl Rows<'_, '_> {
    /// A percentage that moves in `step`s. While `is_held`, the focused slider follows the
    /// pointer; a click on the bar sets that.
    fn slider(
        &mut self,
        label: Phrase,
        value: &mut u16,
        [least, most, step]: [f32; 3],
        is_held: &mut bool,
    ) {
        let is_click = self.ui.command == Some(Command::Click);
        let (row, lean, Some(room)) = self.dial(label) else { return };
        let bar = room.inset(4.0);
        let mut wanted = f32::from(*value) + step * lean as f32;
        *is_held |= is_click && row.is_chosen && room.inset(-10.0).contains(self.ui.pointer);
        if *is_held && row.is_focused {
            let share = (self.ui.pointer.x - bar.min.x) / bar.size().x;
            wanted = ((least + share * (most - least)) / step).round() * step;
        }
        let before = std::mem::replace(value, wanted.clamp(least, most) as u16);

        let fill = if row.ink == INK { Color::WHITE } else { self.ui.accent };
        let share = (f32::from(*value) - least) / (most - least);
        hud::gauge(self.ui.overlay, bar, SEGMENTS, share, fill);
        let style = TextStyle::display(17.0).color(row.ink).flat().anchor(Anchor::BOTTOM_RIGHT);
        let at = room.at(Anchor::TOP_RIGHT) - vec2(0.0, 12.0);
        self.ui.overlay.text(at, style, format_args!("{value}%"));
        if *value != before {
            self.ui.sound = Some(&TICK);
        }
    }

    /// One of a few alternatives, side by side.
    fn pick<T: Copy + PartialEq>(
        &mut self,
        label: impl Display,
        value: &mut T,
        choices: &[(T, Phrase)],
    ) {
        let is_click = self.ui.command == Some(Command::Click);
        let (row, lean, Some(room)) = self.dial(label) else { return };
        let cells = || columns(room, choices.len());
        let now = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0);
        let clicked = cells().position(|cell| is_click && cell.contains(self.ui.pointer));
        let step = lean + isize::from(row.is_chosen);
        *value = choices[clicked.unwrap_or(cycled(now, step, choices.len()))].0;
        self.ui.overlay.slab(room.inset(-3.0), INK.alpha(0.8));
        for (&(choice, name), cell) in choices.iter().zip(cells()) {
            self.ui.segment(cell, name, choice == *value);
        }
        if step != 0 {
            self.ui.sound = Some(&MOVE);
        }
    }

    /// A row that leads to another screen. Gives whether it was chosen.
    pub fn link(&mut self, label: impl Display, action: impl Display) -> bool {
        let (row, lean, Some(room)) = self.dial(label) else { return false };
        self.ui.overlay.slab(room.inset(-3.0), INK.alpha(0.8));
        self.ui.segment(room, format_args!("{action}  →"), row.is_focused);
        row.is_chosen || lean > 0
    }

    /// A labelled row, the step left or right that was asked for, and the room under the label.
    fn dial(&mut self, label: impl Display) -> (Row, isize, Option<Rect>) {
        let row = self.row(HEIGHT);
        let lean = if row.is_focused { self.ui.sideways() } else { 0 };
        let room = row.area.map(|area| Rect {
            min: area.min + vec2(20.0, 43.0),
            max: area.max - vec2(24.0, 15.0),
        });
        if let Some(room) = room {
            let style = TextStyle::display(17.0).color(row.ink).flat().anchor(Anchor::BOTTOM_LEFT);
            self.ui.overlay.text(
                room.min + vec2(3.0, -12.0),
                style.fit(room.size().x - 76.0),
                label,
            );
        }
        (row, lean, room)
    }
}
