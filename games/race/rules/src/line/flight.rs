//! How fast a crest or a ramp may be taken, since a car in the air can neither brake nor turn.

use norimono_sim::math::max;

use super::{Lanes, MIDDLE};
use crate::Springs;
use crate::circuit::{Circuit, Feature};
use crate::handling::GRAVITY;

/// How far from its path a car may come down, in metres.
const STRAYING: f32 = 2.0;
/// The longest flight that is planned, in stations.
const LONGEST: isize = 60;
/// Each try is at this share of the last one's squared speed, for at most this many tries.
const SLOWER: f32 = 0.93;
const TRIES: usize = 40;
/// A gap is taken at no less than this multiple of the squared speed that just clears it.
const GAP_MARGIN: f32 = 1.35;

/// A car's flights from one station, along the middle path.
pub(super) struct Takeoff<'a> {
    pub circuit: &'a Circuit,
    pub lanes: &'a Lanes,
    pub springs: &'a Springs,
    pub station: usize,
}

impl Takeoff<'_> {
    /// The greatest squared speed, up to `square`, that lands softly, on the path, and no faster
    /// than `limit` allows for the station there.
    pub fn limit(&self, square: f32, limit: impl Fn(usize) -> f32) -> f32 {
        let [before, after] = [-1, 0].map(|by| self.slope(by));
        let is_gap = |by| self.circuit.stations()[self.at(by)].roadway.feature == Feature::Gap;
        if (before - after) / self.circuit.spacing() * square < GRAVITY || is_gap(-1) {
            return square;
        }
        let width = (0..LONGEST).take_while(|&by| is_gap(by)).count() as isize;
        let least = if width > 0 { GAP_MARGIN * self.square_to_reach(width) } else { 0.0 };
        let tries = std::iter::successors(Some(square), |square| Some(square * SLOWER));
        let found =
            tries.take(TRIES).find(|&square| square < least || self.lands_well(square, &limit));
        found.map_or(square, |found| max(found, least))
    }

    fn lands_well(&self, square: f32, limit: impl Fn(usize) -> f32) -> bool {
        let spacing = self.circuit.spacing();
        let (mut highest, mut turned, mut strayed) = (0.0, 0.0, 0.0);
        for by in 1..LONGEST {
            let run = by as f32 * spacing;
            let altitude = self.headroom(by) - GRAVITY * run * run / (2.0 * square);
            turned += self.lanes.nodes[self.at(by)][MIDDLE].curvature * spacing;
            (highest, strayed) = (max(highest, altitude), strayed + turned * spacing);
            if altitude <= 0.0 {
                let sinking =
                    (self.slope(by - 1) - self.slope(-1) + GRAVITY * run / square) * square.sqrt();
                let is_sound = strayed.abs() < STRAYING
                    && square <= limit(self.at(by))
                    && sinking < 1.25 * self.springs.hard_landing;
                return is_sound || highest < self.springs.travel;
            }
        }
        false
    }

    /// The squared speed at which the flight comes down `by` stations on.
    fn square_to_reach(&self, by: isize) -> f32 {
        let run = by as f32 * self.circuit.spacing();
        GRAVITY * run * run / (2.0 * max(self.headroom(by), 0.1))
    }

    /// How far above the road, `by` stations on, the car would be if there were no gravity.
    fn headroom(&self, by: isize) -> f32 {
        self.height(0) + self.slope(-1) * by as f32 * self.circuit.spacing() - self.height(by)
    }

    /// The slope of the road that follows the station `by` on.
    fn slope(&self, by: isize) -> f32 {
        (self.height(by + 1) - self.height(by)) / self.circuit.spacing()
    }

    fn height(&self, by: isize) -> f32 {
        self.circuit.frames()[self.at(by)].height
    }

    fn at(&self, by: isize) -> usize {
        self.circuit.neighbour(self.station, by)
    }
}
