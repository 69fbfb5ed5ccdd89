//! Makes a road of one rough stroke of the hand.
//!
//! The stroke is closed where its ends come together best, freed of its curls and its wobble, given
//! a straight for the grid, and fitted with points. If that can't be built, it is tidied harder.

use glam::Vec2;
use norimono_sim::math::{lerp, max, min};

use super::fit::{Closeness, Fit};
use super::point::rounded;
use super::{Point, Sketch};
use crate::circuit::bake::Grid;
use crate::circuit::{Ends, STATION_SPACING, Waypoint};

/// A stroke is scaled until its road is within these metres.
const LENGTHS: [f32; 2] = [650.0, 30_000.0];
/// The stations in the straight that a circuit starts on, and the start's share of the way along.
const START_STRAIGHT: usize = 125;
const START_SHARE: f32 = 0.68;
/// How near another stretch leaves no room for a start, in metres.
const CROWDED: f32 = 30.0;

/// How hard a stroke is tidied.
struct Tidying {
    /// How far it is smoothed, in grains.
    smoothing: f32,
    /// The longest loop that is rubbed out, and how near its ends must be; in metres.
    curl: f32,
    reach: f32,
}

/// Each is tried until the road can be built. The last leaves no crossing.
const TIDYINGS: [Tidying; 4] = [
    Tidying { smoothing: 26.0, curl: 240.0, reach: 7.0 },
    Tidying { smoothing: 32.0, curl: 450.0, reach: 18.0 },
    Tidying { smoothing: 36.0, curl: 1e6, reach: 22.0 },
    Tidying { smoothing: 60.0, curl: 1e6, reach: 40.0 },
];

impl Sketch {
    /// Replaces the road by a stroke over the ground. `grain` is the metres that a hand can't help
    /// missing by: about what a point of the screen spans. A stroke of no length changes nothing.
    pub fn draw(&mut self, stroke: &[Vec2], grain: f32) {
        let mut line = self.line_of(stroke);
        if Ends::Open.length(&line) < 1.0 {
            return;
        }
        if self.ends == Ends::Joined {
            line = closed(&line);
        }
        let length = self.ends.length(&line) as f32;
        let scale = length.clamp(LENGTHS[0], LENGTHS[1]) / length;
        let middle = line[0].position.midpoint(line[line.len() / 2].position);
        let middle = middle.clamp_length_max(Point::FURTHEST - 0.75 * scale * length);
        let origin = line[0].position.midpoint(line[line.len() / 2].position);
        line.iter_mut().for_each(|it| it.position = middle + (it.position - origin) * scale);
        let (line, grain) = (self.ends.resample(&line), max(grain * scale, 0.8));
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
        let mut between = self.points_of(stroke, grain);
        let is_backward = self.curve().gap(from, to) < 0.0;
        if is_backward {
            between = self.points_of(&Vec::from_iter(stroke.iter().rev().copied()), grain);
        }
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

    fn line_of(&self, stroke: &[Vec2]) -> Vec<Waypoint> {
        // A shore's road keeps its feet dry.
        let height = if self.theme.has_sea() { 2.0 } else { 0.0 };
        let waypoint = |place: &Vec2| Waypoint {
            position: place.clamp_length_max(0.9 * Point::FURTHEST),
            height,
            road: [0.5 * self.width; 2],
        };
        stroke.iter().filter(|place| place.is_finite()).map(waypoint).collect()
    }

    /// The points of a piece of road, or none if the stroke is too short or too long for one.
    fn points_of(&self, stroke: &[Vec2], grain: f32) -> Vec<Point> {
        let line = self.line_of(stroke);
        if !(20.0..LENGTHS[1]).contains(&(Ends::Open.length(&line) as f32)) {
            return Vec::new();
        }
        let grain = max(grain, 0.4);
        let line = tidied(&Ends::Open.resample(&line), Ends::Open, grain, &TIDYINGS[0]);
        Fit::of(&line, Ends::Open, &loosely(grain)).points
    }

    fn drawn(&self, line: &[Waypoint], grain: f32, tidying: &Tidying) -> Self {
        let mut line = tidied(line, self.ends, grain, tidying);
        let mut start = 0.0;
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
        shortest_straight: (45.0 * min(grain, 3.0)) as usize,
        shortest_leg: (14.0 * min(grain, 3.0)) as usize,
        parts: 1.0,
    }
}

/// A stroke as a loop: without what overshoots or comes round again, and with its ends joined.
fn closed(stroke: &[Waypoint]) -> Vec<Waypoint> {
    /// How many places are compared, and the fewest of them that a loop keeps.
    const PLACES: usize = 240;
    const FEWEST: usize = 60;
    /// What it costs to drop some of the stroke, against a gap of the same length.
    const WASTE: f32 = 0.3;
    let pace = Ends::Open.length(stroke) as f32 / PLACES as f32;
    let line = Waypoint::spaced(stroke, pace, false);
    let (place, last) = (|at: usize| line[at].position, line.len() - 1);
    let heading =
        |at: usize| (place(last.min(at + 4)) - place(at.saturating_sub(4))).normalize_or_zero();
    let comes_round = |&end: &usize| {
        let is_alongside = |start: usize| {
            place(start).distance(place(end)) < 0.03 * end as f32 * pace
                && heading(start).dot(heading(end)) > 0.8
        };
        (0..end / 8).any(is_alongside)
    };
    let reach = (FEWEST..last).find(comes_round).map_or(last, |end| last.min(end + end / 8));
    let cost = |&[start, end]: &[usize; 2]| {
        let gap = place(start) - place(end);
        let way = gap.normalize_or_zero();
        let swerve = 2.0 - way.dot(heading(start)) - way.dot(heading(end));
        let kink = 1.0 - heading(start).dot(heading(end));
        gap.length() * (0.25 + swerve) + pace * (WASTE * (start + reach - end) as f32 + 2.0 * kink)
    };
    let pairs =
        (0..reach / 4).flat_map(|start| (3 * reach / 4..=reach).map(move |end| [start, end]));
    let [mut start, mut end] =
        pairs.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or([0, last]);
    // A stroke that never comes back is kept whole, and gets a way back well to one side.
    let is_open = place(start).distance(place(end)) > 0.6 * (end - start) as f32 * pace;
    if is_open {
        [start, end] = [0, last];
    }
    let gap = place(start) - place(end);
    // Ends that pass side by side need some room to swing across.
    let margin = ((2.0 * gap.perp_dot(heading(end)).abs() / pace) as usize).min(6);
    let mut kept = line[start + margin..=end - margin].to_vec();
    if is_open {
        let area: f32 = kept.iter().map(|it| gap.perp_dot(it.position - place(end))).sum();
        let aside = gap.perp() * if area > 0.0 { -0.3 } else { 0.3 };
        let back = |share: f32| Waypoint { position: place(end) + gap * share + aside, ..line[0] };
        kept.extend([back(0.1), back(0.9)]);
    }
    kept
}

/// A line of stations without its curls and its wobble.
fn tidied(line: &[Waypoint], ends: Ends, grain: f32, tidying: &Tidying) -> Vec<Waypoint> {
    let reach = (tidying.smoothing * grain / STATION_SPACING) as usize;
    let mut line = uncurled(&smoothed(line, ends, reach / 3), ends, tidying);
    if ends == Ends::Joined {
        let half = line.len() / 2;
        line.rotate_left(half);
        line = uncurled(&line, ends, tidying);
    }
    smoothed(&line, ends, reach / 2)
}

fn smoothed(line: &[Waypoint], ends: Ends, reach: usize) -> Vec<Waypoint> {
    let reach = reach.min(line.len() / 20).min(200) as isize;
    let places = Vec::from_iter(line.iter().map(|point| point.position));
    let places = ends.blur(&ends.blur(&places, reach), reach);
    let point = |position| Waypoint { position, ..line[0] };
    let smooth = ends.resample(&Vec::from_iter(places.into_iter().map(point)));
    if smooth.len() < 8 { line.to_vec() } else { smooth }
}

/// Skips ahead wherever a line soon comes back to where it is.
fn uncurled(line: &[Waypoint], ends: Ends, tidying: &Tidying) -> Vec<Waypoint> {
    let grid = Grid::new(line, tidying.reach);
    let longest = ((tidying.curl / STATION_SPACING) as usize).min(line.len() / 2);
    let curl = (1.5 * tidying.reach) as usize..=longest;
    let next = |&at: &usize| {
        let here = line[at].position;
        let is_back = |&later: &usize| {
            curl.contains(&later.saturating_sub(at))
                && here.distance(line[later].position) < tidying.reach
        };
        Some(grid.near(here).filter(is_back).max().unwrap_or(at + 1)).filter(|&to| to < line.len())
    };
    let kept = Vec::from_iter(std::iter::successors(Some(0), next).map(|at| line[at]));
    let kept = ends.resample(&kept);
    if kept.len() < 8 { line.to_vec() } else { kept }
}

/// Makes the straightest free part of a lap quite straight, and gives the station of its line.
fn lay_start_straight(line: &mut Vec<Waypoint>) -> f32 {
    let count = line.len();
    let (length, grid) = (START_STRAIGHT.min(count / 4), Grid::new(line, CROWDED));
    let bends = Ends::Joined.curvatures(line);
    let mut sums = vec![0.0];
    for (step, at) in (0..count).cycle().take(2 * count).enumerate() {
        let crowds = |other: usize| {
            Ends::Joined.apart(at, other, count) > CROWDED as usize
                && line[at].position.distance(line[other].position) < CROWDED
        };
        let is_crowded = grid.near(line[at].position).any(crowds);
        sums.push(sums[step] + bends[at].abs() + 0.05 * f32::from(is_crowded));
    }
    // The road on either side counts too, which finds the middle of the longest straight.
    let cost = |&at: &usize| {
        3.0 * (sums[at + length / 2 + length] - sums[at + length / 2]) + sums[at + 2 * length]
            - sums[at]
    };
    let best = (0..count).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
    line.rotate_left((best + length / 2) % count);
    line.drain(1..length.max(1));
    *line = smoothed(&Ends::Joined.resample(line), Ends::Joined, 8);
    START_SHARE * length as f32
}
