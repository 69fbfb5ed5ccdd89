//! Finds a few points whose curve keeps close to a line.
//!
//! Straights get a point at each end, and the bends between them one for every right angle. Then
//! each leg that strays is split where it strays most, until none does.

use norimono_sim::math::{lerp, max, min};

use super::curve::{ANCHOR_PARTS, Curve, angle_between, locate};
use super::point::rounded;
use super::{Point, Sketch};
use crate::circuit::{Ends, STATION_SPACING, Waypoint};

/// How far a bend turns from one of its first points to the next, in radians, and the most
/// stations between them.
const WIDEST_TURN: f32 = 1.8;
const LONGEST_BEND: f32 = 200.0;
/// How far a height and a width may be from the line's, in metres.
const HEIGHT_TOLERANCE: f32 = 0.5;
const WIDTH_TOLERANCE: f32 = 0.8;
const MOST_ROUNDS: usize = 14;

/// How closely a line is followed.
pub(super) struct Closeness {
    /// How far the curve may be to one side, in metres.
    pub tolerance: f32,
    /// How far a straight's headings may differ, in radians.
    pub straightness: f32,
    /// The fewest stations in a straight, and in any leg.
    pub shortest_straight: usize,
    pub shortest_leg: usize,
    /// The parts of a metre to which places are rounded.
    pub parts: f32,
}

/// A station that has a point. On a circuit, stations count on past the last.
#[derive(Clone, Copy)]
struct Knot {
    station: usize,
    is_straight: bool,
}

pub(super) struct Fit {
    pub points: Vec<Point>,
    /// Each point's station, and on a circuit the first's again a lap later.
    stations: Vec<f32>,
    lap: f32,
}

struct Fitter<'a> {
    line: &'a [Waypoint],
    ends: Ends,
    closeness: &'a Closeness,
    /// How far the line has turned at each station, for two laps.
    headings: Vec<f32>,
}

impl Fit {
    /// The fit of a line of stations, of which there are at least two.
    pub fn of(line: &[Waypoint], ends: Ends, closeness: &Closeness) -> Self {
        let mut headings = vec![0.0];
        for (station, bend) in ends.curvatures(line).repeat(2).into_iter().enumerate() {
            headings.push(headings[station] + bend * STATION_SPACING);
        }
        let fitter = Fitter { line, ends, closeness, headings };
        let mut knots = fitter.first_knots();
        for _ in 0..MOST_ROUNDS {
            let more = fitter.splits(&knots);
            if more.is_empty() || knots.len() + more.len() > Sketch::MOST_POINTS / 2 {
                break;
            }
            knots.extend(more);
            knots.sort_by_key(|knot| knot.station);
        }
        let stations = knots.iter().map(|knot| knot.station as f32).collect();
        Self { points: fitter.points(&knots), stations, lap: line.len() as f32 }
    }

    /// The anchor of a station.
    pub fn anchor(&self, station: f32) -> f32 {
        let is_joined = self.stations.len() > self.points.len();
        let laps = if is_joined { ((station - self.stations[0]) / self.lap).floor() } else { 0.0 };
        let (leg, share) = locate(&self.stations, station - laps * self.lap);
        rounded(leg as f32 + share, ANCHOR_PARTS)
    }
}

impl Fitter<'_> {
    fn at(&self, station: usize) -> Waypoint {
        self.line[station % self.line.len()]
    }

    fn points(&self, knots: &[Knot]) -> Vec<Point> {
        let own = &knots[..knots.len() - usize::from(self.ends == Ends::Joined)];
        let point =
            |it: &Knot| Point::on(self.at(it.station), self.closeness.parts, it.is_straight);
        own.iter().map(point).collect()
    }

    /// Knots from end to end, or once round to the first again.
    fn first_knots(&self) -> Vec<Knot> {
        let count = self.line.len();
        // A search that begins in the tightest bend cuts no straight in two.
        let bend = |at: &usize| (self.headings[at + 1] - self.headings[*at]).abs();
        let tightest = (0..count).max_by(|a, b| bend(a).total_cmp(&bend(b))).unwrap_or(0);
        let [mut first, mut last] = match self.ends {
            Ends::Joined => [tightest, tightest + count],
            Ends::Open => [0, count - 1],
        };
        let straights = self.straights(first, last);
        if let (Ends::Joined, Some(&[from, _])) = (self.ends, straights.first()) {
            [first, last] = [from, from + count];
        }
        let (mut knots, mut reached) = (Vec::new(), first);
        for [from, to] in straights {
            knots.extend(self.bend_knots(reached, from));
            knots.push(Knot { station: from, is_straight: true });
            reached = to;
        }
        knots.extend(self.bend_knots(reached, last));
        knots.push(Knot { station: last, is_straight: false });
        knots
    }

    fn straights(&self, first: usize, last: usize) -> Vec<[usize; 2]> {
        /// How many stations on a longer straight is looked for.
        const LOOK_AHEAD: usize = 16;
        let Closeness { shortest_straight, shortest_leg, .. } = *self.closeness;
        let (mut straights, mut from) = (Vec::new(), first);
        while from + shortest_straight <= last {
            let run = |from: usize| [from, self.straight_from(from, last)];
            let runs = (from..last.min(from + LOOK_AHEAD)).rev().map(run);
            let [start, end] = runs.max_by_key(|[start, end]| end - start).unwrap_or([from; 2]);
            if end - start >= shortest_straight && self.is_straight(start, end) {
                // No sliver of a bend is left at either end of the line.
                let start = if start - first < shortest_leg { first } else { start };
                straights.push([start, if last - end < shortest_leg { last } else { end }]);
                from = end + shortest_leg;
            } else {
                from += LOOK_AHEAD.max((end - start) / 4);
            }
        }
        straights
    }

    /// The last station up to which the headings from one on are all alike.
    fn straight_from(&self, from: usize, last: usize) -> usize {
        let (mut least, mut most) = (f32::MAX, f32::MIN);
        let strays = |&station: &usize| {
            let heading = self.headings[station + 1];
            (least, most) = (min(least, heading), max(most, heading));
            most - least > self.closeness.straightness
        };
        (from..last).find(strays).unwrap_or(last)
    }

    /// Tells a straight from a piece of a gentle bend, whose halves differ by half its headings.
    fn is_straight(&self, from: usize, to: usize) -> bool {
        let [start, middle, end] = [from, from.midpoint(to), to].map(|at| self.at(at).position);
        let across = (end - start).normalize_or_zero().perp();
        let is_near =
            |at| across.dot(self.at(at).position - start).abs() < self.closeness.tolerance;
        angle_between(middle - start, end - middle).abs() < 0.3 * self.closeness.straightness
            && (from..to).all(is_near)
    }

    /// Knots that share out the turning from one station up to another.
    fn bend_knots(&self, from: usize, to: usize) -> Vec<Knot> {
        let mut sums = vec![0.0];
        for station in from..to {
            let lap = station % self.line.len();
            let turn = (self.headings[lap + 1] - self.headings[lap]).abs();
            sums.push(sums[station - from] + max(turn / WIDEST_TURN, 1.0 / LONGEST_BEND));
        }
        let total = sums[to - from];
        let parts = total.ceil() as usize;
        let knot = |part: usize| Knot {
            station: from + locate(&sums, total * part as f32 / parts as f32).0,
            is_straight: false,
        };
        let mut knots = Vec::from_iter((0..parts).map(knot));
        knots.dedup_by_key(|knot| knot.station);
        knots
    }

    /// A new knot for each leg that strays too far, and further than its neighbours do.
    fn splits(&self, knots: &[Knot]) -> Vec<Knot> {
        let curve = Curve::through(&self.points(knots), self.ends);
        let worst = |(leg, pair): (usize, &[Knot])| {
            let (from, span) = (pair[0].station, pair[1].station - pair[0].station);
            let margin = self.closeness.shortest_leg.max(span / 5);
            let [start, end] = [leg, leg + 1].map(|point| curve.metres(point as f32));
            let error = |step: usize| {
                let metres = lerp(start, end, step as f32 / span as f32);
                let (drawn, given) = (curve.at(metres), self.at(from + step));
                let aside = curve.direction(metres).perp_dot(given.position - drawn.position);
                let errors = [
                    aside / self.closeness.tolerance,
                    (given.height - drawn.height) / HEIGHT_TOLERANCE,
                    2.0 * (given.road[0] - drawn.road[0]) / WIDTH_TOLERANCE,
                ];
                (errors.into_iter().map(f32::abs).fold(0.0, max), step)
            };
            let errors = (1..span).step_by(2).filter(|_| span >= 2 * margin).map(error);
            let (error, step) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, 0));
            let step = step.max(margin).min(span.saturating_sub(margin));
            (error, Knot { station: from + step, ..pair[0] })
        };
        let legs = Vec::from_iter(knots.windows(2).enumerate().map(worst));
        let error = |leg: usize, by| legs[self.ends.offset(leg, by, legs.len())].0;
        let is_split = |&leg: &usize| {
            error(leg, 0) > 1.0 && error(leg, 0) >= max(error(leg, -1), error(leg, 1))
        };
        (0..legs.len()).filter(is_split).map(|leg| legs[leg].1).collect()
    }
}
