//! Game time, counted in ticks.

/// A count of game steps.
pub type Ticks = u32;

/// Steps in one second of play.
pub const TICKS_PER_SECOND: Ticks = 60;

/// The length of one step, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The longest run: 12 hours.
pub const MAX_TICKS: Ticks = 12 * 3600 * TICKS_PER_SECOND;

/// The number of ticks nearest to a duration in seconds.
pub const fn seconds(duration: f32) -> Ticks {
    (duration * TICKS_PER_SECOND as f32 + 0.5) as Ticks
}

/// A countdown for something that lasts a while: a shot, smoke, a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lifetime {
    left: Ticks,
    total: Ticks,
}

impl Lifetime {
    /// A lifetime that is over after `ticks` calls of [`Lifetime::tick`].
    pub const fn new(ticks: Ticks) -> Self {
        Self { left: ticks, total: ticks }
    }

    /// Lets one tick pass. True on the one tick that ends it.
    pub fn tick(&mut self) -> bool {
        let ends = self.left == 1;
        self.left = self.left.saturating_sub(1);
        ends
    }

    /// Whether no time is left.
    pub const fn is_over(self) -> bool {
        self.left == 0
    }

    /// Ticks still to go.
    pub const fn left(self) -> Ticks {
        self.left
    }

    /// Ticks gone by.
    pub const fn age(self) -> Ticks {
        self.total - self.left
    }

    /// The share that has gone by, from 0 to 1.
    pub fn progress(self) -> f32 {
        if self.is_over() { 1.0 } else { self.age() as f32 / self.total as f32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lifetime_ends_once_on_its_last_tick() {
        let mut lifetime = Lifetime::new(seconds(0.05));
        assert_eq!([(); 4].map(|()| lifetime.tick()), [false, false, true, false]);
        assert_eq!((lifetime.age(), lifetime.progress()), (3, 1.0));
    }
}
