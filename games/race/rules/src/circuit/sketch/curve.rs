//! The centre line through a sketch's points: a Hobby spline, with straights.
//!
//! Each leg is a cubic that leaves its chord at an angle α and comes back at an angle β. For small
//! angles, a leg of length L has a curvature of (4α − 2β) / L at its start and (4β − 2α) / L at its
//! end. Where the chords turn by ψ, the road has no kink if β₀ + α₁ = ψ, and its curvature does not
//! jump if
//!
//! ```text
//! α₁ = (L₁ (2ψ − α₀) + L₀ β₁) / (2 (L₀ + L₁))
//! ```
//!
//! A straight leaves all of the turn to its neighbour. Two straights that meet bend like any legs.

use glam::Vec2;
use norimono_sim::math::{atan2, cos, lerp, max};

use super::point::{Item, Point, rounded};
use crate::circuit::{Ends, Waypoint};

/// How often that equation is applied. It is also how many points away a change is felt.
const ROUNDS: usize = 8;
/// The distance between a curve's samples in metres, unless that would make more than so many.
const STEP: f32 = 1.0;
const MOST_SAMPLES: f32 = 30_000.0;
/// A leg's handles grow no longer beyond this angle, in radians.
const WIDEST_SWING: f32 = 1.8;
/// The parts of a leg to which an anchor is rounded.
pub(super) const ANCHOR_PARTS: f32 = 1000.0;

/// A sketch's centre line. Distances are metres from its first point, and wrap round a circuit.
#[derive(Clone, Debug)]
pub struct Curve {
    ends: Ends,
    /// Samples from end to end, of which there are at least two. A circuit's last is its first.
    line: Vec<Waypoint>,
    along: Vec<f32>,
    /// The distance of each point, and for a circuit of the first again.
    knots: Vec<f32>,
}

struct Leg {
    ends: [Point; 2],
    length: f32,
    direction: Vec2,
    /// α and β, in radians.
    swings: [f32; 2],
}

impl Curve {
    pub(super) fn through(points: &[Point], ends: Ends) -> Self {
        let mut legs = legs(points, ends);
        swing(&mut legs, ends);
        let step = max(STEP, legs.iter().map(|leg| leg.length).sum::<f32>() / MOST_SAMPLES);
        let (mut line, mut firsts) = (Vec::new(), vec![0]);
        for (index, leg) in legs.iter().enumerate() {
            let slopes = [index, index + 1].map(|point| slope(&legs, ends, point));
            let [from, to] = leg.ends.map(|point| point.position);
            let [out, back] = [leg.handle(0), leg.handle(1)];
            let controls = [from, from + out, to - back, to];
            let steps = ((leg.length / step).ceil() as u32).max(4);
            let sample = |at: u32| leg.sample(controls, slopes, at as f32 / steps as f32);
            line.extend((u32::from(index > 0)..=steps).map(sample));
            firsts.push(line.len() - 1);
        }
        if legs.is_empty() {
            line = vec![Waypoint { position: Vec2::ZERO, height: 0.0, road: [6.0; 2] }; 2];
            firsts.push(1);
        }
        let (mut along, mut metres) = (vec![0.0], 0.0);
        for pair in line.windows(2) {
            metres += f64::from(pair[0].position.distance(pair[1].position));
            along.push(metres as f32);
        }
        Self { ends, knots: firsts.iter().map(|&first| along[first]).collect(), line, along }
    }

    /// Its length in metres.
    pub fn length(&self) -> f32 {
        self.along[self.along.len() - 1]
    }

    /// Each sample with its distance, about a metre apart.
    pub fn samples(&self) -> impl Iterator<Item = (f32, &Waypoint)> {
        self.along.iter().copied().zip(&self.line)
    }

    /// The same place as a distance, from zero to the length. A stage's stops at its ends.
    pub fn wrap(&self, metres: f32) -> f32 {
        let length = max(self.length(), f32::EPSILON);
        let laps = if self.ends == Ends::Joined { (metres / length).floor() } else { 0.0 };
        (metres - laps * length).clamp(0.0, length)
    }

    /// How far one distance is ahead of another, the short way round; negative if behind.
    pub fn gap(&self, from: f32, to: f32) -> f32 {
        let half = 0.5 * self.length();
        if self.ends == Ends::Joined { self.wrap(to - from + half) - half } else { to - from }
    }

    /// The road at a distance.
    pub fn at(&self, metres: f32) -> Waypoint {
        let (index, share) = locate(&self.along, self.wrap(metres));
        self.line[index].lerp(&self.line[index + 1], share)
    }

    /// The driving direction at a distance.
    pub fn direction(&self, metres: f32) -> Vec2 {
        let metres = self.wrap(metres);
        (self.at(metres + STEP).position - self.at(metres - STEP).position).normalize_or(Vec2::X)
    }

    /// How far the road turns to the right between two distances, in radians.
    pub fn turn(&self, [from, to]: [f32; 2]) -> f32 {
        const PACE: f32 = 10.0;
        let paces = ((to - from) / PACE).ceil().clamp(1.0, 100.0) as u32;
        let way = |pace: u32| self.direction(lerp(from, to, pace as f32 / paces as f32));
        (0..paces).map(|pace| angle_between(way(pace), way(pace + 1))).sum()
    }

    /// The distance of an anchor.
    pub fn metres(&self, anchor: f32) -> f32 {
        let leg = (anchor as usize).min(self.knots.len() - 2);
        lerp(self.knots[leg], self.knots[leg + 1], (anchor - leg as f32).clamp(0.0, 1.0))
    }

    /// The anchor of a distance.
    pub fn anchor(&self, metres: f32) -> f32 {
        let (leg, share) = locate(&self.knots, self.wrap(metres));
        rounded(leg as f32 + share, ANCHOR_PARTS)
    }

    /// The distances between which an item is built. On a circuit they may reach past its ends.
    pub fn stretch(&self, item: &Item) -> [f32; 2] {
        let [from, to] = [item.at, item.to].map(|anchor| self.metres(anchor));
        let to = if item.to < item.at { to + self.length() } else { to };
        let lacking = max(item.roadwork.length() - (to - from), 0.0);
        [from - 0.5 * lacking, to + 0.5 * lacking]
    }

    /// The distance of an item's middle.
    pub fn middle(&self, item: &Item) -> f32 {
        let [from, to] = self.stretch(item);
        self.wrap(from.midpoint(to))
    }

    /// The line to bake: a stage's from end to end, and a circuit's from a distance on.
    pub(super) fn line_from(&self, start: f32) -> Vec<Waypoint> {
        if self.ends == Ends::Open {
            return self.line.clone();
        }
        let next = locate(&self.along, self.wrap(start)).0 + 1;
        [&[self.at(start)], &self.line[next..], &self.line[1..next]].concat()
    }
}

impl Leg {
    /// The way from an end to the cubic's control point there. Equal angles give a circle's arc.
    fn handle(&self, end: usize) -> Vec2 {
        let swing = self.swings[end];
        let reach = 2.0 * self.length / (3.0 + 3.0 * cos(swing.clamp(-WIDEST_SWING, WIDEST_SWING)));
        Vec2::from_angle(if end == 0 { -swing } else { swing }).rotate(self.direction) * reach
    }

    fn sample(&self, controls: [Vec2; 4], slopes: [f32; 2], share: f32) -> Waypoint {
        let rest = 1.0 - share;
        let weights =
            [3.0 * rest * rest * share, 3.0 * rest * share * share, share * share * share];
        let [from, to] = self.ends;
        let pull = |index: usize| (controls[index + 1] - controls[0]) * weights[index];
        let rise = to.height - from.height;
        let [out, back] = slopes.map(|slope| slope * self.length / 3.0);
        Waypoint {
            position: controls[0] + (pull(0) + pull(1) + pull(2)),
            height: from.height
                + (out * weights[0] + (rise - back) * weights[1] + rise * weights[2]),
            road: [0.5 * lerp(from.width, to.width, share); 2],
        }
    }
}

fn legs(points: &[Point], ends: Ends) -> Vec<Leg> {
    let closing = points.first().filter(|_| ends == Ends::Joined && points.len() > 1);
    let leg = |(&from, &to): (&Point, &Point)| {
        let chord = to.position - from.position;
        let (length, direction) = (max(chord.length(), 0.1), chord.normalize_or(Vec2::X));
        Leg { ends: [from, to], length, direction, swings: [0.0; 2] }
    };
    points.iter().zip(points.iter().skip(1).chain(closing)).map(leg).collect()
}

/// The legs before and after a point, unless it is a stage's end.
fn meeting(legs: &[Leg], ends: Ends, point: usize) -> Option<[usize; 2]> {
    let count = legs.len();
    (ends == Ends::Joined || (1..count).contains(&point))
        .then(|| [(point + count - 1) % count, point % count])
}

/// Solves for every leg's angles, by Jacobi's method.
fn swing(legs: &mut [Leg], ends: Ends) {
    let is_straight = |leg: &Leg| leg.ends[0].is_straight;
    for _ in 0..ROUNDS {
        let old = Vec::from_iter(legs.iter().map(|leg| leg.swings));
        for point in 0..legs.len() {
            let Some([before, after]) = meeting(legs, ends, point) else { continue };
            let [near, far] = [&legs[before], &legs[after]];
            let turn = angle_between(near.direction, far.direction);
            let leaving = match [near, far].map(is_straight) {
                [true, false] => turn,
                [false, true] => 0.0,
                _ => {
                    (far.length * (2.0 * turn - old[before][0]) + near.length * old[after][1])
                        / (2.0 * (near.length + far.length))
                }
            };
            (legs[before].swings[1], legs[after].swings[0]) = (turn - leaving, leaving);
        }
        // A stage has no curvature at its ends, where its grid and its run-out go straight on.
        if ends == Ends::Open && !legs.is_empty() {
            let last = legs.len() - 1;
            legs[0].swings[0] = 0.5 * legs[0].swings[1];
            legs[last].swings[1] = 0.5 * legs[last].swings[0];
        }
    }
}

/// The slope at a point: the harmonic mean of its legs', so that no hill overshoots its top.
fn slope(legs: &[Leg], ends: Ends, point: usize) -> f32 {
    let Some(pair) = meeting(legs, ends, point) else { return 0.0 };
    let [a, b] =
        pair.map(|at| (legs[at].ends[1].height - legs[at].ends[0].height) / legs[at].length);
    if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 }
}

/// The turn to the right from one direction to another, in radians.
pub(super) fn angle_between(from: Vec2, to: Vec2) -> f32 {
    atan2(from.perp_dot(to), from.dot(to))
}

/// The mark before a value among rising ones, and the value's share of the way to the next.
pub(super) fn locate(marks: &[f32], value: f32) -> (usize, f32) {
    let index = marks.partition_point(|&mark| mark <= value).clamp(1, marks.len() - 1) - 1;
    let span = max(marks[index + 1] - marks[index], f32::EPSILON);
    (index, ((value - marks[index]) / span).clamp(0.0, 1.0))
}
