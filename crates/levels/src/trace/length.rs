//! Bakes a road at the length of the file's line. Rounding corners shortens a road, so it is
//! enlarged to make up for that.

use norimono_race::circuit::{Circuit, Ends, LAP_LENGTHS, Waypoint};

use super::lap::TracedLap;
use super::polyline::{STEP, turn_at};
use super::{setting, spline};
use crate::LevelError;
use crate::notes::Notes;

/// How far a circuit's length should be from that of the file's line at most, as a share.
const TOLERANCE: f64 = 0.015;
/// How often a road is baked at most. Baking opens tight corners, which shortens it again.
const MOST_BAKES: usize = 4;

pub(super) fn bake_to_length(
    road: &[Waypoint],
    lap: &TracedLap,
    notes: &mut Notes,
) -> Result<Circuit, LevelError> {
    // Jitter lengthens a line, and a true circuit should not be blown up to match much of it.
    let (wanted, slack, most_growth) = match is_jittery(lap, road) {
        false => (lap.length, 0.007, 1.4),
        true if lap.is_whole => (lap.length, 0.012, 1.03 * shrinkage(lap, road)),
        true => (Waypoint::lap_length(road) * shrinkage(lap, road), 0.012, 1.1),
    };
    let (shortest, longest) = LAP_LENGTHS.into_inner();
    let least = (wanted * (1.0 - slack)).max(f64::from(shortest) + 1.0);
    let most = (wanted * (1.0 + slack)).min(f64::from(longest) - 1.0).max(least);
    let rescale = |scale: f64, length: f64| {
        Some(scale * length.clamp(least, most) / length).filter(|&scale| scale <= most_growth)
    };
    let error = |circuit: &Circuit| (f64::from(circuit.length()) / wanted - 1.0).abs();

    let theme = setting::theme(road, Ends::Joined);
    let bake_at = |scale: f64| {
        let place = |point: &Waypoint| (point.position - road[0].position) * scale as f32;
        let scaled = road.iter().map(|point| Waypoint { position: place(point), ..*point });
        Circuit::bake(&Vec::from_iter(scaled), theme).map_err(LevelError::of_circuit)
    };
    let mut scale = rescale(1.0, Waypoint::lap_length(road)).unwrap_or(1.0);
    let mut circuit = bake_at(scale)?;
    for _ in 1..MOST_BAKES {
        let is_off = error(&circuit) > 0.5 * (slack + TOLERANCE);
        let Some(again) = rescale(scale, circuit.length().into()).filter(|_| is_off) else { break };
        let Ok(nearer) = bake_at(again) else { break };
        (scale, circuit) = (again, nearer);
    }
    if lap.is_whole && error(&circuit) > TOLERANCE {
        let (drawn, baked) = (lap.length, circuit.length());
        notes.warn(format!(
            "the file's line zigzags for {drawn:.0} m; smoothed, it is {baked:.0} m"
        ));
    }
    Ok(circuit)
}

/// Whether scatter, and not only the road's shape, makes up a lap's length.
fn is_jittery(lap: &TracedLap, road: &[Waypoint]) -> bool {
    let winding =
        |line: &[Waypoint]| (0..line.len()).map(|at| turn_at(line, at).abs()).sum::<f32>();
    lap.noise > 0.3
        || lap.length > 1.01 * Waypoint::lap_length(&lap.points)
        || winding(&lap.points) > 2.0 * winding(road)
}

/// How many times longer than the road the lap is with only its jitter smoothed away.
fn shrinkage(lap: &TracedLap, road: &[Waypoint]) -> f64 {
    let line = Waypoint::resample(&lap.points, STEP);
    let places = Vec::from_iter(line.iter().map(|point| point.position.as_dvec2()));
    let steady = spline::fit(&places, Ends::Joined, |_| 4.0 + 2.0 * f64::from(lap.noise));
    let legs = steady.iter().zip(steady.iter().cycle().skip(1));
    let length: f64 = legs.map(|(from, to)| from.distance(*to)).sum();
    (length / Waypoint::lap_length(road)).max(1.0)
}
