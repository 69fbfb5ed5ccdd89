//! The five things that stand in the streets.

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction};

/// A kind of thing in the streets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// A frozen junction, over which every car slides straight on.
    Ice,
    /// A street that no car can drive against.
    OneWay,
    /// A railway across the town, with a level crossing at each street.
    Crossing,
    /// A covered street, which hides a blue car and slows a red one.
    Tunnel,
    /// A jump over a block, for blue cars only.
    Ramp,
}

impl Feature {
    /// All five, in the order that they are brought in.
    pub const ALL: [Self; 5] = [Self::Ice, Self::OneWay, Self::Crossing, Self::Tunnel, Self::Ramp];
}

/// One thing in the streets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixture {
    /// What it is.
    pub feature: Feature,
    /// The road that it covers, in the order driven. Ice has its junction first, and a railway
    /// has its crossings.
    pub cells: Vec<Cell>,
    /// The way that a street runs, a ramp throws or the express goes.
    pub way: Direction,
    /// Where a car comes out that has used it: a ramp's landing, for one.
    pub exit: Cell,
    /// The plain cells at its ends, which no other fixture may cover.
    pub(crate) mouths: Vec<Cell>,
}
