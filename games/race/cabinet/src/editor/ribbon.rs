//! Draws stretches of the sketch's road over the picture. That costs next to nothing, so it can
//! follow a drag, and no hill can hide it.

use glam::Vec2;
use norimono_cabinet::editing::Lens;
use norimono_cabinet::horizontal;
use norimono_race::circuit::Sketch;
use norimono_render::{Color, Overlay};

use super::desk::Desk;

/// In the overlay's units: the length of a piece of ribbon, and the least of half its width.
const PIECE: f32 = 8.0;
const THINNEST: f32 = 1.8;
/// The colours of a ribbon's middle and edges.
pub type Paint = [Color; 2];

impl Desk {
    /// Draws the road between two distances.
    pub fn ribbon(
        &self,
        [from, to]: [f32; 2],
        [fill, edge]: Paint,
        lens: &Lens,
        overlay: &mut Overlay,
    ) {
        let (curve, view) = (self.curve(), lens.area.inset(-60.0));
        let mut run = Vec::<[Vec2; 2]>::new();
        let mut metres = from;
        loop {
            let (centre, scale) = (self.place(metres), lens.scale_at(self.place(metres)));
            let half = curve.at(metres).road[0].max(THINNEST * scale);
            let right = horizontal(curve.direction(metres).perp() * half);
            let rung = lens.project(centre - right).zip(lens.project(centre + right));
            let rung = rung.filter(|&(left, right)| view.contains(left) || view.contains(right));
            run.extend(rung.map(<[Vec2; 2]>::from));
            if rung.is_none() || metres >= to {
                for pair in run.windows(2).filter(|_| fill != Color::CLEAR) {
                    overlay.polygon([pair[0][0], pair[0][1], pair[1][1], pair[1][0]], fill);
                }
                for side in 0..2 {
                    overlay.line(run.iter().map(|rung| rung[side]), 1.6, edge);
                }
                run.clear();
            }
            if metres >= to {
                return;
            }
            let step = if rung.is_some() { PIECE * scale } else { 4.0 * PIECE * scale };
            metres = to.min(metres + step.max(2.0));
        }
    }

    /// The stretches of road that another sketch doesn't have.
    pub fn changes(&self, other: Option<&Sketch>) -> Vec<[f32; 2]> {
        let (sketch, legs) = (self.sketch(), self.sketch().legs());
        let Some(other) = other.filter(|other| other.ends == sketch.ends) else {
            return vec![[0.0, self.curve().length()]];
        };
        // A point is an old one if it has kept its place, counting from either end.
        let (count, old) = (sketch.points.len(), &other.points);
        let is_old = |index: usize| {
            let from_end = (index + old.len()).checked_sub(count);
            let places = [Some(index), from_end].map(|at| old.get(at?));
            places.map(|place| place == Some(&sketch.points[index]))
        };
        let is_changed = |leg: usize| {
            let [from, to] = [leg, (leg + 1) % count].map(is_old);
            let was_a_leg = leg + 1 == count || (from[0] && to[0]) || (from[1] && to[1]);
            !was_a_leg
                || [count - 1, 0, 1, 2].iter().any(|by| is_old((leg + by) % count) == [false; 2])
        };
        let changed = Vec::from_iter((0..legs).filter(|&leg| is_changed(leg)));
        let stretch = |run: &[usize]| {
            [run[0], run[run.len() - 1] + 1].map(|point| self.curve().metres(point as f32))
        };
        changed.chunk_by(|a, b| a + 1 == *b).map(stretch).collect()
    }
}
