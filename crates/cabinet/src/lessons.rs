//! First meetings: a new thing is named and explained once, while a ring shows which it is.

use glam::{Vec2, vec2};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{DT, Ticks, seconds};

use crate::Phrase;
use crate::hud::{GOLD, INK};

/// Long enough to read one line while driving.
const SHOWN_FOR: Ticks = seconds(6.0);

crate::phrases! {
    NEW = "New", "NEW";
}

/// What a player is told about something new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name.
    pub title: Phrase,
    /// What to do about it, in a few words.
    pub line: Phrase,
}

/// The things of kind `T` that have been met in a run. They are shown one at a time.
#[derive(Clone, Debug)]
pub struct Lessons<T> {
    met: Vec<(T, Lesson)>,
    /// How many of those have had their turn.
    shown: usize,
    age: Ticks,
}

impl<T> Default for Lessons<T> {
    fn default() -> Self {
        Self { met: Vec::new(), shown: 0, age: 0 }
    }
}

impl<T: Copy + PartialEq> Lessons<T> {
    /// Notes that a thing is in sight. True the first time, when its lesson joins the queue.
    pub fn meet(&mut self, thing: T, lesson: Lesson) -> bool {
        let is_new = self.met.iter().all(|&(met, _)| met != thing);
        self.met.extend(is_new.then_some((thing, lesson)));
        is_new
    }

    /// Forgets what has been met.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Moves on by a tick.
    pub fn advance(&mut self) {
        self.age += Ticks::from(self.current().is_some());
        if self.age >= SHOWN_FOR {
            (self.shown, self.age) = (self.shown + 1, 0);
        }
    }

    /// The thing whose lesson is up.
    pub fn current(&self) -> Option<T> {
        self.met.get(self.shown).map(|&(thing, _)| thing)
    }

    fn opacity(&self) -> f32 {
        (self.age.min(SHOWN_FOR - self.age) as f32 * DT * 4.0).min(1.0)
    }

    /// Draws the lesson that is up, hung by `anchor` from a point and at most `width` wide.
    pub fn draw(&self, overlay: &mut Overlay, at: Vec2, anchor: Anchor, width: f32) {
        const PADDING: Vec2 = vec2(22.0, 13.0);
        let Some((_, Lesson { title, line })) = self.met.get(self.shown) else { return };
        let room = width - 2.0 * PADDING.x;
        let (big, small) =
            (TextStyle::display(19.0).fit(room), TextStyle::body(15.0).flat().fit(room));
        let words = vec2(overlay.measure(big, title).max(overlay.measure(small, line)), 47.0);
        let plate = Rect::anchored(anchor, at, words + 2.0 * PADDING);
        overlay.set_opacity(self.opacity());
        overlay.panel(plate, 10.0, INK.alpha(0.84));
        overlay.frame(plate, 10.0, 2.0, GOLD);
        let top = plate.at(Anchor::TOP) + Vec2::Y * PADDING.y;
        overlay.text(top, big.anchor(Anchor::TOP).color(GOLD), title);
        overlay.text(top + Vec2::Y * 31.0, small.anchor(Anchor::TOP), line);
        let tag = Rect::anchored(Anchor::CENTER, plate.min + Vec2::X * 20.0, vec2(52.0, 19.0));
        overlay.slab(tag, GOLD);
        overlay.text(
            tag.center(),
            TextStyle::display(11.0).flat().color(INK).anchor(Anchor::CENTER),
            NEW,
        );
        overlay.set_opacity(1.0);
    }

    /// Draws a ring that closes on the [current](Self::current) thing, at its place on the screen.
    pub fn ring(&self, overlay: &mut Overlay, at: Vec2, radius: f32) {
        let age = self.age as f32 * DT;
        let radius = radius + 90.0 * (-age * 6.0).exp();
        for quarter in [0.0, 1.0, 2.0, 3.0] {
            let start = age * 1.2 + quarter * std::f32::consts::FRAC_PI_2;
            for (width, color) in [(7.0, INK), (3.5, Color::WHITE.mix(GOLD, 0.8))] {
                overlay.arc(at, radius, start..start + 1.0, width, color.alpha(self.opacity()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thing_is_taught_once_and_in_turn() {
        let (mut lessons, lesson) = (Lessons::default(), Lesson { title: NEW, line: NEW });
        let mut shown = Vec::new();
        for _ in 0..3 * SHOWN_FOR {
            lessons.meet("ice", lesson);
            lessons.meet("mine", lesson);
            shown.extend(lessons.current());
            lessons.advance();
        }
        assert_eq!(shown, [["ice"; SHOWN_FOR as usize], ["mine"; SHOWN_FOR as usize]].concat());
    }
}
