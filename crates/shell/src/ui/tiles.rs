//! Buttons that stand over a picture, and are large enough for a finger.

use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::{Icon, Ui};

const RADIUS: f32 = 9.0;

/// How a tile looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Plain,
    /// It is the one in hand, or the one that most players want.
    Lit,
    /// It would do nothing just now.
    Idle,
}

impl Ui<'_> {
    /// A dark ground, through which no click reaches the picture. Call [`is_clicked`](Self::is_clicked)
    /// on it after what stands on it.
    pub fn plate(&mut self, area: Rect) {
        self.overlay.panel(area, RADIUS, INK.alpha(0.92));
    }

    /// An empty button. Gives whether it was clicked, and the ink for what goes on it.
    pub fn tile(&mut self, area: Rect, face: Face) -> (bool, Color) {
        let glow = if area.contains(self.pointer) && face != Face::Idle { 0.2 } else { 0.0 };
        let (ground, ink) = match face {
            Face::Plain => (INK.mix(Color::WHITE, glow).alpha(0.92), Color::WHITE),
            Face::Lit => (self.accent.mix(Color::WHITE, glow), INK),
            Face::Idle => (INK.alpha(0.7), MUTED.alpha(0.35)),
        };
        self.overlay.panel(area, RADIUS, ground);
        let is_clicked = self.is_clicked(area);
        self.click_repeats |= is_clicked;
        (is_clicked, ink)
    }

    /// A button with a picture.
    pub fn icon_tile(&mut self, area: Rect, face: Face, icon: Icon) -> bool {
        let (is_clicked, ink) = self.tile(area, face);
        icon.draw(self.overlay, area.place(Anchor::CENTER, Vec2::splat(0.46 * area.size().y)), ink);
        is_clicked
    }

    /// A button with a picture and a word, and under the word its key, if it has one.
    pub fn word_tile(
        &mut self,
        area: Rect,
        face: Face,
        icon: Icon,
        word: impl Display,
        key: Option<String>,
    ) -> bool {
        let (is_clicked, ink) = self.tile(area, face);
        let picture =
            Rect::anchored(Anchor::LEFT, area.at(Anchor::LEFT) + Vec2::X * 15.0, Vec2::splat(22.0));
        icon.draw(self.overlay, picture, ink);
        let at = picture.at(Anchor::RIGHT) + vec2(11.0, if key.is_some() { -7.0 } else { 0.0 });
        let width = area.max.x - at.x - 12.0;
        self.overlay.text(
            at,
            TextStyle::display(16.0).color(ink).flat().anchor(Anchor::LEFT).fit(width),
            word,
        );
        if let Some(key) = key {
            let style =
                TextStyle::body(10.5).color(ink.mix(MUTED, 0.2)).flat().anchor(Anchor::LEFT);
            self.overlay.text(at + Vec2::Y * 19.0, style.fit(width), key);
        }
        is_clicked
    }
}
