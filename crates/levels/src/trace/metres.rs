//! Brings a file's points into the game's world: metres east and south of the circuit's start,
//! each with a height and with widths that can be built.

use glam::{DVec2, DVec3, Vec2};
use norimono_race::circuit::Waypoint;

use super::join::Piece;
use super::model;
use super::points::{Fix, Trace, Units};
use super::polyline::quantile;
use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;

/// The Earth of GPS (WGS 84): its radius at the equator in metres, and its eccentricity squared.
const EQUATOR_RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_99e-3;
/// How far from the most detailed line another may be, in metres. No flat map is true beyond.
const SAME_MAP: f32 = 500_000.0;

/// The trace's lines of two points or more, without repeated points.
pub(super) fn pieces(trace: Trace, notes: &mut Notes) -> Result<Vec<Piece>, LevelError> {
    let Trace { units, mut fixes, mut starts, one_way } = trace;
    // A receiver writes zeros until it has found its satellites.
    let is_real = |fix: &&Fix| units == Units::Metres || fix.place != DVec2::ZERO;
    match units {
        Units::Metres => {
            refuse_degrees(&fixes)?;
            model::scale_up(&mut fixes, notes);
        }
        Units::Degrees => drop_unknown_heights(&mut fixes),
    }
    mend_widths(&mut fixes, notes);
    drop_impossible_heights(&mut fixes, notes);

    starts.push(fixes.len());
    let pieces = || starts.windows(2).map(|ends| &fixes[ends[0]..ends[1]]);
    let most_detailed = pieces().max_by_key(|piece| piece.len()).unwrap_or_default();
    let origin = origin(most_detailed.iter().filter(is_real).map(|fix| fix.place));
    let projection = AzimuthalProjection::at(origin);
    let ground = |place: DVec2| match units {
        Units::Metres => Vec2::new((place.x - origin.x) as f32, (origin.y - place.y) as f32),
        Units::Degrees => projection.flatten(place),
    };
    if units == Units::Degrees {
        notes.tell(format!("near latitude {:.2}, longitude {:.2}", origin.y, origin.x));
    }

    let any_height = fixes.iter().find_map(|fix| fix.height).unwrap_or(0.0);
    let line = |fixes: &[Fix]| {
        let mut height = fixes.iter().find_map(|fix| fix.height).unwrap_or(any_height);
        let mut line = Vec::from_iter(fixes.iter().filter(is_real).map(|fix| {
            height = fix.height.unwrap_or(height);
            Waypoint { position: ground(fix.place), height, road: fix.road }
        }));
        line.dedup_by_key(|point| point.position);
        line
    };
    let piece = |(fixes, start)| Piece { line: line(fixes), is_one_way: one_way.contains(start) };
    let is_near = |piece: &Piece| piece.line.iter().any(|at| at.position.length() < SAME_MAP);
    let pieces = pieces().zip(&starts).map(piece).filter(|piece| piece.line.len() >= 2);
    let (near, far): (Vec<_>, _) = pieces.partition(is_near);
    if !far.is_empty() {
        notes.warn(format!("left out {} over 500 km away", count(far.len(), "line")));
    }
    Ok(near)
}

/// The middle of a line's first few places, which neither a wild point nor a repeated one moves.
fn origin(places: impl Iterator<Item = DVec2>) -> DVec2 {
    const PLACES: usize = 25;
    let mut firsts = Vec::new();
    for place in places {
        if !firsts.contains(&place) {
            firsts.push(place);
        }
        if firsts.len() == PLACES {
            break;
        }
    }
    DVec2::from([0, 1].map(|axis| quantile(firsts.iter().map(|place| place[axis]), 0.5)))
}

/// The Earth as it is seen from above one place, which is true at the poles and the date line too.
struct AzimuthalProjection {
    origin: DVec3,
    east: DVec3,
    south: DVec3,
}

impl AzimuthalProjection {
    fn at(origin: DVec2) -> Self {
        let (up, east) = (up(origin), up(DVec2::new(origin.x + 90.0, 0.0)));
        Self { origin: on_surface(up), east, south: east.cross(up) }
    }

    /// Keeps a place's bearing and its distance, so that the Earth's far side stays far away.
    fn flatten(&self, place: DVec2) -> Vec2 {
        let way = on_surface(up(place)) - self.origin;
        let bearing = DVec2::new(way.dot(self.east), way.dot(self.south)).normalize_or(DVec2::X);
        (bearing * way.length()).as_vec2()
    }
}

/// The vertical at a longitude and latitude. Z points to the North Pole.
fn up(place: DVec2) -> DVec3 {
    let [round, tilt] = place.to_array().map(|degrees| DVec2::from_angle(degrees.to_radians()));
    (round * tilt.x).extend(tilt.y)
}

/// The point at sea level that has this vertical, in metres from the Earth's centre.
fn on_surface(up: DVec3) -> DVec3 {
    let radius = EQUATOR_RADIUS / (1.0 - ECCENTRICITY_SQUARED * up.z * up.z).sqrt();
    up * radius * DVec3::new(1.0, 1.0, 1.0 - ECCENTRICITY_SQUARED)
}

/// Refuses points that are all within a fraction of a metre, as degrees taken for metres are.
fn refuse_degrees(fixes: &[Fix]) -> Result<(), LevelError> {
    let [first, others @ ..] = fixes else { return Ok(()) };
    let within = |metres| others.iter().all(|fix| fix.place.distance(first.place) <= metres);
    if within(0.5) && !within(0.0) && first.place.abs().max_element() <= 360.0 {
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

/// Well above the sea, a height of exactly zero is one that the receiver didn't know.
fn drop_unknown_heights(fixes: &mut [Fix]) {
    const INLAND: f64 = 20.0;
    let known = fixes.iter().filter_map(|fix| fix.height).filter(|&height| height != 0.0);
    if quantile(known.map(f64::from), 0.1) > INLAND {
        fixes.iter_mut().for_each(|fix| _ = fix.height.take_if(|height| *height == 0.0));
    }
}

fn drop_impossible_heights(fixes: &mut [Fix], notes: &mut Notes) {
    let impossible = |fix: &mut Fix| fix.height.take_if(|h| !Waypoint::HEIGHTS.contains(h));
    match fixes.iter_mut().filter_map(impossible).count() {
        0 => {}
        dropped => notes.warn(format!("left out {} that no land has", count(dropped, "height"))),
    }
}
