//! A column of rows, one of which has the focus. It works by keys, pad and mouse.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::words::{OFF, ON};
use super::{Ui, cycled};
use crate::input::Command;
use crate::ui::sounds::{CHOOSE, MOVE};
use norimono_cabinet::hud::{INK, MUTED};

const ROW: f32 = 46.0;
const TALL_ROW: f32 = 62.0;
const PADDING: f32 = 18.0;
/// The share of a row that its value may take.
const VALUE_SHARE: f32 = 0.56;
/// In characters.
const LONGEST_WHOLE_VALUE: usize = 22;
/// How quickly the highlight closes on the focused row, per second.
const GLIDE: f32 = 32.0;

/// What a menu remembers from one pass to the next.
#[derive(Debug, Default)]
pub(crate) struct Menu {
    pub focus: usize,
    /// The number of rows, and the focused one's top and bottom, as the last pass found them.
    count: usize,
    focused: Option<Vec2>,
    highlight: Option<Vec2>,
    scroll: f32,
}

impl Menu {
    /// Starts to lay out rows down `area`. More than fit are scrolled.
    pub fn rows<'a, 'b>(&'a mut self, ui: &'a mut Ui<'b>, area: Rect) -> Rows<'a, 'b> {
        for (command, step) in [(Command::Up, -1), (Command::Down, 1)] {
            if self.count > 0 && ui.takes(command) {
                (self.focus, ui.sound) = (cycled(self.focus, step, self.count), Some(&MOVE));
            }
        }
        if let Some(goal) = self.focused {
            self.scroll = self.scroll.min(goal.x).max(goal.y - area.size().y);
            let near = self.highlight.unwrap_or(goal).lerp(goal, 1.0 - (-GLIDE * ui.seconds).exp());
            self.highlight = Some(near);
        }
        if self.count > 0 {
            self.focus = self.focus.min(self.count - 1);
        }
        self.count = 0;
        Rows { menu: self, ui, area, top: 0.0 }
    }
}

/// One row, as it was laid out.
pub(crate) struct Row {
    /// `None` when it is scrolled out of sight.
    pub area: Option<Rect>,
    pub is_focused: bool,
    /// Whether it was confirmed or clicked.
    pub is_chosen: bool,
    /// The colour for its words.
    pub ink: Color,
}

/// A menu being laid out.
pub(crate) struct Rows<'a, 'b> {
    menu: &'a mut Menu,
    pub ui: &'a mut Ui<'b>,
    area: Rect,
    top: f32,
}

impl Rows<'_, '_> {
    /// A row with nothing in it yet.
    pub fn row(&mut self, height: f32) -> Row {
        let (index, span) = (self.menu.count, vec2(self.top, self.top + height));
        (self.menu.count, self.top) = (index + 1, span.y);
        let area = Some(self.place(span)).filter(|row| {
            self.area.inset(-0.5).contains(row.min) && row.max.y < self.area.max.y + 0.5
        });
        let is_pointed_at = area.is_some_and(|area| area.contains(self.ui.pointer));
        let is_clicked = is_pointed_at && self.ui.takes(Command::Click);
        if (is_clicked || (is_pointed_at && self.ui.takes(Command::Point)))
            && self.menu.focus != index
        {
            (self.menu.focus, self.ui.sound) = (index, Some(&MOVE));
        }
        let is_focused = self.menu.focus == index;
        if is_focused {
            (self.menu.focused, self.ui.focused_row) = (Some(span), area);
        }
        // Each row draws the part of the highlight that is over it, so that its words go on top.
        let highlight = self.menu.highlight.or(self.menu.focused).unwrap_or_default();
        let overlap = vec2(span.x.max(highlight.x), span.y.min(highlight.y));
        if area.is_some() && overlap.y - overlap.x > 1.0 {
            self.ui.overlay.slab(self.place(overlap), self.ui.accent);
        }
        let ink = if overlap.y - overlap.x > height / 2.0 { INK } else { Color::WHITE };
        let is_chosen = is_clicked || (is_focused && self.ui.takes(Command::Confirm));
        if is_chosen {
            self.ui.sound = Some(&CHOOSE);
        }
        Row { area, is_focused, is_chosen, ink }
    }

    /// Leaves a space.
    pub fn gap(&mut self, height: f32) {
        self.top += height;
    }

    /// Whether the last row has the focus.
    pub fn is_focused(&self) -> bool {
        self.menu.focus + 1 == self.menu.count
    }

    /// A row to choose.
    pub fn button(&mut self, label: impl Display) -> bool {
        let row = self.row(ROW);
        self.label(&row, 19.0, 1.0, label);
        row.is_chosen
    }

    /// A row to choose, for what most players came for. A figure and its caption may stand at its right.
    pub fn tall_button(&mut self, label: impl Display, note: Option<[&str; 2]>) -> bool {
        self.button_of_height(TALL_ROW, label, note)
    }

    /// The same at any height, for a menu that has many rows. The caption may be empty.
    pub fn button_of_height(
        &mut self,
        height: f32,
        label: impl Display,
        note: Option<[&str; 2]>,
    ) -> bool {
        const NOTE_SHARE: f32 = 0.36;
        let row = self.row(height);
        if let (Some(area), Some([figure, caption])) = (row.area, note) {
            let ink = if row.ink == INK { INK } else { MUTED };
            let at = area.at(Anchor::RIGHT) - Vec2::X * PADDING;
            let scale = (height / 50.0).clamp(0.85, 1.0);
            let style = |style: TextStyle| {
                style.color(ink).flat().anchor(Anchor::RIGHT).elide(area.size().x * NOTE_SHARE)
            };
            let rise = if caption.is_empty() { 0.0 } else { 10.0 * scale };
            self.ui.overlay.text(
                at - Vec2::Y * rise,
                style(TextStyle::display(14.0 * scale)),
                figure,
            );
            self.ui.overlay.text(
                at + vec2(-4.0, 1.2 * rise),
                style(TextStyle::body(11.0 * scale)),
                caption,
            );
        }
        self.label(
            &row,
            (0.5 * height).min(29.0),
            if note.is_some() { 1.0 - NOTE_SHARE } else { 1.0 },
            label,
        );
        row.is_chosen
    }

    /// A value between arrows. Gives the step asked for: -1, 0 or 1.
    pub fn choice(&mut self, label: impl Display, value: impl Display) -> isize {
        let (row, step, room) = self.stepper(label);
        self.value(&row, room, value);
        step
    }

    /// A [`choice`](Self::choice) that also opens a list of its values. Gives the step, or `None` if
    /// it was confirmed or was clicked anywhere but on an arrow.
    pub fn picker(&mut self, label: impl Display, value: impl Display) -> Option<isize> {
        let is_click = self.ui.command == Some(Command::Click);
        let (row, step, room) = self.stepper(label);
        self.value(&row, room, value);
        let beside = |room: Rect| (self.ui.pointer.x - room.center().x).abs() - room.size().x / 2.0;
        let is_on_arrow =
            is_click && room.is_some_and(|room| (0.0..2.0 * PADDING).contains(&beside(room)));
        let opens = row.is_chosen && !is_on_arrow;
        self.ui.click_repeats &= !opens;
        (!opens).then_some(step)
    }

    fn value(&mut self, row: &Row, room: Option<Rect>, value: impl Display) {
        if let Some(room) = room {
            let ink = if row.ink == INK { INK } else { self.ui.accent.mix(Color::WHITE, 0.3) };
            let style = TextStyle::display(16.0).color(ink).flat().anchor(Anchor::CENTER);
            // The games' own names are all shown whole, and only a file's can be far longer.
            let is_long = value.to_string().chars().count() > LONGEST_WHOLE_VALUE;
            let style = if is_long { style.elide(room.size().x) } else { style.fit(room.size().x) };
            self.ui.overlay.text(room.center(), style, value);
        }
    }

    /// A switch, which either step flips.
    pub fn switch(&mut self, label: impl Display, is_on: &mut bool) {
        // Don't keep this comparison in a `bool` that is both used and branched on: Rust 1.95 and
        // 1.96 then drop it. `.ci/checked-rustc` looks for that fault in every crate.
        if self.choice(label, if *is_on { ON } else { OFF }) != 0 {
            *is_on = !*is_on;
        }
    }

    /// A labelled row, and the room at its right for a value of the caller's own.
    pub fn labelled(&mut self, label: impl Display) -> (Row, Option<Rect>) {
        let row = self.row(ROW);
        self.label(&row, 16.0, 1.0 - VALUE_SHARE + 0.04, label);
        let shares = Rect { min: vec2(1.0 - VALUE_SHARE, 0.15), max: vec2(0.96, 0.85) };
        let room = row.area.map(|area| area.part(shares));
        (row, room)
    }

    /// A labelled row with an arrow at each end of the room for its value.
    fn stepper(&mut self, label: impl Display) -> (Row, isize, Option<Rect>) {
        let is_click = self.ui.command == Some(Command::Click);
        let row = self.row(ROW);
        self.label(&row, 16.0, 1.0 - VALUE_SHARE + 0.06, label);
        let room = row.area.map(|area| {
            let shares = Rect { min: vec2(1.0 - VALUE_SHARE, 0.0), max: Vec2::ONE };
            area.part(shares).inset(PADDING)
        });
        let is_on_left = room.is_some_and(|room| {
            (room.min.x - PADDING..room.center().x).contains(&self.ui.pointer.x)
        });
        let step = match row.is_focused {
            true if self.ui.takes(Command::Left) || (row.is_chosen && is_click && is_on_left) => -1,
            true if self.ui.takes(Command::Right) || row.is_chosen => 1,
            _ => 0,
        };
        if step != 0 {
            (self.ui.sound, self.ui.click_repeats) = (Some(&MOVE), true);
        }
        let Some(room) = room else { return (row, step, None) };
        for (anchor, way) in [(Anchor::LEFT, -1.0), (Anchor::RIGHT, 1.0)] {
            let arrow = [vec2(0.0, 0.0), vec2(-9.0, -7.0), vec2(-9.0, 7.0)]
                .map(|at| room.at(anchor) + at * way);
            self.ui.overlay.polygon(arrow, row.ink.alpha(if row.is_focused { 1.0 } else { 0.25 }));
        }
        let margin = Vec2::X * PADDING;
        (row, step, Some(Rect { min: room.min + margin, max: room.max - margin }))
    }

    fn label(&mut self, row: &Row, height: f32, share: f32, label: impl Display) {
        if let Some(area) = row.area {
            let style = TextStyle::display(height).color(row.ink).flat().anchor(Anchor::LEFT);
            let width = area.size().x * share - 2.5 * PADDING;
            self.ui.overlay.text(
                area.at(Anchor::LEFT) + Vec2::X * PADDING,
                style.fit(width),
                label,
            );
        }
    }

    fn place(&self, span: Vec2) -> Rect {
        let corner = self.area.min + Vec2::Y * (span.x - self.menu.scroll);
        Rect::new(corner, vec2(self.area.size().x, span.y - span.x))
    }
}

impl Drop for Rows<'_, '_> {
    /// Draws a scroll bar, if only some of the rows fit.
    fn drop(&mut self) {
        let (visible, scroll) = (self.area.size().y, self.menu.scroll);
        if self.top > visible + 0.5 {
            let track = Rect::new(self.area.min - Vec2::X * 16.0, vec2(4.0, visible));
            let shares = Rect {
                min: vec2(0.0, scroll / self.top),
                max: vec2(1.0, (scroll + visible) / self.top),
            };
            self.ui.overlay.rect(track, Color::WHITE.alpha(0.15));
            self.ui.overlay.rect(track.part(shares), MUTED);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;
    use norimono_render::Overlay;

    use super::*;

    /// Lays out a button and a choice, and gives what each answered.
    fn pass(menu: &mut Menu, command: Option<Command>, pointer: Vec2) -> (bool, isize) {
        let mut overlay = Overlay::default();
        overlay.begin(uvec2(1280, 720));
        let mut ui = Ui::new(&mut overlay, command, pointer, Color::WHITE);
        let mut rows = menu.rows(&mut ui, Rect::new(Vec2::ZERO, vec2(400.0, 400.0)));
        (rows.button("Go"), rows.choice("Laps", 3))
    }

    #[test]
    fn keys_wrap_round_and_work_the_focused_row_only() {
        let mut menu = Menu::default();
        let commands = [
            None,
            Some(Command::Right),
            Some(Command::Up),
            Some(Command::Left),
            Some(Command::Down),
            Some(Command::Confirm),
        ];
        let answers = commands.map(|command| pass(&mut menu, command, Vec2::NEG_ONE));
        assert_eq!(
            answers,
            [(false, 0), (false, 0), (false, 0), (false, -1), (false, 0), (true, 0)]
        );
    }

    #[test]
    fn a_click_works_the_row_and_the_arrow_under_it() {
        let click = |x, y| pass(&mut Menu::default(), Some(Command::Click), vec2(x, y));
        let answers =
            [click(50.0, 20.0), click(200.0, 70.0), click(380.0, 70.0), click(50.0, 300.0)];
        assert_eq!(answers, [(true, 0), (false, -1), (false, 1), (false, 0)]);
    }
}
