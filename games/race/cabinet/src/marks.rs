//! The marks that tyres leave on the ground.

use std::collections::VecDeque;

use glam::Vec3;
use norimono_race::MAX_CARS;
use norimono_render::{Color, Layer, View};

/// The most lengths of mark that are kept, and how long and wide each is, in metres.
const MOST_MARKS: usize = 900;
const LENGTH: f32 = 1.6;
const WIDTH: f32 = 0.27;
/// They are drawn within these metres of a camera.
const SIGHT: f32 = 90.0;

/// One end of a length of mark.
#[derive(Clone, Copy)]
struct End {
    at: Vec3,
    color: Color,
}

#[derive(Default)]
pub struct Marks {
    lengths: VecDeque<[End; 2]>,
    /// Where each tyre's mark has got to, while it is making one.
    trails: [[Option<End>; 4]; MAX_CARS as usize],
}

impl Marks {
    pub fn clear(&mut self) {
        self.lengths.clear();
        self.trails = Default::default();
    }

    /// Ends a car's marks, as its wheels have left the ground.
    pub fn lift(&mut self, seat: u8) {
        self.trails[usize::from(seat)] = [None; 4];
    }

    /// Carries a wheel's mark on to where it is now, or with no colour, ends it.
    pub fn extend(&mut self, seat: u8, wheel: usize, at: Vec3, color: Option<Color>) {
        let trail = &mut self.trails[usize::from(seat)][wheel];
        match (*trail, color.map(|color| End { at, color })) {
            (Some(last), Some(end)) if last.at.distance(at) >= LENGTH => {
                if self.lengths.len() == MOST_MARKS {
                    self.lengths.pop_front();
                }
                self.lengths.push_back([last, end]);
                *trail = Some(end);
            }
            (Some(_), Some(_)) => {}
            // A mark fades in from nothing.
            (_, end) => *trail = end.map(|end| End { color: end.color.alpha(0.0), ..end }),
        }
    }

    pub fn draw(&self, view: &mut View) {
        let eye = view.camera().eye;
        for [from, to] in &self.lengths {
            if from.at.distance_squared(eye) < SIGHT * SIGHT && view.sees(from.at, 3.0) {
                let across = (to.at - from.at).cross(Vec3::Y).normalize_or_zero() * WIDTH / 2.0;
                let corners = [(from, -across), (from, across), (to, across), (to, -across)];
                view.sketch(Layer::Decal)
                    .fan(corners.map(|(end, side)| (end.at + side, end.color)));
            }
        }
    }
}
