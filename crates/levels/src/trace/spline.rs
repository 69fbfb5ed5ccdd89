//! A smoothing spline along a road: the shape that a springy strip takes when it is tied to evenly
//! spaced values by rubber bands (Whittaker's smoother). It takes time in proportion to the road.

use std::ops::{Add, Mul};

use norimono_race::circuit::Ends;

use super::polyline::STEP;

/// How many values from the lap's other end are added at each end, so that the strip has no seam.
const OVERLAP: usize = 300;

/// The smoothed values. `reach` gives, for each, the metres over which the strip evens them out.
pub(super) fn fit<T>(values: &[T], ends: Ends, reach: impl Fn(usize) -> f64) -> Vec<T>
where
    T: Copy + Add<Output = T> + Mul<f64, Output = T>,
{
    let overlap = if ends == Ends::Joined { OVERLAP } else { 0 };
    let count = values.len();
    let rows = count + 2 * overlap;
    let source = |row: usize| (row + overlap * count - overlap) % count;

    // Each row holds the matrix's diagonal and the two entries to its right.
    let mut bands = vec![[1.0, 0.0, 0.0]; rows];
    for middle in 1..rows - 1 {
        const BEND: [f64; 3] = [1.0, -2.0, 1.0];
        let steps = reach(source(middle)) / f64::from(STEP);
        let stiffness = steps * steps * steps * steps;
        for (row, band) in bands[middle - 1..=middle + 1].iter_mut().enumerate() {
            for (entry, bend) in band.iter_mut().zip(&BEND[row..]) {
                *entry += stiffness * BEND[row] * bend;
            }
        }
    }

    // Gaussian elimination, down and then back up.
    let mut sums = Vec::from_iter((0..rows).map(|row| values[source(row)]));
    for row in 0..rows {
        let band = bands[row];
        for below in (1..=2).filter(|below| row + below < rows) {
            let factor = band[below] / band[0];
            for (entry, above) in bands[row + below].iter_mut().zip(&band[below..]) {
                *entry -= factor * above;
            }
            sums[row + below] = sums[row + below] + sums[row] * -factor;
        }
    }
    for row in (0..rows).rev() {
        let known = sums[row + 1..].iter().zip(&bands[row][1..]);
        let rest = known.fold(sums[row], |sum, (&value, &entry)| sum + value * -entry);
        sums[row] = rest * (1.0 / bands[row][0]);
    }
    sums[overlap..overlap + count].to_vec()
}
