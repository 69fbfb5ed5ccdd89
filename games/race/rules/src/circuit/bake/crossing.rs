//! Finds where the road crosses itself.

use glam::Vec2;

use super::ends::{Ends, near_metres, stations};
use super::grid::Grid;
use crate::circuit::{CircuitError, Flaw, STATION_SPACING, Waypoint};

/// How many bridges a circuit may have.
const MOST_CROSSINGS: usize = 32;
/// How far a crossing reaches along either stretch at most, in metres.
const LONGEST_REACH: f32 = 120.0;
/// The ground between two roads' edges at which they no longer count as crossing, in metres.
const CLEAR_GROUND: f32 = 10.0;
/// How much higher a stretch must be to go on top for that reason, in metres.
const CLEARLY_HIGHER: f32 = 1.0;

/// A run of stations, which may pass the start line.
#[derive(Clone, Copy)]
pub(super) struct StationRange {
    first: usize,
    length: usize,
    lap: usize,
}

impl StationRange {
    /// The stations from `back` before `middle` to `ahead` after it.
    fn around(middle: usize, back: usize, ahead: usize, count: usize, ends: Ends) -> Self {
        let first = ends.offset(middle, -(back as isize), count);
        match ends {
            Ends::Joined => Self { first, length: back + 1 + ahead, lap: count },
            // A ring of twice the length has no short way round from one end to the other.
            Ends::Open => Self {
                first,
                length: ends.offset(middle, ahead as isize, count) + 1 - first,
                lap: 2 * count,
            },
        }
    }

    pub(super) fn stations(self) -> impl Iterator<Item = usize> {
        (self.first..self.first + self.length).map(move |index| index % self.lap)
    }

    /// How many places a station is from it; zero inside it.
    pub(super) fn distance(self, station: usize) -> usize {
        let after_first = (station + self.lap - self.first) % self.lap;
        (after_first + 1).saturating_sub(self.length).min(self.lap - after_first)
    }

    fn contains(self, station: usize) -> bool {
        self.distance(station) == 0
    }
}

/// The parts of two stretches that share the same ground.
pub(super) struct Crossing {
    pub(super) over: StationRange,
    pub(super) under: StationRange,
    /// The station of the upper stretch where the centre lines meet.
    pub(super) middle: usize,
}

impl Crossing {
    /// Every crossing of an evenly spaced line.
    pub(super) fn find(line: &[Waypoint], ends: Ends) -> Result<Vec<Self>, CircuitError> {
        let grid = Grid::new(line, 2.0 * STATION_SPACING);
        let leg =
            |index: usize| [line[index].position, line[ends.offset(index, 1, line.len())].position];
        let mut crossings = Vec::new();
        for (early, point) in line.iter().enumerate() {
            for late in grid.near(point.position).filter(|&late| late > early) {
                if ends.apart(early, late, line.len()) > 1 && meet(leg(early), leg(late)) {
                    crossings.push(Self::new(line, ends, early, late));
                }
            }
            if crossings.len() > MOST_CROSSINGS {
                return Err(CircuitError::of(Flaw::TooManyCrossings, format!("the road crosses itself more than {MOST_CROSSINGS} times; it may run along \
                     itself {}",
                    near_metres(early))).near(point.position));
            }
        }
        Ok(crossings)
    }

    /// On level land the later stretch goes on top, which keeps a braid of crossings consistent.
    fn new(line: &[Waypoint], ends: Ends, early: usize, late: usize) -> Self {
        let early_is_higher = line[early].height > line[late].height + CLEARLY_HIGHER;
        let (over, under) = if early_is_higher { (early, late) } else { (late, early) };
        Self {
            over: shared(line, ends, over, under),
            under: shared(line, ends, under, over),
            middle: over,
        }
    }

    /// Whether one of two stations passes over the other here.
    pub(super) fn stacks(&self, a: usize, b: usize) -> bool {
        (self.over.contains(a) && self.under.contains(b))
            || (self.over.contains(b) && self.under.contains(a))
    }
}

/// Whether two legs cross. An end that lies on the other leg counts for one side of it only.
fn meet(a: [Vec2; 2], b: [Vec2; 2]) -> bool {
    let straddles = |[from, to]: [Vec2; 2], other: [Vec2; 2]| {
        let [first, second] = other.map(|end| (to - from).perp_dot(end - from) > 0.0);
        first != second
    };
    // On a straight, rounding alone makes legs that are in line straddle each other.
    let in_reach = a[0].midpoint(a[1]).distance(b[0].midpoint(b[1])) < 1.2 * STATION_SPACING;
    in_reach && straddles(a, b) && straddles(b, a)
}

/// The stations round `own` that are not clear of the stretch round `other`.
fn shared(line: &[Waypoint], ends: Ends, own: usize, other: usize) -> StationRange {
    let lap = line.len();
    let reach = (stations(LONGEST_REACH) as usize).min(ends.apart(own, other, lap) / 4);
    let half_width = |point: &Waypoint| norimono_sim::math::max(point.road[0], point.road[1]);
    let overlaps = |here: &Waypoint| {
        StationRange::around(other, reach, reach, lap, ends)
            .stations()
            .map(|index| &line[index])
            .any(|there| {
                let clear = half_width(here) + half_width(there) + CLEAR_GROUND;
                here.position.distance(there.position) < clear
            })
    };
    let [back, ahead] = [-1, 1].map(|way| {
        let onward = (1..=reach as isize).map(|step| &line[ends.offset(own, way * step, lap)]);
        onward.take_while(|point| overlaps(point)).count()
    });
    StationRange::around(own, back, ahead, lap, ends)
}
