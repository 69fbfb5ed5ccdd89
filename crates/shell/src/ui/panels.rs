//! The plates that screens are laid out on: the sidebar, cards, badges and notes.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::INK;
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::{KeyHint, Ui};

/// The width of the dark panel that holds a screen's menu.
const SIDEBAR: f32 = 470.0;
/// The gap between a menu and the left edge of the window.
const INDENT: f32 = 40.0;
/// It leaves room above for a notice, or for the gap to a ghost.
const BADGE_TOP: f32 = 68.0;

impl Ui<'_> {
    /// Draws the dark panel down the left, under a title. Gives the room for a menu.
    pub fn sidebar(&mut self, title: impl Display) -> Rect {
        self.sidebar_of_width(SIDEBAR, title)
    }

    /// A [`sidebar`](Self::sidebar) for a screen that needs more room.
    pub fn sidebar_of_width(&mut self, width: f32, title: impl Display) -> Rect {
        let height = self.overlay.bounds().size().y;
        let edge = |x: f32| [vec2(x + 44.0, -1.0), vec2(x - 8.0, height + 1.0)];
        let ([top, bottom], [outer_top, outer_bottom]) = (edge(width), edge(width + 7.0));
        self.overlay.polygon([Vec2::NEG_ONE, top, bottom, vec2(-1.0, bottom.y)], INK.alpha(0.96));
        self.overlay.polygon([top, outer_top, outer_bottom, bottom], self.accent);
        let style =
            TextStyle::display(46.0).graded(Color::WHITE, self.accent.mix(Color::WHITE, 0.35));
        self.overlay.text(vec2(INDENT + 4.0, 54.0), style.flat().fit(width - INDENT - 10.0), title);
        Rect { min: vec2(INDENT - 12.0, 146.0), max: vec2(width - 14.0, height - 72.0) }
    }

    /// The room to the right of the sidebar.
    pub fn beside_sidebar(&self) -> Rect {
        let room = self.overlay.bounds().inset(28.0);
        Rect { min: vec2(SIDEBAR + 70.0, room.min.y), ..room }
    }

    /// Draws a dark card, and gives the room inside it.
    pub fn card(&mut self, area: Rect) -> Rect {
        self.overlay.panel(area, 14.0, INK.alpha(0.93));
        area.inset(22.0)
    }

    /// Draws a card of a few sentences, in the lower right corner.
    pub fn explain(&mut self, words: impl Display) {
        self.explain_in(Color::WHITE, words);
    }

    /// The same in a colour.
    pub fn explain_in(&mut self, ink: Color, words: impl Display) {
        let (room, prose) = (self.beside_sidebar(), TextStyle::body(14.0).color(ink).flat());
        let width = room.size().x.min(640.0);
        let height = self.overlay.paragraph_height(width - 44.0, prose, &words);
        let room = self.card(room.place(Anchor::BOTTOM_RIGHT, vec2(width, height + 34.0)));
        self.overlay.paragraph(room.min, room.size().x, prose, words);
    }

    /// Draws a label that says what kind of run this is.
    pub fn badge(&mut self, face: Color, words: impl Display) -> Rect {
        let style = TextStyle::display(17.0).color(INK).flat().anchor(Anchor::CENTER).elide(520.0);
        let size = vec2(self.overlay.measure(style, &words) + 40.0, 32.0);
        let area = self.overlay.bounds().place(Anchor::TOP, size).shifted(Vec2::Y * BADGE_TOP);
        self.overlay.slab(area.inset(-2.5), INK);
        self.overlay.slab(area, face);
        self.overlay.text(area.center(), style, words);
        area
    }

    /// Draws a line of small words on a dark ground, which any scene can be behind.
    pub fn note(&mut self, at: Vec2, anchor: Anchor, width: f32, words: impl Display) {
        let style = TextStyle::body(12.5).flat().anchor(Anchor::CENTER).elide(width - 28.0);
        let size = vec2(self.overlay.measure(style, &words) + 28.0, 30.0);
        let area = Rect::anchored(anchor, at, size);
        self.overlay.panel(area, 10.0, INK.alpha(0.88));
        self.overlay.text(area.center(), style, words);
    }

    /// Draws key hints along the foot of the sidebar.
    pub fn footer(&mut self, hints: &[KeyHint]) {
        self.footer_of_width(SIDEBAR, hints);
    }

    /// The same for a wider one.
    pub fn footer_of_width(&mut self, width: f32, hints: &[KeyHint]) {
        let at = self.overlay.bounds().at(Anchor::BOTTOM_LEFT) + vec2(INDENT, -36.0);
        self.key_hints(at, Anchor::LEFT, width - INDENT - 30.0, hints);
    }
}
