//! What the screens of cards have in common: they fill the window, under a title and over a line of hints.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{GOLD, INK};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use crate::input::{Command, Context};
use crate::screens::Shell;
use crate::ui::{self, Ui, command_hints};

/// The widest that a page is, and the room above and below its cards.
const WIDEST: f32 = 1200.0;
const HEAD: f32 = 94.0;
const FOOT: f32 = 96.0;

/// The ground fades from this at the top.
const DUSK: Color = Color::hex(0x232a5c);

pub(super) struct Page {
    /// All of it but its margins, and the room for its cards.
    whole: Rect,
    pub room: Rect,
}

impl Page {
    /// Covers the window. The `tally` stands across from the title.
    pub fn begin(ui: &mut Ui, title: Phrase, tally: impl Display) -> Self {
        let window = ui.overlay.bounds();
        let (top, bottom) = (DUSK, INK);
        ui.overlay.gradient(window, [top, top, bottom, bottom]);
        let whole = window.place(
            Anchor::CENTER,
            vec2(WIDEST.min(window.size().x - 80.0), window.size().y - 52.0),
        );
        let style =
            TextStyle::display(34.0).graded(Color::WHITE, ui.accent.mix(Color::WHITE, 0.35)).flat();
        ui.overlay.text(whole.min, style.fit(0.6 * whole.size().x), title);
        let style = TextStyle::display(19.0).flat().color(GOLD).anchor(Anchor::TOP_RIGHT);
        ui.overlay.text(
            whole.at(Anchor::TOP_RIGHT) + Vec2::Y * 10.0,
            style.fit(0.38 * whole.size().x),
            tally,
        );
        Self {
            whole,
            room: Rect { min: whole.min.with_y(HEAD), max: whole.max.with_y(window.max.y - FOOT) },
        }
    }

    /// The line under the cards, which is about the one that has the focus.
    pub fn caption(&self) -> Rect {
        Rect::new(vec2(self.whole.min.x, self.room.max.y + 12.0), vec2(self.whole.size().x, 28.0))
    }

    /// The hints along the foot, with Back after them.
    pub fn hints(&self, ui: &mut Ui, shell: &Shell, hints: &[Option<(Command, Phrase)>]) {
        let hints =
            Vec::from_iter(hints.iter().flatten().copied().chain([(Command::Back, ui::BACK)]));
        let at = self.whole.at(Anchor::BOTTOM_LEFT) - Vec2::Y * 4.0;
        ui.key_hints(
            at,
            Anchor::LEFT,
            self.whole.size().x,
            &command_hints(&shell.input, Context::Menu, &hints),
        );
    }
}
