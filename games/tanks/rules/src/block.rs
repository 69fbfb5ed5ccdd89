//! Places and cover as a level stores them: in whole centimetres and degrees.

use std::ops::RangeInclusive;

use glam::Vec2;
use norimono_sim::{SetupError, math, within};
use serde::{Deserialize, Serialize};

/// Metres from the middle to each side of the field, which holds all that a level places.
pub(crate) const FIELD_HALF: f32 = 112.0;

/// The least and the greatest side of a piece of cover, in centimetres.
pub(crate) const SIDES: RangeInclusive<i16> = 20..=1600;

/// What a piece of cover is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CoverKind {
    /// A boulder, which nothing moves.
    Rock,
    /// The corner tower of a ruin, which nothing moves.
    Tower,
    /// A length of wall, which a shell knocks down.
    Wall,
    /// A tree's trunk, which a shell or a tank knocks down.
    Tree,
}

impl CoverKind {
    pub(crate) fn falls_to_shells(self) -> bool {
        matches!(self, Self::Wall | Self::Tree)
    }

    pub(crate) fn stops_tanks(self) -> bool {
        self != Self::Tree
    }
}

/// A place on the map, in centimetres east and south of the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub(crate) i16, pub(crate) i16);

impl Spot {
    /// The spot that is nearest to a place in metres.
    pub fn nearest(place: Vec2) -> Self {
        Self(centimetres(place.x), centimetres(place.y))
    }

    /// The same in metres.
    pub fn place(self) -> Vec2 {
        Vec2::new(f32::from(self.0), f32::from(self.1)) / 100.0
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        let metres = self.place().abs().max_element();
        SetupError::within("a place on the map", metres, 0.0..=FIELD_HALF)
    }
}

/// A box that stands on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Block {
    pub(crate) kind: CoverKind,
    pub(crate) at: Spot,
    /// The bearing of its length, in degrees.
    pub(crate) bearing: i16,
    /// Its width, height and length, in centimetres.
    pub(crate) size: [i16; 3],
}

pub(crate) fn centimetres(metres: f32) -> i16 {
    (metres * 100.0).round() as i16
}

impl Block {
    pub(crate) fn new(kind: CoverKind, place: Vec2, bearing: f32, size: [f32; 3]) -> Self {
        let bearing = math::wrap_angle(bearing).to_degrees().round() as i16;
        Self { kind, at: Spot::nearest(place), bearing, size: size.map(centimetres) }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        within!(self.bearing => -360..=360);
        for size in self.size {
            within!(size => SIDES);
        }
        self.at.check()
    }
}
