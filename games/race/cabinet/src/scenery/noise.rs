//! Choices that depend only on the place, so that scenery is the same whenever it is built.

use glam::Vec2;
use norimono_sim::Rng;

use norimono_cabinet::noise;
pub use norimono_cabinet::noise::rolling;

/// A generator that belongs to the nearest whole metre.
pub fn dice(place: Vec2) -> Rng {
    const PURPOSE: u64 = 7;
    noise::dice(place.round().as_ivec2(), PURPOSE)
}

/// One of some choices, of which there must be at least one.
pub fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}
