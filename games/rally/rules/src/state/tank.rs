//! A player's fuel tank.

use crate::tuning::Fuel;

/// Microlitres in a litre: fine enough that even the largest maze burns some in each tick.
pub(crate) const LITRE: u32 = 1_000_000;

/// A blue car's fuel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tank {
    /// Microlitres left.
    pub left: u32,
    /// What the driver has been told.
    pub gauge: Gauge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gauge {
    Plenty,
    Low,
    Dry,
}

impl Tank {
    pub fn full(fuel: Fuel) -> Self {
        Self { left: fuel.tank * LITRE, gauge: Gauge::Plenty }
    }

    pub fn draw_litres(&mut self, litres: u32) {
        self.left = self.left.saturating_sub(litres * LITRE);
    }
}
