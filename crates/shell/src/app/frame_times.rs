//! How long frames take: the figures of `bench`, and the graph that F3 shows.

use std::collections::VecDeque;
use std::fmt::Display;

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};

use norimono_cabinet::hud::{BAD, GOOD, INK};

/// The frames in the graph.
const SHOWN: usize = 180;

/// Times in seconds, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct FrameTimes(VecDeque<f32>);

impl FrameTimes {
    pub fn push(&mut self, seconds: f32) {
        self.0.push_back(seconds);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The least time that this share of the frames took no longer than.
    pub fn percentile(&self, share: f32) -> f32 {
        let mut sorted = Vec::from(self.0.clone());
        sorted.sort_by(f32::total_cmp);
        let rank = (share * sorted.len() as f32).ceil() as usize;
        sorted.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    }

    /// Draws the latest frames at the top of the window, and forgets older ones.
    pub(super) fn draw(&mut self, overlay: &mut Overlay, note: impl Display) {
        const UNITS_PER_SECOND: f32 = 1500.0;
        self.0.drain(..self.0.len().saturating_sub(SHOWN));
        let card =
            overlay.bounds().inset(90.0).place(Anchor::TOP, vec2(2.0 * SHOWN as f32 + 24.0, 122.0));
        overlay.panel(card, 8.0, INK.alpha(0.85));
        let room = card.inset(12.0);
        for (index, &seconds) in self.0.iter().enumerate() {
            let foot = room.at(Anchor::BOTTOM_LEFT) + Vec2::X * 2.0 * index as f32;
            let size = vec2(2.0, (seconds * UNITS_PER_SECOND).min(58.0));
            overlay.rect(
                Rect::anchored(Anchor::BOTTOM_LEFT, foot, size),
                if seconds > 0.025 { BAD } else { GOOD },
            );
        }
        let sixtieth = room.at(Anchor::BOTTOM_LEFT) - Vec2::Y * UNITS_PER_SECOND / 60.0;
        overlay.rect(Rect::new(sixtieth, vec2(room.size().x, 1.0)), Color::WHITE);
        let [median, worst] = [0.5, 0.99].map(|share| self.percentile(share) * 1000.0);
        overlay.text(
            room.min,
            TextStyle::display(12.0).flat(),
            format_args!("p50 {median:.1} ms   p99 {worst:.1} ms"),
        );
        overlay.text(
            room.min + Vec2::Y * 21.0,
            TextStyle::body(10.0).flat().fit(room.size().x),
            note,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let times = FrameTimes((1..=200).rev().map(|time| time as f32).collect());
        assert_eq!([times.percentile(0.5), times.percentile(0.99)], [100.0, 198.0]);
    }
}
