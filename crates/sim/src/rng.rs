//! Random numbers that are the same everywhere.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A small seeded generator. A game keeps one in its state; effects and bots have their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// A generator for `seed`. Different streams of one seed are unrelated.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Players pick seeds like 1, 2, 3, and PCG's first outputs for close seeds are alike.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let spread = (seed ^ stream.rotate_left(32)).wrapping_mul(GOLDEN_RATIO);
        Self(Pcg32::new(spread ^ (spread >> 29), stream))
    }

    /// A whole number from 0 up to, but not including, `bound`; 0 if that is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number between `low` and `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// An angle in radians, in any direction.
    pub fn angle(&mut self) -> f32 {
        self.unit() * std::f32::consts::TAU
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of `choices`, if there are any.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_seeds_start_evenly_spread() {
        let mut quarters = [0; 4];
        for seed in 0..4000 {
            quarters[Rng::new(seed, 0).below(4) as usize] += 1;
        }
        assert!(quarters.iter().all(|count| (900..1100).contains(count)), "{quarters:?}");
    }
}
