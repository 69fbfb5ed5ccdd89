//! Cuts out where a line doubles back on itself: the knot that a receiver draws while it stands
//! still, and any dead end. A narrow hairpin doubles back too, and stays.

use norimono_race::circuit::Waypoint;

use super::polyline::{distance, open_length, turn};

/// How much doubling back is more than a receiver's jitter, in metres.
pub(super) const NOTABLE_KNOT: f64 = 40.0;

/// The indices of the points that are left.
pub(super) fn untie(line: &[Waypoint]) -> Vec<usize> {
    let cut = cut_doubling(line);
    let from_each = cut.windows(2).flat_map(|pair| {
        let (first, last) = (pair[0], pair[1]);
        first..if is_hairpin(&line[first..=last]) { last } else { first + 1 }
    });
    from_each.chain(cut.last().copied()).collect()
}

/// The kept points without those beside a large knot, which are its loose ends.
pub(super) fn without_loose_ends(line: &[Waypoint], kept: &[usize]) -> Vec<Waypoint> {
    const LOOSE_END: f32 = 15.0;
    let mut is_loose = vec![false; kept.len()];
    for (place, pair) in kept.windows(2).enumerate() {
        let (first, last) = (&line[pair[0]], &line[pair[1]]);
        if open_length(&line[pair[0]..=pair[1]]) - f64::from(distance(first, last)) > NOTABLE_KNOT {
            let knot = first.lerp(last, 0.5);
            let is_near = |place: &usize| distance(&line[kept[*place]], &knot) < LOOSE_END;
            let before = (0..=place).rev().take_while(is_near);
            let after = (place + 1..kept.len()).take_while(is_near);
            before.chain(after).for_each(|place| is_loose[place] = true);
        }
    }
    kept.iter().zip(is_loose).filter(|(_, loose)| !loose).map(|(&index, _)| line[index]).collect()
}

/// Whether a stretch goes out and comes back as a road does: tidily, and beside itself.
fn is_hairpin(stretch: &[Waypoint]) -> bool {
    const FEWEST_POINTS: usize = 6;
    /// The least mean distance between its legs, in metres.
    const LEAST_GAP: f32 = 2.0;
    /// How far it may turn one way, which is less than a curl does.
    const MOST_TURN: f32 = 270.0_f32.to_radians();
    /// How far it may turn both ways: this much, and this much more for each metre.
    const MOST_WINDING: [f32; 2] = [360.0_f32.to_radians(), 2.0_f32.to_radians()];
    if stretch.len() < FEWEST_POINTS {
        return false;
    }
    let length = open_length(stretch) as f32;
    let turns = || stretch.windows(3).map(|three| turn([&three[0], &three[1], &three[2]]));
    let place = |point: &Waypoint| point.position - stretch[0].position;
    let double_area: f32 =
        stretch.windows(2).map(|leg| place(&leg[0]).perp_dot(place(&leg[1]))).sum();
    double_area.abs() > LEAST_GAP * length
        && turns().sum::<f32>().abs() < MOST_TURN
        && turns().map(f32::abs).sum::<f32>() < MOST_WINDING[0] + MOST_WINDING[1] * length
}

/// Drops the points since the line was last here. A dead end goes piece by piece as it is retraced.
fn cut_doubling(line: &[Waypoint]) -> Vec<usize> {
    /// Nearer than this, in metres, two stretches are the same road.
    const SAME_ROAD: f32 = 7.5;
    /// How far back along the line a knot may have begun, in metres and in points.
    const LONGEST_KNOT: f32 = 60.0;
    const MOST_POINTS: usize = 24;
    let mut kept = Vec::new();
    for (index, point) in line.iter().enumerate() {
        let (mut along, mut previous) = (0.0, point);
        let (mut most_waste, mut keep) = (0.0, kept.len());
        for (place, &earlier) in kept.iter().enumerate().rev().take(MOST_POINTS) {
            let earlier: &Waypoint = &line[earlier];
            along += distance(std::mem::replace(&mut previous, earlier), earlier);
            let direct = distance(earlier, point);
            if direct < SAME_ROAD && along - 2.0 * direct > most_waste {
                (most_waste, keep) = (along - 2.0 * direct, place + usize::from(place == 0));
            }
            if along > LONGEST_KNOT && place + 2 <= kept.len() {
                break;
            }
        }
        kept.truncate(keep);
        kept.push(index);
    }
    kept
}
