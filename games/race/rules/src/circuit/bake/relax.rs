//! Makes a centre line fit for a road: opens corners that are too tight to drive, and parts
//! stretches that leave no room for a barrier between them.

use glam::Vec2;
use norimono_sim::math::{cos, lerp, ramp};

use super::carriageways;
use super::crossing::Crossing;
use super::ends::{Ends, near_metres};
use super::grid::Grid;
use crate::circuit::{Circuit, CircuitError, Flaw, STATION_SPACING, Waypoint};

/// The least distance between the centres of two stretches, in metres.
const SEPARATION: f32 = 12.5;
/// The same between the legs of a hairpin, which must leave room for its radius.
const HAIRPIN_SEPARATION: f32 = 2.0 * Waypoint::TIGHTEST_RADIUS;
/// How far apart along the road a hairpin's legs begin and end, in metres.
const HAIRPIN_LEGS: [f32; 2] = [28.0, 70.0];
/// The share of a limit by which the result may miss it, since each round mends only a part.
const TOLERANCE: f32 = 0.05;
/// How many rounds of mending a line gets before it is refused.
const MOST_ROUNDS: usize = 100;

/// The line as evenly spaced stations, moved only where they must be, and its crossings.
pub(super) fn relax(
    line: &[Waypoint],
    ends: Ends,
) -> Result<(Vec<Waypoint>, Vec<Crossing>), CircuitError> {
    let mut line = ends.resample(line);
    if ends == Ends::Joined {
        carriageways::part(&mut line);
    }
    line = ends.resample(&line);
    let mut fault = (0, Vec2::ZERO);
    for _ in 0..MOST_ROUNDS {
        Circuit::check_length(ends.length(&line))?;
        let crossings = Crossing::find(&line, ends)?;
        let pushes = pushes(&line, ends, &crossings)?;
        let crowded = pushes.iter().position(|push| push.length() > TOLERANCE * SEPARATION);
        let is_tight = |bend: &f32| bend.abs() * Waypoint::TIGHTEST_RADIUS > 1.0 + TOLERANCE;
        let tight = ends.curvatures(&line).iter().position(is_tight);
        match crowded.or(tight) {
            Some(station) => fault = (station, line[station].position),
            None => return Ok((line, crossings)),
        }
        for (point, push) in line.iter_mut().zip(ends.blur(&ends.blur(&pushes, 5), 5)) {
            point.position += 0.5 * push;
        }
        open_corners(&mut line, ends);
        // The first pass leaves chords short where it cuts across a sharp point.
        line = ends.resample(&ends.resample(&line));
    }
    Err(runs_along_itself(fault.0, fault.1))
}

/// For each station, the way out of the stretch that crowds it most.
fn pushes(
    line: &[Waypoint],
    ends: Ends,
    crossings: &[Crossing],
) -> Result<Vec<Vec2>, CircuitError> {
    /// More stations than this within reach are a scribble that no pushing will sort out.
    const MOST_NEIGHBOURS: usize = 400;
    let grid = Grid::new(line, HAIRPIN_SEPARATION);
    let push = |(own, here): (usize, &Waypoint)| {
        let (mut deepest, mut push) = (0.0, Vec2::ZERO);
        for (seen, other) in grid.near(here.position).enumerate() {
            if seen > MOST_NEIGHBOURS {
                return Err(runs_along_itself(own, here.position));
            }
            let along = ends.apart(own, other, line.len()) as f32 * STATION_SPACING;
            if along < HAIRPIN_LEGS[0] {
                continue;
            }
            let past_hairpin = ramp(HAIRPIN_LEGS[0], HAIRPIN_LEGS[1], along);
            let away = here.position - line[other].position;
            let depth = lerp(HAIRPIN_SEPARATION, SEPARATION, past_hairpin) - away.length();
            if depth > deepest && !crossings.iter().any(|crossing| crossing.stacks(own, other)) {
                (deepest, push) = (depth, away.normalize_or_zero() * depth);
            }
        }
        Ok(push)
    };
    line.iter().enumerate().map(push).collect()
}

/// Opens tight corners as a stiff rope would: a point that stands too far out from the chord
/// between its neighbours moves in, and they move out. Merely smoothing would shrink a hairpin.
fn open_corners(line: &mut [Waypoint], ends: Ends) {
    /// How many stations away the neighbours are, in each pass. Long chords do most of the work.
    const PASSES: [isize; 12] = [6, 6, 3, 3, 1, 1, 6, 3, 3, 1, 1, 1];
    const RADIUS: f32 = (1.0 + TOLERANCE) * Waypoint::TIGHTEST_RADIUS;
    for reach in PASSES {
        let most_bulge = RADIUS * (1.0 - cos(reach as f32 * STATION_SPACING / RADIUS));
        let mut moves = vec![Vec2::ZERO; line.len()];
        for (index, point) in line.iter().enumerate() {
            let chord = [-reach, reach].map(|by| ends.offset(index, by, line.len()));
            if ends == Ends::Open && chord[1] - chord[0] < 2 * reach as usize {
                continue;
            }
            let bulge = point.position - line[chord[0]].position.midpoint(line[chord[1]].position);
            let excess = bulge - bulge.clamp_length_max(most_bulge);
            moves[index] -= excess / 3.0;
            chord.into_iter().for_each(|end| moves[end] += excess / 6.0);
        }
        for (point, shift) in line.iter_mut().zip(ends.blur(&moves, reach / 2)) {
            point.position += shift;
        }
    }
}

fn runs_along_itself(station: usize, position: Vec2) -> CircuitError {
    let place = near_metres(station);
    let cause = format!("the road runs along itself {place}, with no room for two roads");
    CircuitError::of(Flaw::RunsAlongItself, cause).near(position)
}
