//! The ranges that many tunables share.

use std::ops::RangeInclusive;

use norimono_sim::{SetupError, Ticks, seconds};

/// Two of these, and a tick's travel, fit in half of the smallest field. So the shortest way
/// between two things is the only one along which they can touch.
pub(super) const RADIUS: RangeInclusive<f32> = 1.0..=100.0;
pub(super) const SPEED: RangeInclusive<f32> = 0.0..=3000.0;
pub(super) const MASS: RangeInclusive<f32> = 0.01..=1000.0;
pub(super) const FORCE: RangeInclusive<f32> = 0.0..=1e5;
pub(super) const DISTANCE: RangeInclusive<f32> = 0.0..=320.0;
pub(super) const SHARE: RangeInclusive<f32> = 0.0..=1.0;
pub(super) const POINTS: RangeInclusive<u32> = 0..=100_000;
pub(super) const DELAY: RangeInclusive<Ticks> = 0..=seconds(600.0);
pub(super) const DURATION: RangeInclusive<Ticks> = 1..=seconds(600.0);
/// These two bound the number of shots in flight.
pub(super) const RELOAD: RangeInclusive<Ticks> = 3..=seconds(600.0);
pub(super) const SHOT_LIFE: RangeInclusive<Ticks> = 1..=seconds(3.0);

pub(super) type Checked = Result<(), SetupError>;
