//! Makes a road of one rough stroke of the hand.
//!
//! The stroke is tidied and fitted with points. If that can't be built, it is tidied harder.

use glam::Vec2;
use norimono_sim::math::{lerp, max, min};

use super::fit::{Closeness, Fit};
use super::point::rounded;
use super::tidy::{
    SLACK, TIDYINGS, Tidying, closed, fine_enough, lay_start_straight, tidied, without_way_back,
};
use super::{Point, Sketch};
use crate::circuit::{Ends, Waypoint};

/// A stroke is scaled until its road is within these metres.
const SHORTEST_CIRCUIT: f32 = 800.0;
const SHORTEST_STAGE: f32 = 300.0;
const LONGEST: f32 = 30_000.0;

impl Sketch {
    /// Replaces the road by a stroke over the ground. `grain` is the metres that a hand can't help
    /// missing by: about what a point of the screen spans. A stroke of no length changes nothing.
    pub fn draw(&mut self, stroke: &[Vec2], grain: f32) {
        let mut line = self.line_of(stroke, grain);
        if Ends::Open.length(&line) < 1.0 {
            return;
        }
        if self.ends == Ends::Joined {
            line = closed(without_way_back(&line));
        }
        let (line, scale) = self.scaled(line);
        let grain = max(grain * scale, 0.8);
        let mut first = None;
        for tidying in &TIDYINGS {
            let drawn = self.drawn(&line, grain, tidying);
            if drawn.bake().is_ok() {
                return *self = drawn;
            }
            first.get_or_insert(drawn);
        }
        *self = first.unwrap_or_else(|| self.clone());
    }

    /// Replaces the road between two distances by a stroke from the one to the other. On a
    /// circuit, the shorter way between them goes.
    pub fn redraw(&mut self, [from, to]: [f32; 2], stroke: &[Vec2], grain: f32) {
        let (is_backward, mut stroke) = (self.curve().gap(from, to) < 0.0, stroke.to_vec());
        if is_backward {
            stroke.reverse();
        }
        let mut between = self.points_of(&stroke, grain);
        let mut redrawn = self.clone();
        let [first, last] = redrawn.isolate(if is_backward { [to, from] } else { [from, to] });
        let heights = [first, last].map(|index| redrawn.points[index].height);
        let legs = between.len().saturating_sub(1);
        for (index, point) in between.iter_mut().enumerate() {
            point.height = rounded(lerp(heights[0], heights[1], index as f32 / legs as f32), 10.0);
        }
        if first < last && legs > 0 && redrawn.points.len() + legs < Self::MOST_POINTS {
            // The road bends to meet the stroke, whose own ends are left out.
            between[legs - 1].is_straight = false;
            redrawn.replace([first, last], &between[1..legs]);
            *self = redrawn;
        }
    }

    /// Carries a stage on from a distance along a stroke, in place of its nearer end.
    pub fn extend(&mut self, from: f32, stroke: &[Vec2], grain: f32) {
        let (more, length) = (self.points_of(stroke, grain), self.curve().length());
        if more.len() < 2 || self.points.len() + more.len() >= Self::MOST_POINTS {
            return;
        }
        let is_start = from < 0.5 * length;
        if is_start {
            self.reverse();
        }
        self.keep([0.0, if is_start { length - from } else { from }]);
        let last = self.points.len() - 1;
        self.points[last].is_straight = false;
        let height = self.points[last].height;
        self.points.extend(more[1..].iter().map(|&point| Point { height, ..point }));
        if is_start {
            self.reverse();
        }
    }

    /// A line as the stations of a road that is neither too small nor too long, and its new scale.
    fn scaled(&self, mut line: Vec<Waypoint>) -> (Vec<Waypoint>, f32) {
        let places = || line.iter().map(|point| point.position);
        let (least, most) =
            (places().fold(Vec2::MAX, Vec2::min), places().fold(Vec2::MIN, Vec2::max));
        let (length, across) = (self.ends.length(&line) as f32, least.distance(most));
        // A hand's shaking lengthens a stroke, so a small one is known by its size.
        let smallest = match self.ends {
            Ends::Joined => SHORTEST_CIRCUIT / min(length, 2.4 * across),
            Ends::Open => SHORTEST_STAGE / across,
        };
        let (scale, origin) = (min(max(smallest, 1.0), LONGEST / length), least.midpoint(most));
        let middle = origin.clamp_length_max(Point::FURTHEST - 0.6 * scale * across);
        line.iter_mut()
            .for_each(|point| point.position = middle + (point.position - origin) * scale);
        (self.ends.resample(&line), scale)
    }

    /// The path of a pen that is towed along a stroke on a short string, which no tremor moves.
    fn line_of(&self, stroke: &[Vec2], grain: f32) -> Vec<Waypoint> {
        // A shore's road keeps its feet dry.
        let height = if self.theme.has_sea() { Self::SHORE } else { 0.0 };
        let places = stroke.iter().filter(|place| place.is_finite());
        let places = Vec::from_iter(places.map(|it| it.clamp_length_max(0.9 * Point::FURTHEST)));
        let mut path = Vec::from_iter(places.first().copied());
        for &hand in &places {
            let pen = path[path.len() - 1];
            let towed = hand + (pen - hand).clamp_length_max(SLACK * grain);
            path.extend((towed.distance(pen) > 0.5 * grain).then_some(towed));
        }
        path.extend(places.last());
        let road = [0.5 * self.width; 2];
        path.into_iter().map(|position| Waypoint { position, height, road }).collect()
    }

    /// The points of a piece of road, or none if the stroke is too short or too long for one.
    fn points_of(&self, stroke: &[Vec2], grain: f32) -> Vec<Point> {
        let line = self.line_of(stroke, grain);
        if !(20.0..LONGEST).contains(&(Ends::Open.length(&line) as f32)) {
            return Vec::new();
        }
        let grain = max(grain, 0.4);
        let line = tidied(&Ends::Open.resample(&line), Ends::Open, grain, &TIDYINGS[0]);
        Fit::of(&line, Ends::Open, &loosely(grain)).points
    }

    fn drawn(&self, line: &[Waypoint], grain: f32, tidying: &Tidying) -> Self {
        let mut line = tidied(line, self.ends, grain, tidying);
        let (grain, mut start) = (fine_enough(grain, &line), 0.0);
        if self.ends == Ends::Joined {
            start = lay_start_straight(&mut line);
        }
        let fit = Fit::of(&line, self.ends, &loosely(grain));
        Self { start: fit.anchor(start), points: fit.points, items: Vec::new(), ..self.clone() }
    }
}

fn loosely(grain: f32) -> Closeness {
    Closeness {
        tolerance: 7.0 * grain,
        straightness: 0.26,
        shortest_straight: (45.0 * min(grain, 1.4)) as usize,
        shortest_leg: (14.0 * min(grain, 3.0)) as usize,
        parts: 1.0,
    }
}
