//! Randomness that depends only on the place, so that scenery is the same whenever it is built.

use glam::{FloatExt, IVec2, Vec2, ivec2};
use norimono_sim::Rng;

/// A generator that belongs to a square of a grid. Different purposes are unrelated.
pub fn dice(square: IVec2, purpose: u64) -> Rng {
    let [x, y] = square.to_array().map(|axis| u64::from(axis.cast_unsigned()));
    Rng::new(x << 32 | y, purpose)
}

/// Smoothly rolling values from 0 to 1, whose humps are about `size` apart.
pub fn rolling(point: Vec2, size: f32) -> f32 {
    const PURPOSE: u64 = 7;
    let (corner, within) = ((point / size).floor(), (point / size).fract_gl());
    let eased = within * within * (3.0 - 2.0 * within);
    let at = |x, y| dice(corner.as_ivec2() + ivec2(x, y), PURPOSE).unit();
    at(0, 0).lerp(at(1, 0), eased.x).lerp(at(0, 1).lerp(at(1, 1), eased.x), eased.y)
}
