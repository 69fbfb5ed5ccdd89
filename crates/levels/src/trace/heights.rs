//! Makes land of a lap's heights, which are what a receiver measures worst.

use norimono_race::circuit::{Ends, Waypoint};

use super::polyline::{STEP, distance, open_length};
use super::spline;

/// The metres over which heights are evened out. Each is tried until the hills are few enough.
const REACHES: [f64; 3] = [30.0, 60.0, 120.0];
/// How often real land changes between uphill and downhill: in any lap, and in each kilometre.
const MOST_CHANGES: [f32; 2] = [4.0, 3.0];
/// A slope below this is level, and one above that is not believed across the lap's seam.
const LEVEL: f64 = 0.01;
const STEEPEST_SEAM: f32 = 0.12;

/// Spreads over the whole lap any cliff between its last point and its first. A barometer drifts
/// with the weather, and finishes a lap higher or lower than it began.
pub(super) fn undo_drift(lap: &mut [Waypoint]) {
    let [first, .., last] = lap[..] else { return };
    let (rise, most) = (last.height - first.height, STEEPEST_SEAM * distance(&first, &last));
    if rise.abs() <= most {
        return;
    }
    let (slope, mut along) = (rise / (open_length(lap) as f32).max(1.0), 0.0);
    for index in 1..lap.len() {
        along += distance(&lap[index - 1], &lap[index]);
        lap[index].height -= slope * along;
    }
}

/// Smooths the heights of an evenly spaced road, and puts the lowest at zero.
pub(super) fn smooth(road: &mut [Waypoint], ends: Ends) {
    let given = Vec::from_iter(road.iter().map(|point| f64::from(point.height)));
    let most = MOST_CHANGES[0] + MOST_CHANGES[1] * road.len() as f32 * STEP / 1000.0;
    let mut heights = Vec::new();
    for reach in REACHES {
        heights = spline::fit(&given, ends, |_| reach);
        if changes(&heights) as f32 <= most {
            break;
        }
    }
    let lowest = heights.iter().copied().fold(f64::MAX, f64::min);
    road.iter_mut()
        .zip(heights)
        .for_each(|(point, height)| point.height = (height - lowest) as f32);
}

/// How often the land changes between uphill and downhill.
fn changes(heights: &[f64]) -> usize {
    let slopes = heights.windows(2).map(|pair| (pair[1] - pair[0]) / f64::from(STEP));
    let hills = Vec::from_iter(slopes.filter(|slope| slope.abs() > LEVEL));
    hills.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
}
