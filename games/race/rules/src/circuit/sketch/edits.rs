//! Changes a sketch's points, and keeps its items and its start line where they were.

use glam::Vec2;
use norimono_sim::math::{lerp, max, min, smooth_ramp};

use super::curve::ANCHOR_PARTS;
use super::point::rounded;
use super::{Item, Point, Sketch};
use crate::circuit::{Ends, Roadwork, Waypoint};

/// A new point this near an old one is that one, in metres.
const SAME_POINT: f32 = 5.0;
/// How far along the road a pull is felt, for each metre of it.
const PULL_REACH: f32 = 1.6;
/// The steepest hill that raising a point leaves.
const STEEPEST: f32 = 0.13;
/// The metres that are cut from a circuit to make a stage. Each is tried until one can be built.
const OPENINGS: [f32; 5] = [340.0, 420.0, 520.0, 260.0, 640.0];
/// The same for how far a stage's way back swings aside.
const CLOSINGS: [f32; 5] = [0.0, 0.35, -0.35, 0.7, -0.7];

impl Sketch {
    /// Moves a point over the ground. The further it goes, the more of its neighbours follow.
    pub fn pull(&mut self, index: usize, shift: Vec2) {
        let curve = self.curve();
        let reach = max(min(PULL_REACH * shift.length(), 0.25 * curve.length()), 0.1);
        for (other, point) in self.points.iter_mut().enumerate() {
            let away = curve.gap(curve.metres(index as f32), curve.metres(other as f32)).abs();
            let step = (shift * smooth_ramp(reach, 0.0, away)).round();
            let position = (point.position + step).map(|metres| rounded(metres, 10.0));
            if step != Vec2::ZERO && position.length() < Point::FURTHEST - 500.0 {
                point.position = position;
            }
        }
    }

    /// Sets a point's height. Its neighbours follow as far as they must for a car to climb it.
    pub fn set_height(&mut self, index: usize, height: f32) {
        let curve = self.curve();
        let (lowest, highest) = Waypoint::HEIGHTS.into_inner();
        let (height, old) = (height.clamp(lowest, highest), self.points[index].height);
        for (other, point) in self.points.iter_mut().enumerate() {
            let away = curve.gap(curve.metres(index as f32), curve.metres(other as f32)).abs();
            // A hill that was steeper already may stay so.
            let most = max(STEEPEST * away, (point.height - old).abs());
            if (point.height - height).abs() > most {
                point.height = rounded(point.height.clamp(height - most, height + most), 10.0);
            }
        }
    }

    /// Adds a point at a distance along the road, unless one is there or there are too many.
    /// Gives the index of the nearest.
    pub fn insert(&mut self, metres: f32) -> usize {
        let curve = self.curve();
        let anchor = curve.anchor(metres);
        let is_there = curve.gap(metres, curve.metres(anchor.round())).abs() < SAME_POINT;
        let leg = anchor as usize;
        if is_there || leg >= self.legs() || self.points.len() >= Self::MOST_POINTS {
            return anchor.round() as usize % self.points.len();
        }
        let point = Point::on(curve.at(metres), 10.0, self.points[leg].is_straight);
        self.splice([leg, leg + 1], &[point]);
        leg + 1
    }

    /// Removes a point, unless the road needs it.
    pub fn remove(&mut self, index: usize) {
        let count = self.points.len();
        if count <= self.fewest_points() {
            return;
        }
        let index = match self.ends {
            Ends::Open if index == 0 => return self.keep_points([1, count - 1]),
            Ends::Open if index == count - 1 => return self.keep_points([0, count - 2]),
            Ends::Joined if index == 0 => {
                self.rotate(1);
                count - 1
            }
            _ => index,
        };
        self.points[index - 1].is_straight &= self.points[index].is_straight;
        self.splice([index - 1, index + 1], &[]);
    }

    /// Makes a stage of the road from one distance on to another.
    pub fn keep(&mut self, stretch: [f32; 2]) {
        let mut kept = self.clone();
        let [first, last] = kept.isolate(stretch);
        if first < last {
            kept.keep_points([first, last]);
            *self = kept;
        }
    }

    /// Takes out the road from one distance on to another, and joins what is left.
    pub fn cut_out(&mut self, stretch: [f32; 2]) {
        let mut cut = self.clone();
        let ([first, last], end) = (cut.isolate(stretch), cut.legs());
        match self.ends {
            _ if first >= last => return,
            Ends::Open if first == 0 => cut.keep_points([last, end]),
            Ends::Open if last == end => cut.keep_points([0, first]),
            _ => cut.replace([first, last], &[]),
        }
        if cut.points.len() >= cut.fewest_points() {
            *self = cut;
        }
    }

    /// Turns the road round. A circuit keeps its start line.
    pub fn reverse(&mut self) {
        let legs = self.legs();
        let straights = Vec::from_iter(self.points[..legs].iter().map(|point| point.is_straight));
        let fixed = usize::from(self.ends == Ends::Joined).min(legs);
        self.points[fixed..].reverse();
        for (leg, point) in self.points.iter_mut().enumerate() {
            point.is_straight = leg < legs && straights[legs - 1 - leg];
        }
        self.move_anchors(&|anchor| legs as f32 - anchor);
        for item in &mut self.items {
            (item.at, item.to) = (item.to, item.at);
            if let Roadwork::Landmark(_, side) = &mut item.roadwork {
                *side = side.opposite();
            }
        }
    }

    /// Joins a stage's ends or opens a circuit, in the first way that can be built.
    pub fn set_ends(&mut self, ends: Ends) {
        if ends == self.ends {
            return;
        }
        let ways = match ends {
            _ if self.points.len() < 2 => {
                vec![Self { ends, start: 0.0, items: Vec::new(), ..self.clone() }]
            }
            Ends::Joined => CLOSINGS.map(|aside| self.closed(aside)).to_vec(),
            Ends::Open => OPENINGS.map(|opening| self.opened(opening)).to_vec(),
        };
        *self = ways.iter().find(|way| way.bake().is_ok()).unwrap_or(&ways[0]).clone();
    }

    /// A circuit without some metres before its line.
    fn opened(&self, opening: f32) -> Self {
        let (mut stage, curve) = (self.clone(), self.curve());
        let start = curve.metres(self.start);
        stage.keep([start, start - min(opening, 0.45 * curve.length())]);
        stage
    }

    /// A stage with a way back, which goes round by some share of the gap between its ends.
    fn closed(&self, aside: f32) -> Self {
        let mut circuit = Self { ends: Ends::Joined, ..self.clone() };
        let (first, last) = (self.points[0], &mut circuit.points[self.points.len() - 1]);
        let gap = first.position - last.position;
        let position = (first.position.midpoint(last.position) + gap.perp() * aside).round();
        let height = rounded(first.height.midpoint(last.height), 10.0);
        last.is_straight = false;
        let has_room = self.points.len() < Self::MOST_POINTS && position.length() < Point::FURTHEST;
        let way_back =
            Point { position: position + Vec2::ZERO, height, is_straight: false, ..first };
        circuit.points.extend((aside != 0.0 && has_room).then_some(way_back));
        circuit
    }

    fn fewest_points(&self) -> usize {
        if self.ends == Ends::Joined { 3 } else { 2 }
    }

    /// Puts a point at each end of a stretch, and gives their indices. A circuit's first is 0.
    pub(super) fn isolate(&mut self, stretch: [f32; 2]) -> [usize; 2] {
        let curve = self.curve();
        let [from, to] = stretch.map(|metres| curve.wrap(metres));
        let mut last = self.insert(to);
        let (count, first) = (self.points.len(), self.insert(from));
        last += usize::from(self.points.len() > count && first <= last);
        if self.ends == Ends::Open {
            return [first, last];
        }
        self.rotate(first);
        [0, (last + self.points.len() - first) % self.points.len()]
    }

    /// Lays a new road between two points. What stood on the old one alone goes with it.
    pub(super) fn replace(&mut self, [first, last]: [usize; 2], between: &[Point]) {
        let is_inside = |anchor: f32| first as f32 <= anchor && anchor <= last as f32;
        self.items.retain(|item| !(is_inside(item.at) && is_inside(item.to) && item.at <= item.to));
        self.points[first].is_straight = false;
        self.splice([first, last], between);
    }

    /// Changes the points between two. An anchor there keeps its share of the way.
    fn splice(&mut self, [first, last]: [usize; 2], between: &[Point]) {
        let old = self.curve();
        self.points.splice(first + 1..last, between.iter().copied());
        let new = self.curve();
        let [first, last, new_last] = [first, last, first + 1 + between.len()].map(|it| it as f32);
        self.move_anchors(&|anchor| {
            if anchor <= first {
                return anchor;
            } else if anchor >= last {
                return anchor + new_last - last;
            }
            let [from, here, to] = [first, anchor, last].map(|anchor| old.metres(anchor));
            let share = (here - from) / max(to - from, f32::EPSILON);
            new.anchor(lerp(new.metres(first), new.metres(new_last), share))
        });
    }

    /// Makes another point of a circuit its first.
    fn rotate(&mut self, first: usize) {
        let (first, count) = (first as f32, self.points.len() as f32);
        self.points.rotate_left(first as usize);
        // An item that goes all the way round has no ends to move.
        let is_whole = |item: &Item| item.to - item.at >= count;
        let whole = Vec::from_iter(self.items.iter().map(is_whole));
        self.move_anchors(&|anchor| (anchor + count - first) % count);
        for (item, _) in self.items.iter_mut().zip(whole).filter(|(_, is_whole)| *is_whole) {
            (item.at, item.to) = (0.0, count);
        }
    }

    /// Makes a stage of the points from one to another.
    pub(super) fn keep_points(&mut self, [first, last]: [usize; 2]) {
        let (from, to, end) = (first as f32, last as f32, self.legs() as f32);
        let parts = |&item: &Item| match item.to < item.at {
            true => vec![Item { to: end, ..item }, Item { at: 0.0, ..item }],
            false => vec![item],
        };
        let is_kept = |item: &Item| item.to > from && item.at < to;
        let items = self.items.iter().flat_map(parts).filter(is_kept);
        self.items = items.take(Self::MOST_ITEMS).collect();
        self.points = self.points[first..=last].to_vec();
        self.ends = Ends::Open;
        self.move_anchors(&|anchor| anchor.clamp(from, to) - from);
    }

    pub(super) fn move_anchors(&mut self, moved: &dyn Fn(f32) -> f32) {
        let anchors = self.items.iter_mut().flat_map(|item| [&mut item.at, &mut item.to]);
        for anchor in anchors.chain([&mut self.start]) {
            *anchor = rounded(moved(*anchor), ANCHOR_PARTS);
        }
        if self.ends == Ends::Open {
            self.start = 0.0;
        }
    }
}
