//! A cup's trophy as a small picture. The place is written on it, so that its metal need not tell.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::INK;
use norimono_render::{Anchor, Color, Rect, TextStyle};

use super::Ui;
use super::medals::metal;

/// The right half of its outline from the rim down, for a height of 2.
const OUTLINE: [(f32, f32); 8] = [
    (0.62, -1.0),
    (0.58, -0.35),
    (0.42, 0.02),
    (0.12, 0.26),
    (0.1, 0.55),
    (0.36, 0.72),
    (0.48, 0.74),
    (0.48, 1.0),
];
const HANDLE: [(f32, f32); 5] =
    [(0.58, -0.78), (0.9, -0.8), (0.92, -0.45), (0.72, -0.15), (0.42, -0.04)];

impl Ui<'_> {
    /// Draws the trophy for a final place, or its faint shape if that wins none.
    pub fn trophy(&mut self, centre: Vec2, radius: f32, place: Option<u8>) {
        let won = place.filter(|place| (1..=3).contains(place));
        let color = won.map_or(INK.mix(Color::WHITE, 0.24), |place| metal(4 - place));
        for (side, color) in [(-1.0, color), (1.0, color.scaled(0.84))] {
            let at = |(x, y): (f32, f32)| centre + vec2(side * x, y) * radius;
            self.overlay.line(HANDLE.map(at), 0.13 * radius, color.scaled(0.85));
            for &[upper, lower] in OUTLINE.array_windows() {
                self.overlay
                    .polygon([(-0.02, upper.1), upper, lower, (-0.02, lower.1)].map(at), color);
            }
        }
        let foot =
            Rect::anchored(Anchor::BOTTOM, centre + Vec2::Y * radius, vec2(1.04, 0.26) * radius);
        self.overlay.rect(foot, color.mix(INK, 0.45));
        if let Some(place) = place {
            let style =
                TextStyle::display(0.6 * radius).flat().anchor(Anchor::CENTER).fit(0.9 * radius);
            self.overlay.text(
                centre - Vec2::Y * 0.48 * radius,
                style.color(if won.is_some() { INK } else { Color::WHITE }),
                place,
            );
        }
    }
}
