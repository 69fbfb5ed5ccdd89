//! Evens out the road's heights, and raises a bridge with its ramps at each crossing.

use norimono_sim::math::{max, min, smooth_ramp};

use super::crossing::Crossing;
use super::ends::{Ends, near_metres, stations};
use crate::circuit::{CircuitError, Flaw, STATION_SPACING, Waypoint};

/// The steepest that the land may be along the road.
const STEEPEST_LAND: f32 = 0.2;
/// The steepest that land and ramp may be together.
const STEEPEST_ROAD: f32 = 0.35;
/// How far changes of slope are spread each way, in metres.
const ROUNDING: f32 = 30.0;
/// How far a bridge's road is above the one beneath, in metres, and the least that will do.
const CLEARANCE: f32 = 7.0;
const LEAST_CLEARANCE: f32 = 5.5;
/// Metres of ramp for each metre of rise, where there is room: gentle enough to take flat out.
const RAMP_RUN: f32 = 26.0;
/// How often bridges are raised again, since one's ramp may lift the road under another.
const PASSES: usize = 6;

/// Each station's heights, in metres.
pub(super) struct Heights {
    pub(super) road: Vec<f32>,
    /// How far the road is above the land.
    pub(super) lift: Vec<f32>,
}

impl Heights {
    pub(super) fn new(
        line: &[Waypoint],
        ends: Ends,
        crossings: &[Crossing],
    ) -> Result<Self, CircuitError> {
        let given = even_out(line, ends);
        let mut raise = vec![0.0; line.len()];
        for crossing in crossings.iter().cycle().take(PASSES * crossings.len()) {
            let under = crossing.under.stations().map(|index| given[index] + raise[index]);
            let over = crossing.over.stations().map(|index| given[index]);
            let rise = under.fold(f32::MIN, max) + CLEARANCE - over.fold(f32::MAX, min);
            add_hump(&mut raise, crossing, rise);
        }
        let raise = ends.blur(&raise, 4);
        let road = Vec::from_iter(given.iter().zip(&raise).map(|(given, raise)| given + raise));

        // However the upper road came by its height, the land there is the lower road's.
        let mut lift = raise;
        for crossing in crossings {
            let under = crossing.under.stations().map(|index| road[index]).fold(f32::MIN, max);
            let over = crossing.over.stations().map(|index| road[index]).fold(f32::MAX, min);
            if over - under < LEAST_CLEARANCE {
                return Err(no_room_for_ramps(line, crossing.middle));
            }
            add_hump(&mut lift, crossing, over - under);
        }
        let heights = Self { road, lift };
        heights
            .too_steep(ends, STEEPEST_ROAD)
            .map_or(Ok(heights), |station| Err(no_room_for_ramps(line, station)))
    }

    /// The first station from which the road is steeper than `slope`.
    pub(super) fn too_steep(&self, ends: Ends, slope: f32) -> Option<usize> {
        let count = self.road.len();
        let rise = |index: usize| self.road[ends.offset(index, 1, count)] - self.road[index];
        (0..count).find(|&index| rise(index).abs() > slope * STATION_SPACING)
    }
}

/// The line's heights, with cliffs cut and filled in equal parts and every crest rounded.
fn even_out(line: &[Waypoint], ends: Ends) -> Vec<f32> {
    let [cut, filled] = [1.0, -1.0].map(|sign| {
        let heights = Vec::from_iter(line.iter().map(|point| sign * point.height));
        ends.slope_below(&heights, STEEPEST_LAND)
    });
    let heights = Vec::from_iter(cut.iter().zip(filled).map(|(cut, filled)| 0.5 * (cut - filled)));
    let reach = stations(ROUNDING);
    ends.blur(&ends.blur(&heights, reach), reach)
}

/// Lifts a profile to at least `rise` over a crossing, on ramps that end before the lower road.
fn add_hump(profile: &mut [f32], crossing: &Crossing, rise: f32) {
    if rise <= 0.0 {
        return;
    }
    let metres_from_bridge = |index| crossing.over.distance(index) as f32 * STATION_SPACING;
    let room = crossing.under.stations().map(metres_from_bridge).fold(f32::MAX, min);
    let run = max(min(RAMP_RUN * min(rise, CLEARANCE), room), STATION_SPACING);
    for (index, height) in profile.iter_mut().enumerate() {
        *height = max(*height, rise * smooth_ramp(run, 0.0, metres_from_bridge(index)));
    }
}

fn no_room_for_ramps(line: &[Waypoint], station: usize) -> CircuitError {
    let place = near_metres(station);
    let cause = format!("the road crosses itself {place}, with no room for a bridge's ramps");
    CircuitError::of(Flaw::NoRoomForBridge, cause).near(line[station].position)
}
