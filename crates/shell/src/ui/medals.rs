//! Medals, which are told apart by their pips as well as their metals.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK};
use norimono_render::{Anchor, Color, Rect};

use super::Ui;

impl Ui<'_> {
    /// Draws a medal under its ribbon, or the faint shape of one that has not been won.
    pub fn hanging_medal(&mut self, center: Vec2, radius: f32, grade: Option<u8>, ribbon: Color) {
        let faint = INK.mix(Color::WHITE, 0.16);
        for (side, shade) in [(-1.0, 0.35), (1.0, 0.0)] {
            let band = [(0.2, -1.75), (0.85, -1.75), (0.3, -0.6), (-0.35, -0.6)];
            let color = if grade.is_some() { ribbon.mix(INK, shade) } else { faint };
            self.overlay.polygon(band.map(|(x, y)| center + vec2(side * x, y) * radius), color);
        }
        match grade {
            Some(grade) => self.medal(center, radius, grade),
            None => [(1.0, faint), (0.84, INK)]
                .into_iter()
                .for_each(|(share, color)| self.overlay.circle(center, radius * share, color)),
        }
    }

    /// Draws a medal, from 1 for bronze to 4 for the best, with as many pips.
    pub fn medal(&mut self, center: Vec2, radius: f32, grade: u8) {
        let (grade, metal) = (grade.clamp(1, 4), metal(grade));
        self.overlay.circle(center, radius, metal.scaled(0.7));
        self.overlay.circle(center, radius * 0.84, metal);
        for pip in 0..grade {
            let x = (f32::from(pip) - f32::from(grade - 1) / 2.0) * radius * 0.34;
            let bar =
                Rect::anchored(Anchor::CENTER, center + Vec2::X * x, vec2(0.2, 0.85) * radius);
            self.overlay.slab(bar, INK);
        }
    }

    /// The empty place of a medal that is still to be won.
    pub fn medal_to_win(&mut self, center: Vec2, radius: f32, grade: u8) {
        self.overlay.arc(center, radius, 0.0..std::f32::consts::TAU, 0.4 * radius, metal(grade));
    }
}

/// The colour of a medal.
pub(crate) fn metal(grade: u8) -> Color {
    const METALS: [Color; 4] =
        [Color::hex(0xd98a4e), Color::hex(0xd4dcea), GOLD, Color::hex(0x5cf0c8)];
    METALS[usize::from(grade.clamp(1, 4)) - 1]
}
