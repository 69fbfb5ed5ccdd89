//! Notices that show for a while over whatever is on the screen.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Overlay, Rect, TextStyle};

use norimono_cabinet::hud::{GOLD, INK};

/// More than these wait their turn.
const AT_ONCE: usize = 3;
const WIDTH: f32 = 560.0;
const PADDING: f32 = 14.0;

#[derive(Debug, Default)]
pub(super) struct Toasts {
    /// Each text and its seconds left.
    queue: VecDeque<(String, f32)>,
}

impl Toasts {
    pub fn add(&mut self, text: String) {
        if self.queue.iter().all(|(shown, _)| *shown != text) {
            let reading_time = (2.0 + text.len() as f32 / 18.0).min(12.0);
            self.queue.push_back((text, reading_time));
        }
    }

    /// Lets time pass, and says whether any toast went.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let before = self.queue.len();
        self.queue.iter_mut().take(AT_ONCE).for_each(|(_, left)| *left -= seconds);
        self.queue.retain(|(_, left)| *left > 0.0);
        self.queue.len() < before
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        let style = TextStyle::body(12.5).flat();
        let mut top = overlay.bounds().at(Anchor::TOP) + vec2(110.0, 14.0);
        for (text, _) in self.queue.iter().take(AT_ONCE) {
            let width = overlay.measure(style, text).min(WIDTH) + 1.0;
            let height = overlay.paragraph_height(width, style, text) - 10.0;
            let card = Rect::anchored(Anchor::TOP, top, vec2(width, height) + 2.0 * PADDING);
            overlay.panel(card, 8.0, INK.alpha(0.94));
            overlay.frame(card, 8.0, 1.5, GOLD);
            overlay.paragraph(card.min + PADDING, width, style, text);
            top += Vec2::Y * (card.size().y + 8.0);
        }
    }
}
