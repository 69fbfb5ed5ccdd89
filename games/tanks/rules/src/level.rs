//! An arena as a replay stores it: whole centimetres and degrees.

use glam::Vec2;
use norimono_sim::{SetupError, within};
use serde::{Deserialize, Serialize};

use crate::Terrain;

pub(crate) const MAX_COVER: usize = 512;
/// Metres from the middle to each side of the field, which holds all that a level places.
pub(crate) const FIELD_HALF: f32 = 112.0;

/// The ground, the cover, and the places where tanks and crates arrive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub(crate) theme: Theme,
    /// The heights of the terrain's posts, in rows from north to south.
    pub(crate) heights: Vec<i16>,
    pub(crate) cover: Vec<Block>,
    pub(crate) starts: Vec<Spot>,
    pub(crate) crate_spots: Vec<Spot>,
}

/// An arena's look. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// Green downs at noon.
    Meadow,
    /// Sand and red rock.
    Desert,
    /// Snow and firs.
    Snow,
    /// Golden heath in the evening.
    Autumn,
}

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
pub(crate) struct Spot(i16, i16);

impl Spot {
    pub(crate) fn nearest(place: Vec2) -> Self {
        Self(centimetres(place.x), centimetres(place.y))
    }

    pub(crate) fn place(self) -> Vec2 {
        Vec2::new(f32::from(self.0), f32::from(self.1)) / 100.0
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

impl Level {
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let posts = Terrain::POSTS * Terrain::POSTS;
        SetupError::within("the number of heights", self.heights.len(), posts..=posts)?;
        SetupError::within("the amount of cover", self.cover.len(), 0..=MAX_COVER)?;
        SetupError::within("the number of starts", self.starts.len(), 2..=64)?;
        SetupError::within("the number of crate spots", self.crate_spots.len(), 0..=16)?;
        for &height in &self.heights {
            within!(height => -6000..=6000);
        }
        for block in &self.cover {
            within!(block.bearing => -360..=360);
            for size in block.size {
                within!(size => 20..=1600);
            }
        }
        let cover = self.cover.iter().map(|block| &block.at);
        for spot in self.starts.iter().chain(&self.crate_spots).chain(cover) {
            for metres in spot.place().to_array() {
                SetupError::within("a place on the map", metres, -FIELD_HALF..=FIELD_HALF)?;
            }
        }
        Ok(())
    }
}
