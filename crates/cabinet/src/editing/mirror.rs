//! Building both halves of a level at once.

use glam::{Vec2, Vec3, vec2};
use norimono_render::{Color, Overlay};

use super::{Lens, Panel};
use crate::Phrase;
use crate::hud::INK;

crate::phrases! {
    MIRROR = "Mirror", "対称";
    MIRROR_ALL = "Mirror it all now", "全体を対称にする";
}

const CHOICES: [(Mirror, Phrase); 5] = [
    (Mirror::Off, Phrase::new("Off", "オフ")),
    (Mirror::LeftRight, Phrase::new("Left-right", "左右")),
    (Mirror::TopBottom, Phrase::new("Top-bottom", "上下")),
    (Mirror::Both, Phrase::new("Both", "上下左右")),
    (Mirror::HalfTurn, Phrase::new("Half turn", "点対称")),
];
const DASHES: u8 = 28;

/// Where a change is repeated, about the middle of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    /// Nowhere.
    Off,
    /// With world X reversed.
    LeftRight,
    /// With world Z reversed.
    TopBottom,
    /// In all four quarters.
    Both,
    /// Opposite, through the middle.
    HalfTurn,
}

impl Mirror {
    /// What an offset from the middle is multiplied by for each image, the offset itself first.
    pub fn signs(self) -> &'static [Vec2] {
        const ACROSS: Vec2 = vec2(-1.0, 1.0);
        const DOWN: Vec2 = vec2(1.0, -1.0);
        match self {
            Self::Off => &[Vec2::ONE],
            Self::LeftRight => &[Vec2::ONE, ACROSS],
            Self::TopBottom => &[Vec2::ONE, DOWN],
            Self::Both => &[Vec2::ONE, ACROSS, DOWN, Vec2::NEG_ONE],
            Self::HalfTurn => &[Vec2::ONE, Vec2::NEG_ONE],
        }
    }

    /// Its rows of a panel. Gives whether all that is built already is to be mirrored too.
    pub fn rows(&mut self, panel: &mut dyn Panel) -> bool {
        *self = panel.pick(MIRROR, *self, &CHOICES).unwrap_or(*self);
        *self != Self::Off && panel.button(MIRROR_ALL)
    }

    /// Draws its axes as dashed lines, or the pivot of a half turn. The level reaches `half` to each
    /// side, and `point` gives the ground at an offset from its middle.
    pub fn draw_axes(
        self,
        lens: &Lens,
        overlay: &mut Overlay,
        half: Vec2,
        point: &dyn Fn(Vec2) -> Vec3,
    ) {
        const PENS: [(f32, Color); 2] = [(5.5, INK.alpha(0.6)), (2.5, Color::WHITE)];
        // A reflection's axis runs along the coordinate that it leaves alone.
        for sign in self.signs().iter().filter(|sign| sign.x != sign.y) {
            let end = half * sign.max(Vec2::ZERO);
            let along = |dash: f32| {
                lens.project(point(end * (2.0 * dash / (f32::from(DASHES) - 0.4) - 1.0)))
            };
            for dash in (0..DASHES).map(f32::from) {
                let ends = along(dash).zip(along(dash + 0.6)).map(<[Vec2; 2]>::from);
                PENS.iter().for_each(|&(width, color)| {
                    overlay.line(ends.into_iter().flatten(), width, color)
                });
            }
        }
        if let Some(pivot) = lens.project(point(Vec2::ZERO)).filter(|_| self == Self::HalfTurn) {
            for (width, color) in PENS {
                overlay.circle(pivot, width / 2.0 + 2.0, color);
                overlay.arc(pivot, 13.0, 0.3..2.6, width, color);
                overlay.arc(pivot, 13.0, 3.45..5.75, width, color);
            }
            for way in [Vec2::from_angle(2.7), -Vec2::from_angle(2.7)] {
                crate::hud::pointer(overlay, pivot + way * 13.0, way.perp(), 12.0, Color::WHITE);
            }
        }
    }
}
