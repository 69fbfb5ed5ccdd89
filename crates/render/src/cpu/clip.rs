//! Cutting triangles that reach behind the camera or far outside the picture.

use wide::f32x4;

/// The limits of x, y and nearness, in multiples of the distance. Those of x and y lie outside the
/// picture, as filling trims small overhangs for free. The last lane marks what is behind the eye.
const LOW: [f32; 4] = [-1.2, -1.2, 0.0, 0.0];
const HIGH: [f32; 4] = [1.2, 1.2, 1.0, 1.0];
/// Each of the six limits can add a corner.
const MOST_CORNERS: usize = 9;

/// A corner before the division by distance: x, y, nearness and distance, and then its colour.
pub(super) type Corner = [f32x4; 2];

/// A bit for each limit that a point is beyond.
#[inline]
pub(super) fn limits_passed(point: f32x4) -> u32 {
    let distance = point.to_array()[3];
    let (low, high) = (f32x4::from(LOW) * distance, f32x4::from(HIGH) * distance);
    point.simd_lt(low).to_bitmask() | point.simd_gt(high).to_bitmask() << 4
}

/// Gives the triangles that make up what lies within the limits.
pub(super) fn cut(triangle: [Corner; 3], mut each: impl FnMut([Corner; 3])) {
    let (mut corners, mut count) = ([triangle[0]; MOST_CORNERS], 3);
    corners[..3].copy_from_slice(&triangle);
    for (axis, limits, inward) in
        [2, 0, 1].into_iter().flat_map(|axis| [(axis, HIGH, -1.0), (axis, LOW, 1.0)])
    {
        let margin = |[point, _]: Corner| {
            let point = point.to_array();
            (point[axis] - limits[axis] * point[3]) * inward
        };
        let (whole, sides) = (corners, std::mem::take(&mut count));
        let mut keep = |corner| {
            if count < MOST_CORNERS {
                corners[count] = corner;
                count += 1;
            }
        };
        for side in 0..sides {
            let (from, to) = (whole[side], whole[if side + 1 == sides { 0 } else { side + 1 }]);
            let is_kept = margin(from) >= 0.0;
            if is_kept {
                keep(from);
            }
            if is_kept != (margin(to) >= 0.0) {
                // Always from the inside out, so that both triangles on an edge cut it alike.
                let (inner, outer) = if is_kept { (from, to) } else { (to, from) };
                let share = margin(inner) / (margin(inner) - margin(outer));
                keep([0, 1].map(|part| inner[part] + (outer[part] - inner[part]) * share));
            }
        }
    }
    for last in 2..count {
        each([corners[0], corners[last - 1], corners[last]]);
    }
}
