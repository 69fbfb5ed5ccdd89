//! The ground as an interpolation pyramid, in which rolling land takes few numbers.
//!
//! Every eighth post each way has a height of its own. The posts halfway between those are predicted
//! from them, then those halfway between again, and so on, and each adds only a correction. The
//! prediction is the cubic through the two known posts on either side (the four-point scheme):
//!
//! ```text
//! (9·(near₁ + near₂) − (far₁ + far₂)) / 16
//! ```
//!
//! On smooth ground most corrections round to 0. It is all integers, and part of the stored format.

use crate::Terrain;

const POSTS: usize = Terrain::POSTS;
const COARSEST: usize = 8;

/// Works out every post from coarse to fine. `height` is given a post's number and its prediction.
pub(crate) fn unfold(height: &mut dyn FnMut(usize, i32) -> i32) -> Vec<i32> {
    let mut heights = vec![0; POSTS * POSTS];
    let lattice = |[west, across]: [usize; 2], [north, down]: [usize; 2]| {
        (north..POSTS)
            .step_by(down)
            .flat_map(move |y| (west..POSTS).step_by(across).map(move |x| (x, y)))
    };
    for (x, y) in lattice([0, COARSEST], [0, COARSEST]) {
        heights[y * POSTS + x] = height(y * POSTS + x, 0);
    }
    for gap in [COARSEST / 2, COARSEST / 4, COARSEST / 8] {
        for (x, y) in lattice([gap, 2 * gap], [0, 2 * gap]) {
            let predicted = cubic(x, gap, |x| heights[y * POSTS + x]);
            heights[y * POSTS + x] = height(y * POSTS + x, predicted);
        }
        for (x, y) in lattice([0, gap], [gap, 2 * gap]) {
            let predicted = cubic(y, gap, |y| heights[y * POSTS + x]);
            heights[y * POSTS + x] = height(y * POSTS + x, predicted);
        }
    }
    heights
}

/// The prediction at a place in a line of posts. Past its ends, the line is its own reflection.
fn cubic(at: usize, gap: usize, line: impl Fn(usize) -> i32) -> i32 {
    const LAST: usize = POSTS - 1;
    let pair = |reach: usize| line(at.abs_diff(reach)) + line(LAST - LAST.abs_diff(at + reach));
    (9 * pair(gap) - pair(3 * gap) + 8).div_euclid(16)
}
