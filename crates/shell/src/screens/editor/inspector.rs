//! The panel beside the editor's picture: two pages of rows that the game lays out.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Editor, Page, Panel};
use norimono_cabinet::hud::{self, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use crate::input::{Command, Input};
use crate::ui::sounds::{CHOOSE, MOVE, TICK};
use crate::ui::{Face, Ui, columns, cycled};

const TABS: f32 = 44.0;
const ROW: f32 = 50.0;
const HEADING: f32 = 30.0;
const PADDING: f32 = 6.0;
/// Seconds before an arrow that is held down steps again, and then between its steps.
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.09;

norimono_cabinet::phrases! {
    LEVEL = "Level", "全体";
}

pub(super) struct Inspector {
    pub page: Page,
    /// The row that keys and a pad are on, while they are in the panel. The tabs are row 0.
    pub focus: Option<usize>,
    /// The rows, and their height before any squeeze, as the last pass found them.
    count: usize,
    height: f32,
    /// The arrow that the pointer is holding down, and the seconds until it steps again.
    held: Option<(Rect, f32)>,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { page: Page::Tool, focus: None, count: 1, height: 0.0, held: None }
    }
}

impl Inspector {
    /// Whether an arrow is being held, so that its steps are not yet one whole change.
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Lays itself out from the top of `room`, and gives the part of that which it covers.
    pub fn run(&mut self, room: Rect, editor: &mut dyn Editor, ui: &mut Ui, input: &Input) -> Rect {
        self.steer(ui);
        self.held.take_if(|_| !input.is_dragging());
        let squeeze = ((room.size().y - TABS - 2.0 * PADDING) / self.height.max(1.0)).min(1.0);
        let area =
            Rect::new(room.min, vec2(room.size().x, TABS + 2.0 * PADDING + self.height * squeeze));
        ui.plate(area);
        let tabs =
            Rect::new(area.min + PADDING, vec2(area.size().x - 2.0 * PADDING, TABS - PADDING));
        self.lay_out_tabs(tabs, editor.tools()[editor.tool()].title, ui);

        let (page, first) = (
            self.page,
            Rect::new(area.min + vec2(PADDING, TABS + PADDING), vec2(tabs.size().x, 0.0)),
        );
        (self.count, self.height) = (1, 0.0);
        editor.inspect(page, &mut Rows { inspector: self, ui, last: first, squeeze });
        self.focus = self.focus.map(|focus| focus.min(self.count - 1));
        ui.is_clicked(area);
        area
    }

    fn steer(&mut self, ui: &mut Ui) {
        let Some(focus) = &mut self.focus else { return };
        let step = isize::from(ui.takes(Command::Down)) - isize::from(ui.takes(Command::Up));
        if step != 0 {
            (*focus, ui.sound) = (cycled(*focus, step, self.count), Some(&MOVE));
        }
    }

    fn lay_out_tabs(&mut self, strip: Rect, tool: Phrase, ui: &mut Ui) {
        let before = self.page;
        if self.focus == Some(0) {
            ui.overlay.frame(strip.inset(-2.0), 10.0, 2.5, Color::WHITE);
            ui.focused_row = Some(strip);
            if ui.sideways() != 0 || ui.takes(Command::Confirm) {
                self.page = if before == Page::Tool { Page::Level } else { Page::Tool };
            }
        }
        for (tab, (page, title)) in
            columns(strip, 2).zip([(Page::Tool, tool), (Page::Level, LEVEL)])
        {
            let (is_clicked, ink) =
                ui.tile(tab, if page == self.page { Face::Lit } else { Face::Plain });
            let style = TextStyle::display(14.0).color(ink).flat().anchor(Anchor::CENTER);
            ui.overlay.text(tab.center(), style.fit(tab.size().x - 16.0), title);
            self.page = if is_clicked { page } else { self.page };
        }
        if self.page != before {
            ui.sound = Some(&MOVE);
        }
    }
}

/// A page being laid out.
struct Rows<'a, 'b> {
    inspector: &'a mut Inspector,
    ui: &'a mut Ui<'b>,
    last: Rect,
    /// More rows than fit are made lower by this factor.
    squeeze: f32,
}

impl Rows<'_, '_> {
    fn place(&mut self, height: f32) -> Rect {
        self.inspector.height += height;
        self.last = Rect::new(
            self.last.at(Anchor::BOTTOM_LEFT),
            vec2(self.last.size().x, height * self.squeeze),
        );
        self.last.inset(2.0)
    }

    /// The next row that can be worked, and whether it has the focus.
    fn row(&mut self) -> (Rect, bool) {
        let area = self.place(ROW);
        let is_focused = self.inspector.focus == Some(self.inspector.count);
        self.inspector.count += 1;
        self.ui.overlay.panel(area, 7.0, Color::WHITE.alpha(0.07));
        if is_focused {
            self.ui.overlay.frame(area, 7.0, 2.5, Color::WHITE);
            self.ui.focused_row = Some(area);
        }
        (area, is_focused)
    }

    /// Whether an arrow steps its value in this pass.
    fn arrow(&mut self, area: Rect, way: f32) -> bool {
        let glow = if area.contains(self.ui.pointer) { 0.3 } else { 0.12 };
        self.ui.overlay.panel(area.inset(3.0), 6.0, Color::WHITE.alpha(glow));
        hud::pointer(self.ui.overlay, area.center(), Vec2::X * way, 15.0, Color::WHITE);
        if self.ui.is_clicked(area) {
            self.inspector.held = Some((area, REPEAT_AFTER));
            return true;
        }
        let is_it = |held: &&mut (Rect, f32)| {
            held.0.contains(area.center()) && area.contains(self.ui.pointer)
        };
        let Some((_, wait)) = self.inspector.held.as_mut().filter(is_it) else { return false };
        *wait -= self.ui.seconds.min(REPEAT_EVERY);
        let is_due = *wait <= 0.0;
        *wait = if is_due { REPEAT_EVERY } else { *wait };
        is_due
    }
}

impl Panel for Rows<'_, '_> {
    fn heading(&mut self, words: &dyn Display) {
        let area = self.place(HEADING);
        let style = TextStyle::body(12.0).color(MUTED).flat().anchor(Anchor::LEFT);
        self.ui.overlay.text(
            area.at(Anchor::LEFT) + Vec2::X * 10.0,
            style.fit(area.size().x - 20.0),
            words,
        );
    }

    fn stepper(&mut self, label: Phrase, value: &dyn Display) -> i32 {
        let (area, is_focused) = self.row();
        let more = area.place(Anchor::RIGHT, vec2(46.0, area.size().y));
        let less = more.shifted(Vec2::NEG_X * 44.0);
        let (left, width) =
            (area.at(Anchor::LEFT) + Vec2::X * 10.0, less.min.x - area.min.x - 14.0);
        let line = |style: TextStyle| style.flat().anchor(Anchor::LEFT).fit(width);
        let rise = Vec2::Y * 0.21 * area.size().y;
        self.ui.overlay.text(left - rise, line(TextStyle::body(10.5).color(MUTED)), label);
        self.ui.overlay.text(left + rise * 0.85, line(TextStyle::display(14.0)), value);

        let mut step = i32::from(self.arrow(more, 1.0)) - i32::from(self.arrow(less, -1.0));
        if is_focused {
            step += self.ui.sideways() as i32 + i32::from(self.ui.takes(Command::Confirm));
        }
        if step != 0 {
            self.ui.sound = Some(&TICK);
        }
        step
    }

    fn button(&mut self, label: Phrase) -> bool {
        let (area, is_focused) = self.row();
        let is_pointed_at = area.contains(self.ui.pointer);
        self.ui.overlay.panel(
            area.inset(3.0),
            6.0,
            if is_pointed_at { Color::WHITE } else { Color::WHITE.alpha(0.12) },
        );
        let style =
            TextStyle::display(13.0).color(if is_pointed_at { INK } else { Color::WHITE }).flat();
        self.ui.overlay.text(
            area.center(),
            style.anchor(Anchor::CENTER).fit(area.size().x - 24.0),
            label,
        );
        let is_chosen = self.ui.is_clicked(area) || (is_focused && self.ui.takes(Command::Confirm));
        if is_chosen {
            self.ui.sound = Some(&CHOOSE);
        }
        is_chosen
    }
}
