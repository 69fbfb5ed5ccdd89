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

/// Whether much of a line is smooth bends that are too tight for a car. A sharp corner is over at
/// once, and a receiver's jitter turns both ways.
fn has_tiny_bends(line: &[Waypoint]) -> bool {
    /// In metres: the distance between the places that are compared, and the radius.
    const PACE: f32 = 1.0;
    const TINY: f32 = 6.0;
    /// How many places make a bend, and the share of the line that is in such bends.
    const BEND: usize = 4;
    const MUCH: f32 = 0.08;
    /// The share of the places at which a smooth line may swerve from one side to the other.
    const FEW: f32 = 0.05;
    let places = Waypoint::resample(line, PACE);
    let turns = Vec::from_iter(places.windows(3).map(|at| turn([&at[0], &at[1], &at[2]])));
    let side = |turn: &f32| if turn.abs() * TINY > PACE { turn.signum() } else { 0.0 };
    let runs = turns.chunk_by(|a, b| side(a) == side(b)).filter(|run| side(&run[0]) != 0.0);
    let (bends, kinks): (Vec<_>, _) = runs.map(<[f32]>::len).partition(|&run| run >= BEND);
    let share = |runs: Vec<usize>| runs.iter().sum::<usize>() as f32 / turns.len() as f32;
    share(bends) > MUCH && share(kinks) < FEW
}
