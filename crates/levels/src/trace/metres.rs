//! Brings a file's points into the game's world: metres east and south of the circuit's middle,
//! each with a height and with widths that can be built.

use glam::{DVec2, Vec2};
use norimono_race::circuit::Waypoint;

use super::{Fix, Trace, Units, quantile};
use crate::error::count;
use crate::{LevelError, Notes};

/// The Earth of GPS (WGS 84): its radius at the equator in metres, and its eccentricity squared.
const EQUATOR_RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_99e-3;

/// The trace's lines of two points or more, without repeated points.
pub(super) fn lines(trace: Trace, notes: &mut Notes) -> Result<Vec<Vec<Waypoint>>, LevelError> {
    let Trace { units, mut fixes, mut starts } = trace;
    // A receiver writes zeros until it has found its satellites.
    let is_real = |fix: &&Fix| units == Units::Metres || fix.place != DVec2::ZERO;
    if units == Units::Metres {
        refuse_degrees(&fixes)?;
    }
    mend_widths(&mut fixes, notes);
    drop_impossible_heights(&mut fixes, notes);

    // Rounding keeps the origin the same when a file repeats a point or a lap.
    let grid = if units == Units::Metres { 1000.0 } else { 0.01 };
    let middle = |axis: usize| quantile(fixes.iter().filter(is_real).map(|f| f.place[axis]), 0.5);
    let origin = (DVec2::new(middle(0), middle(1)) / grid).round() * grid;
    let ground = |place: DVec2| match units {
        Units::Metres => Vec2::new((place.x - origin.x) as f32, (origin.y - place.y) as f32),
        Units::Degrees => project(place, origin),
    };

    starts.push(fixes.len());
    let any_height = fixes.iter().find_map(|fix| fix.height).unwrap_or(0.0);
    let line = |ends: &[usize]| {
        let fixes = &fixes[ends[0]..ends[1]];
        let mut height = fixes.iter().find_map(|fix| fix.height).unwrap_or(any_height);
        let mut line = Vec::from_iter(fixes.iter().filter(is_real).map(|fix| {
            height = fix.height.unwrap_or(height);
            Waypoint { position: ground(fix.place), height, road: fix.road }
        }));
        line.dedup_by_key(|point| point.position);
        line
    };
    Ok(starts.windows(2).map(line).filter(|line| line.len() >= 2).collect())
}

/// A sinusoidal projection about the origin, whose lengths are true over a circuit's few miles.
fn project(place: DVec2, origin: DVec2) -> Vec2 {
    let sine = libm::sin(origin.y.to_radians());
    let flatness = 1.0 - ECCENTRICITY_SQUARED * sine * sine;
    let across = EQUATOR_RADIUS / flatness.sqrt();
    let along = across * (1.0 - ECCENTRICITY_SQUARED) / flatness;
    let degrees_east = (place.x - origin.x + 180.0).rem_euclid(360.0) - 180.0;
    let east = degrees_east.to_radians() * across * libm::cos(place.y.to_radians());
    Vec2::new(east as f32, ((origin.y - place.y).to_radians() * along) as f32)
}

/// Refuses points that are all within a fraction of a metre, as degrees taken for metres are.
fn refuse_degrees(fixes: &[Fix]) -> Result<(), LevelError> {
    let [first, others @ ..] = fixes else { return Ok(()) };
    let reach = others.iter().map(|fix| fix.place.distance(first.place)).fold(0.0, f64::max);
    if reach > 0.0 && reach < 0.5 && first.place.abs().max_element() <= 360.0 {
        return Err(LevelError::new(
            "too short: as metres, the points are all within 1 m; if they are degrees, name their \
             columns latitude and longitude in a header",
        ));
    }
    Ok(())
}

fn mend_widths(fixes: &mut [Fix], notes: &mut Notes) {
    let (narrowest, widest) = Waypoint::WIDTHS.into_inner();
    let (least, most) = (0.5 * narrowest, 0.5 * widest);
    let mut mended = 0;
    for fix in fixes {
        let road = fix.road.map(|half| half.clamp(least, most));
        mended += usize::from(std::mem::replace(&mut fix.road, road) != road);
    }
    if mended > 0 {
        let points = count(mended, "point");
        notes.warn(format!("at {points}, each side of the road was kept to {least} to {most} m"));
    }
}

fn drop_impossible_heights(fixes: &mut [Fix], notes: &mut Notes) {
    let impossible = |fix: &mut Fix| fix.height.take_if(|h| !Waypoint::HEIGHTS.contains(h));
    match fixes.iter_mut().filter_map(impossible).count() {
        0 => {}
        dropped => notes.warn(format!("left out {} that no land has", count(dropped, "height"))),
    }
}
