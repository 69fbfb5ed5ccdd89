//! Controls that stand outside a menu's focus: each answers to its own key, or to a click.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::{Ui, columns, cycled};
use crate::input::{Command, Context, Input};
use crate::ui::sounds::{CHOOSE, MOVE};
use norimono_cabinet::hud::{INK, MUTED};

const STRIP: f32 = 34.0;
const KEY_WIDTH: f32 = 48.0;

impl Ui<'_> {
    /// A strip of pages, cut from the top of a sidebar's `room`. Gives whether `page` changed.
    pub fn tabs(
        &mut self,
        room: &mut Rect,
        input: &Input,
        names: &[impl Display],
        page: &mut usize,
    ) -> bool {
        let strip = Rect::new(room.min - Vec2::Y * 20.0, vec2(room.size().x, STRIP));
        room.min.y = strip.max.y + 14.0;
        let before = *page;
        let cap = strip.place(Anchor::RIGHT, vec2(KEY_WIDTH, 24.0));
        let key = input.command_hint(Context::Menu, Command::NextPage);
        self.key_cap(cap, Color::WHITE, key.unwrap_or_default());
        if self.takes(Command::NextPage) || self.is_clicked(cap) {
            self.click_repeats = true;
            *page = cycled(*page, 1, names.len());
        } else if self.takes(Command::PreviousPage) {
            *page = cycled(*page, -1, names.len());
        }
        let strip = Rect { max: vec2(cap.min.x - 10.0, strip.max.y), ..strip };
        for (index, (name, tab)) in names.iter().zip(columns(strip, names.len())).enumerate() {
            if self.is_clicked(tab) {
                *page = index;
            }
            self.segment(tab, name, index == *page);
        }
        if *page != before {
            self.sound = Some(&MOVE);
        }
        *page != before
    }

    /// One of a row of alternatives, of which one is lit.
    pub(super) fn segment(&mut self, area: Rect, name: impl Display, is_lit: bool) {
        let (face, ink) = if is_lit { (Color::WHITE, INK) } else { (Color::hex(0x2b3252), MUTED) };
        self.overlay.slab(area, face);
        let style = TextStyle::display(13.0).color(ink).flat().anchor(Anchor::CENTER);
        self.overlay.text(area.center(), style.fit(area.size().x - 16.0), name);
    }

    /// A button that shows the key for its command. Gives whether either was pressed.
    pub fn command_button(
        &mut self,
        area: Rect,
        input: &Input,
        command: Command,
        label: impl Display,
    ) -> bool {
        let glow = if area.contains(self.pointer) { 0.24 } else { 0.09 };
        self.overlay.slab(area, Color::WHITE.alpha(glow));
        // Typing has all the keys of a menu, and one more.
        let mut at = area.at(Anchor::LEFT) + Vec2::X * 14.0;
        if let Some(key) = input.command_hint(Context::Typing, command) {
            let width = (self.overlay.measure(TextStyle::body(12.0), &key) + 16.0).max(30.0);
            let cap = Rect::anchored(Anchor::LEFT, at - Vec2::Y, vec2(width, 24.0));
            self.key_cap(cap, Color::WHITE, key);
            at.x = cap.max.x + 12.0;
        }
        let style = TextStyle::display(14.0).flat().anchor(Anchor::LEFT);
        self.overlay.text(at, style.fit(area.max.x - at.x - 12.0), label);
        let is_pressed = self.takes(command) || self.is_clicked(area);
        if is_pressed {
            self.sound = Some(&CHOOSE);
        }
        is_pressed
    }
}
