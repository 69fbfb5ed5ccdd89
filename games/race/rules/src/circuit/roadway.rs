//! How the road is built at a station: its banking, its paving and what stands on it.

use norimono_sim::{SetupError, within};
use serde::{Deserialize, Serialize};

/// What the road itself is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paving {
    /// The only one with kerbs.
    #[default]
    Asphalt,
    /// Loose stones on hard earth.
    Gravel,
    /// Packed snow.
    Snow,
    /// Bare ice.
    Ice,
}

/// What a piece of road does besides carrying cars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Feature {
    /// Nothing.
    #[default]
    Plain,
    /// It is a hump. Its heights throw the car; this only marks it.
    Crest,
    /// It rises to a lip.
    Ramp,
    /// It is missing. Its heights run straight from the lip to the landing.
    Gap,
    /// It speeds up a car that crosses it.
    Boost,
}

/// The road from one station to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "RoadwayRow", into = "RoadwayRow")]
#[non_exhaustive]
pub struct Roadway {
    /// How far the ground rises for each metre to the right.
    pub bank_mm: i16,
    /// What it is made of.
    pub paving: Paving,
    /// What it does.
    pub feature: Feature,
    /// Whether it has a roof, which keeps the rain off.
    pub tunnel: bool,
}

impl Roadway {
    /// Whether it is level asphalt in the open.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        within!(self.bank_mm => -750..=750);
        Ok(())
    }
}

type RoadwayRow = (i16, Paving, Feature, bool);

impl From<RoadwayRow> for Roadway {
    fn from((bank_mm, paving, feature, tunnel): RoadwayRow) -> Self {
        Self { bank_mm, paving, feature, tunnel }
    }
}

impl From<Roadway> for RoadwayRow {
    fn from(Roadway { bank_mm, paving, feature, tunnel }: Roadway) -> Self {
        (bank_mm, paving, feature, tunnel)
    }
}
