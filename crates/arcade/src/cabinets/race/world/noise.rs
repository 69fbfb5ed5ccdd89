//! Randomness that depends only on the place, so that scenery is the same whenever it is built.

use glam::{FloatExt, IVec2, Vec2, ivec2};
use norimono_sim::Rng;

/// A generator of a place's own.
pub fn dice(place: Vec2) -> Rng {
    dice_of(place.round().as_ivec2())
}

/// Rolling values from 0 to 1, whose humps are about `size` metres apart.
pub fn rolling(point: Vec2, size: f32) -> f32 {
    let (corner, within) = ((point / size).floor(), (point / size).fract_gl());
    let eased = within * within * (3.0 - 2.0 * within);
    let at = |x, z| dice_of(corner.as_ivec2() + ivec2(x, z)).unit();
    at(0, 0).lerp(at(1, 0), eased.x).lerp(at(0, 1).lerp(at(1, 1), eased.x), eased.y)
}

/// One of some choices, of which there must be at least one.
pub fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn dice_of(square: IVec2) -> Rng {
    Rng::new(u64::from(square.x.cast_unsigned()) << 32 | u64::from(square.y.cast_unsigned()), 7)
}
