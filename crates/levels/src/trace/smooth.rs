//! Finds the smoothest road that keeps to a line.
//!
//! No one amount of smoothing suits both a straight and a hairpin. So the spline starts stiff, and
//! is softened again and again wherever it still strays further than the line's noise explains.

use glam::DVec2;
use norimono_race::circuit::Waypoint;

use super::{STEP, spline};

/// The metres over which the spline evens out the line, at its stiffest and at its softest.
const STIFFEST: f64 = 30.0;
const SOFTEST: f64 = 3.0;
/// What is left of that reach after a round in which the spline strayed, and how many rounds run.
const SOFTENING: f64 = 0.75;
const ROUNDS: usize = 12;
/// How quickly the reach may grow along the road, in metres per metre.
const REACH_SLOPE: f64 = 0.12;
/// How far the road may stray from an exact line, in metres, and for each metre of noise.
const TOLERANCE: f64 = 0.45;
const NOISE_TOLERANCE: f64 = 1.5;
/// The reach with which heights are smoothed, in metres. GPS is poor at heights.
const HEIGHT_REACH: f64 = 30.0;

/// Smooths an evenly spaced closed line, whose points scatter by `noise` metres.
pub(super) fn smooth(line: &[Waypoint], noise: f32) -> Vec<Waypoint> {
    let (count, noise) = (line.len(), f64::from(noise));
    if count < 3 {
        return line.to_vec();
    }
    let places = Vec::from_iter(line.iter().map(|point| point.position.as_dvec2()));
    let mut reaches = vec![STIFFEST; count];
    for _ in 0..ROUNDS {
        let road = fit(&places, &reaches);
        let sideways = |index: usize| {
            let heading = road[(index + 1) % count] - road[index];
            heading.normalize_or_zero().perp_dot(places[index] - road[index])
        };
        // Noise averages out over a few points, and a corner that was cut does not.
        let strays = spline::fit(&Vec::from_iter((0..count).map(sideways)), |_| 2.0 + 2.0 * noise);
        for (reach, stray) in reaches.iter_mut().zip(strays) {
            if stray.abs() > TOLERANCE + NOISE_TOLERANCE * noise {
                *reach = (*reach * SOFTENING).max(SOFTEST + noise);
            }
        }
        spread_softness(&mut reaches);
    }

    let heights = Vec::from_iter(line.iter().map(|point| f64::from(point.height)));
    let heights = spline::fit(&heights, |_| HEIGHT_REACH);
    let point = |((place, height), point): ((DVec2, f64), &Waypoint)| Waypoint {
        position: place.as_vec2(),
        height: height as f32,
        ..*point
    };
    let road = fit(&places, &reaches).into_iter().zip(heights).zip(line).map(point);
    Waypoint::resample(&Vec::from_iter(road), STEP)
}

/// A step in stiffness would be a step in curvature, so the reaches are smoothed first.
fn fit(places: &[DVec2], reaches: &[f64]) -> Vec<DVec2> {
    let reaches = spline::fit(reaches, |_| 2.0 * SOFTEST);
    spline::fit(places, |index| reaches[index])
}

fn spread_softness(reaches: &mut [f64]) {
    let count = reaches.len();
    let mut previous = STIFFEST;
    // Two laps each way carry it across the start.
    for index in (0..2 * count).chain((0..2 * count).rev()) {
        previous = reaches[index % count].min(previous + REACH_SLOPE * f64::from(STEP));
        reaches[index % count] = previous;
    }
}
