//! Replaces each corner of a polygon by an arc.
//!
//! A curve through the points would swing wide on a long straight that ends in a kink. Arcs inside
//! the corners keep straights straight, and turn points taken from a circle into a circle.

use glam::Vec2;
use norimono_race::circuit::{Ends, Waypoint};

use super::polyline::{STEP, around, distance, turns};

/// How far an arc may pass from its corner: these metres, this share of the corner's shorter leg,
/// and never more than the last.
const LEAST_CUT: f32 = 2.5;
const CUT_SHARE: f32 = 0.06;
const DEEPEST_CUT: f32 = 15.0;
/// Sharper corners than this are treated alike, in radians.
const SHARPEST: f32 = 3.0;

/// Evenly spaced points along a polygon with rounded corners.
pub(super) fn round_corners(polygon: &[Waypoint], ends: Ends) -> Vec<Waypoint> {
    let mut corners = polygon.to_vec();
    corners.dedup_by(|point, previous| distance(point, previous) < 0.1);
    corners.pop_if(|last| ends == Ends::Joined && distance(last, &polygon[0]) < 0.1);
    let count = corners.len();
    let turns = Vec::from_iter(turns(&corners, ends).iter().map(|turn| turn.abs().min(SHARPEST)));
    // The tangent of half its turn is the length of leg that a corner needs for each metre of radius.
    let need = |index: usize| libm::tanf(0.5 * turns[index % count]) + 1e-4;

    let mut line = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        let [before, here, after] = around(&corners, index);
        if ends == Ends::Open && (index == 0 || index == count - 1) {
            line.push(*here);
            continue;
        }
        let legs = [distance(before, here), distance(here, after)];
        let share = |other: usize| need(index) / (need(index) + need(other));
        let cut = (LEAST_CUT + CUT_SHARE * legs[0].min(legs[1])).min(DEEPEST_CUT);
        let reach = (legs[0] * share(index + count - 1))
            .min(legs[1] * share(index + 1))
            .min(cut / libm::tanf(0.25 * turn));
        let [entry, exit] = [here.lerp(before, reach / legs[0]), here.lerp(after, reach / legs[1])];
        let pieces = 2 * (reach / STEP).ceil() as usize;
        let shares = (0..=pieces).map(|piece| piece as f32 / pieces.max(1) as f32);
        line.extend(shares.map(|share| arc([&entry, here, &exit], turn, share)));
    }
    if ends == Ends::Joined {
        // The lap began at the first corner, which is now the middle of the first arc.
        let away = |index: &usize| distance(&line[*index], &polygon[0]);
        let start = (1..line.len()).take_while(|index| away(index) < away(&(index - 1))).count();
        line.rotate_left(start);
    }
    ends.resample(&line)
}

/// A point on the circular arc inside a corner, as a rational Bézier curve.
fn arc([entry, corner, exit]: [&Waypoint; 3], turn: f32, share: f32) -> Waypoint {
    let rest = 1.0 - share;
    let weights = [rest * rest, 2.0 * share * rest * libm::cosf(0.5 * turn), share * share];
    let pull = |end: &Waypoint, weight: f32| (end.position - corner.position) * weight;
    let offset: Vec2 = pull(entry, weights[0]) + pull(exit, weights[2]);
    Waypoint {
        position: corner.position + offset / weights.iter().sum::<f32>(),
        ..entry.lerp(corner, share).lerp(&corner.lerp(exit, share), share)
    }
}
