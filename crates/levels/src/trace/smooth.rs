//! Finds the smoothest road that keeps to a line.
//!
//! No one amount of smoothing suits both a straight and a hairpin. So the spline starts stiff, and
//! is softened again and again wherever it still strays further than the line's noise explains.

use glam::DVec2;
use norimono_race::circuit::{Ends, Waypoint};

use super::polyline::{STEP, turns};
use super::spline;

/// The metres over which the spline evens out the line, at its stiffest and at its softest.
const STIFFEST: f64 = 30.0;
const SOFTEST: f64 = 3.0;
/// What is left of that reach after a round in which the spline strayed, and how many rounds run.
const SOFTENING: f64 = 0.75;
const ROUNDS: usize = 12;
/// How quickly the reach may grow along the road, in metres per metre.
const REACH_SLOPE: f64 = 0.12;
/// How far the road may stray from the line, in metres. Each is tried until the road is steady.
const TOLERANCES: [f64; 4] = [0.45, 1.0, 1.7, 2.6];
/// How much further it may stray for each metre of noise.
const NOISE_TOLERANCE: f64 = 2.0;

/// Smooths an evenly spaced line, whose points scatter by `noise` metres.
pub(super) fn smooth(line: &[Waypoint], ends: Ends, noise: f32) -> Vec<Waypoint> {
    let places = Vec::from_iter(line.iter().map(|point| point.position.as_dvec2()));
    let point =
        |(place, point): (DVec2, &Waypoint)| Waypoint { position: place.as_vec2(), ..*point };
    let mut road = Vec::new();
    for tolerance in TOLERANCES {
        let fitted = fit_within(&places, ends, tolerance, noise.into());
        let points = Vec::from_iter(fitted.into_iter().zip(line).map(point));
        road = ends.resample(&points);
        // A survey may have a true wobble or two. The noisier a line, the less they are believed.
        let kilometres = road.len() as f32 * STEP / 1000.0;
        if wobbles(&road, ends) as f32 <= (1.0 + kilometres) / (1.0 + 8.0 * noise) {
            break;
        }
    }
    road
}

fn fit_within(places: &[DVec2], ends: Ends, tolerance: f64, noise: f64) -> Vec<DVec2> {
    let count = places.len();
    let mut reaches = vec![STIFFEST; count];
    for _ in 0..ROUNDS {
        let road = fit(places, ends, &reaches);
        let sideways = |index: usize| {
            let is_last = ends == Ends::Open && index == count - 1;
            let from = index - usize::from(is_last);
            let heading = road[(from + 1) % count] - road[from];
            heading.normalize_or_zero().perp_dot(places[index] - road[index])
        };
        // Noise averages out over a few points, and a corner that was cut does not.
        let strays =
            spline::fit(&Vec::from_iter((0..count).map(sideways)), ends, |_| 2.0 + 2.0 * noise);
        for (reach, stray) in reaches.iter_mut().zip(strays) {
            if stray.abs() > tolerance + NOISE_TOLERANCE * noise {
                *reach = (*reach * SOFTENING).max(SOFTEST + noise);
            }
        }
        spread_softness(&mut reaches);
    }
    fit(places, ends, &reaches)
}

/// How many bends are short, sharp and lead nowhere, as a receiver's slow drift draws them.
fn wobbles(road: &[Waypoint], ends: Ends) -> usize {
    const LONGEST: f32 = 70.0;
    const WIDEST_RADIUS: f32 = 250.0;
    const MOST_TURN: f32 = 20.0_f32.to_radians();
    let turns = turns(road, ends);
    let is_wobble = |bend: &&[f32]| {
        bend.len() as f32 * STEP < LONGEST
            && bend.iter().any(|turn| turn.abs() * WIDEST_RADIUS > STEP)
            && bend.iter().sum::<f32>().abs() < MOST_TURN
    };
    turns.chunk_by(|a, b| a * b > 0.0).filter(is_wobble).count()
}

/// A step in stiffness would be a step in curvature, so the reaches are smoothed first.
fn fit(places: &[DVec2], ends: Ends, reaches: &[f64]) -> Vec<DVec2> {
    let reaches = spline::fit(reaches, ends, |_| 2.0 * SOFTEST);
    spline::fit(places, ends, |index| reaches[index])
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
