//! Scales up the centre line of a track for model cars, on which no real car could turn.

use norimono_race::circuit::Waypoint;

use super::points::Fix;
use super::polyline::{open_length, quantile, turn};
use crate::notes::Notes;

/// The longest lap of a model, in metres. A narrow line that is longer is a footpath.
const LONGEST: f64 = 1_000.0;
/// The width of the widest track for models, in metres. Full-size cars race on 3 m.
const WIDEST: f64 = 2.75;
/// The scale of most model racing cars, for a line that gives no widths.
const USUAL_SCALE: f64 = 10.0;
const LARGEST_SCALE: f64 = 45.0;

/// Enlarges points in metres, with their heights and widths, if they are a model's.
pub(super) fn scale_up(fixes: &mut [Fix], notes: &mut Notes) {
    let Some(scale) = scale_of(fixes) else { return };
    let (origin, unknown) = (fixes[0].place, Fix::at(fixes[0].place).road);
    for fix in fixes {
        fix.place = (fix.place - origin) * scale;
        fix.height = fix.height.map(|height| height * scale as f32);
        if fix.road != unknown {
            fix.road = fix.road.map(|half| half * scale as f32);
        }
    }
    notes.warn(format!("the line is a model's, so it was scaled up {scale:.0} times"));
}

fn scale_of(fixes: &[Fix]) -> Option<f64> {
    let first = fixes.first()?;
    let point = |fix: &Fix| {
        let position = (fix.place - first.place).as_vec2();
        Waypoint { position, height: 0.0, road: fix.road }
    };
    let line = Vec::from_iter(fixes.iter().map(point));
    if open_length(&line) > LONGEST {
        return None;
    }
    let width = quantile(fixes.iter().map(|fix| f64::from(fix.road[0] + fix.road[1])), 0.5);
    let usual = f64::from(Waypoint::DEFAULT_WIDTH);
    if width > 0.0 && width < WIDEST {
        return Some((usual / width).round().min(LARGEST_SCALE));
    }
    (width == usual && has_tiny_bends(&line)).then_some(USUAL_SCALE)
}

/// Whether a line has several smooth bends that are too tight for a car. A drawing's corner is over
/// at once, and a receiver's jitter is such kinks all the way.
fn has_tiny_bends(line: &[Waypoint]) -> bool {
    /// In metres: the distance between the places that are compared, and the radius.
    const PACE: f32 = 0.5;
    const TINY: f32 = 5.0;
    /// A bend is at least this many places, and turns this far in radians.
    const PLACES: usize = 3;
    const TURN: f32 = 40.0_f32.to_radians();
    const SEVERAL: usize = 3;
    /// The share of a smooth line's places that may be in kinks.
    const FEW: f32 = 0.02;
    let places = Waypoint::resample(line, PACE);
    let turns = Vec::from_iter(places.windows(3).map(|at| turn([&at[0], &at[1], &at[2]])));
    let side = |turn: &f32| if turn.abs() * TINY > PACE { turn.signum() } else { 0.0 };
    let runs = turns.chunk_by(|a, b| side(a) == side(b)).filter(|run| side(&run[0]) != 0.0);
    let (smooth, kinks): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() >= PLACES);
    let bends = smooth.iter().filter(|run| run.iter().sum::<f32>().abs() > TURN);
    bends.count() >= SEVERAL && (kinks.concat().len() as f32) < FEW * turns.len() as f32
}
