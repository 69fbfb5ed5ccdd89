//! An arena as a replay stores it: whole centimetres and degrees.

use norimono_sim::{SetupError, within};
use serde::{Deserialize, Serialize};

use crate::block::{Block, Spot};
use crate::{Mission, Terrain};

pub(crate) const MAX_COVER: usize = 512;
pub(crate) const MAX_STARTS: usize = 64;
pub(crate) const MAX_CRATE_SPOTS: usize = 16;
/// How far the ground may be above or below zero, in centimetres.
pub(crate) const MAX_HEIGHT: i16 = 6000;

/// The ground, the cover, and the places where tanks and crates arrive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub(crate) theme: Theme,
    /// The heights of the terrain's posts, in rows from north to south.
    pub(crate) heights: Vec<i16>,
    pub(crate) cover: Vec<Block>,
    pub(crate) starts: Vec<Spot>,
    pub(crate) crate_spots: Vec<Spot>,
    /// Where each team's flag stands, in an arena that has flags.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) bases: Option<[Spot; 2]>,
    /// A campaign's missions, and the arenas that they use besides this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) missions: Vec<Mission>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) other_arenas: Vec<Level>,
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

impl Level {
    /// A level with nothing in it yet.
    pub(crate) fn bare(theme: Theme) -> Self {
        let (heights, cover, starts, crate_spots, bases, missions, other_arenas) =
            Default::default();
        Self { theme, heights, cover, starts, crate_spots, bases, missions, other_arenas }
    }

    /// Its missions, if it is a campaign's.
    pub fn missions(&self) -> &[Mission] {
        &self.missions
    }

    /// Whether it is one arena and no more, as a player's own level is.
    pub fn is_one_arena(&self) -> bool {
        self.missions.is_empty() && self.other_arenas.is_empty()
    }

    /// Where each team's flag stands, if it has flags.
    pub fn bases(&self) -> Option<[Spot; 2]> {
        self.bases
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let posts = Terrain::POSTS * Terrain::POSTS;
        SetupError::within("the number of heights", self.heights.len(), posts..=posts)?;
        SetupError::within("the amount of cover", self.cover.len(), 0..=MAX_COVER)?;
        SetupError::within("the number of starts", self.starts.len(), 2..=MAX_STARTS)?;
        SetupError::within(
            "the number of crate spots",
            self.crate_spots.len(),
            0..=MAX_CRATE_SPOTS,
        )?;
        for &height in &self.heights {
            within!(height => -MAX_HEIGHT..=MAX_HEIGHT);
        }

        self.cover.iter().try_for_each(Block::check)?;
        let spots = self.starts.iter().chain(&self.crate_spots).chain(self.bases.iter().flatten());
        spots.copied().try_for_each(Spot::check)?;
        SetupError::within("the number of missions", self.missions.len(), 0..=24)?;
        SetupError::within("the number of other arenas", self.other_arenas.len(), 0..=8)?;
        for arena in &self.other_arenas {
            let nested = arena.missions.len() + arena.other_arenas.len();
            SetupError::within("the missions and arenas inside an arena", nested, 0..=0)?;
            arena.check()?;
        }
        self.missions.iter().try_for_each(|mission| mission.check(self.other_arenas.len()))
    }
}
