//! An arena as its maker builds it, which need not be playable yet.

use std::sync::Arc;

use glam::Vec2;
use norimono_sim::SetupError;

use crate::block::Block;
use crate::level::{MAX_COVER, MAX_CRATE_SPOTS, MAX_HEIGHT, MAX_STARTS};
use crate::{Arena, CoverKind, Level, Spot, Terrain, Theme, pyramid};

/// What stands in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// A piece of cover.
    Cover(CoverKind),
    /// A place where tanks arrive.
    Start,
    /// A team's flag. The first is the blue team's.
    Flag,
    /// A place where crates are dropped.
    Crate,
}

impl ItemKind {
    /// How many an arena may have. All kinds of cover count together.
    pub fn most(self) -> usize {
        match self {
            Self::Cover(_) => MAX_COVER,
            Self::Start => MAX_STARTS,
            Self::Flag => 2,
            Self::Crate => MAX_CRATE_SPOTS,
        }
    }

    /// The width, height and length of cover whose design gives none, in centimetres.
    pub fn usual_size(self) -> [i16; 3] {
        match self {
            Self::Cover(CoverKind::Rock) => [500, 400, 600],
            Self::Cover(CoverKind::Tower) => [300, 700, 300],
            Self::Cover(CoverKind::Wall) => [110, 450, 400],
            Self::Cover(CoverKind::Tree) => [90, 800, 90],
            _ => [0; 3],
        }
    }
}

/// One thing in an arena. Only cover has a bearing and a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Where its middle is.
    pub at: Spot,
    /// The bearing of its length, in degrees.
    pub bearing: i16,
    /// Its width, height and length, in centimetres.
    pub size: [i16; 3],
}

impl Item {
    /// One of the usual size at a place, facing north.
    pub fn new(kind: ItemKind, place: Vec2) -> Self {
        Self { kind, at: Spot::nearest(place), bearing: 0, size: kind.usual_size() }
    }
}

/// A look, the ground and a list of things on it.
///
/// Its `Display` is its design, which is a stored format, and [`parse`](Self::parse) reads that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    /// Its look.
    pub theme: Theme,
    /// The height of each of the terrain's [posts](crate::Terrain::posts), in centimetres.
    pub heights: Vec<i16>,
    /// What stands on it. The order within a kind is part of the level.
    pub items: Vec<Item>,
}

impl Blueprint {
    /// The step of the corrections in ground that has been [settled](Self::settle), in centimetres.
    pub const GRAIN: i32 = 20;

    /// Its things of a kind, with all cover as one kind, and their places in the list.
    pub fn all(&self, kind: ItemKind) -> impl Iterator<Item = (usize, &Item)> {
        let family = std::mem::discriminant(&kind);
        self.items
            .iter()
            .enumerate()
            .filter(move |(_, it)| std::mem::discriminant(&it.kind) == family)
    }

    /// Adds a thing, unless it has the most of that kind. Gives its place in the list.
    pub fn add(&mut self, item: Item) -> Option<usize> {
        (self.all(item.kind).count() < item.kind.most()).then(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }

    /// Takes a height in metres for each post, and moves it to where its design is shortest: by up to
    /// half a [grain](Self::GRAIN), or beyond the fence, where nothing drives, by up to 1.5 m.
    /// Ground that is the same in a mirror stays so.
    pub fn settle(&mut self, metres: &[f32]) {
        const SLACK: f32 = 150.0;
        let is_scenery =
            Vec::from_iter(Terrain::posts().map(|post| post.abs().max_element() > Arena::HALF));
        let heights = pyramid::unfold(&mut |post, predicted| {
            let error = metres[post] * 100.0 - predicted as f32;
            let grains = if is_scenery[post] && error.abs() < SLACK {
                0.0
            } else {
                error / Self::GRAIN as f32
            };
            (predicted + grains.round() as i32 * Self::GRAIN)
                .clamp((-MAX_HEIGHT).into(), MAX_HEIGHT.into())
        });
        self.heights = heights.into_iter().map(|height| height as i16).collect();
    }

    /// The height of each post, in metres.
    pub fn metres(&self) -> Vec<f32> {
        self.heights.iter().map(|&height| f32::from(height) / 100.0).collect()
    }

    /// The level that it gives, if the rules can play it at all. It may still have
    /// [flaws](crate::Inspection), which no stored design is refused for.
    pub fn level(&self) -> Result<Level, SetupError> {
        if self.all(ItemKind::Flag).count() == 1 {
            return Err(SetupError::new("an arena has two flags or none"));
        }
        let level = self.unchecked();
        level.check()?;
        Arena::new(Arc::new(level.clone())).check_crowding()?;
        Ok(level)
    }

    /// Its ground and cover, in metres.
    pub fn arena(&self) -> Arena {
        Arena::new(Arc::new(self.unchecked()))
    }

    fn unchecked(&self) -> Level {
        let spots = |kind| Vec::from_iter(self.all(kind).map(|(_, item)| item.at));
        let block = |&Item { kind, at, bearing, size }: &Item| match kind {
            ItemKind::Cover(kind) => Some(Block { kind, at, bearing, size }),
            _ => None,
        };
        Level {
            heights: self.heights.clone(),
            cover: self.items.iter().filter_map(block).collect(),
            starts: spots(ItemKind::Start),
            crate_spots: spots(ItemKind::Crate),
            bases: spots(ItemKind::Flag).try_into().ok(),
            ..Level::bare(self.theme)
        }
    }
}

impl From<&Level> for Blueprint {
    /// The blueprint that gives exactly this level, or of a campaign, its first arena.
    fn from(level: &Level) -> Self {
        let spots = [
            (ItemKind::Flag, level.bases.as_ref().map_or(&[][..], |bases| bases)),
            (ItemKind::Start, &level.starts),
            (ItemKind::Crate, &level.crate_spots),
        ];
        let mut items = Vec::new();
        for (kind, spots) in spots {
            items.extend(spots.iter().map(|&at| Item { at, ..Item::new(kind, Vec2::ZERO) }));
        }
        items.extend(level.cover.iter().map(|&Block { kind, at, bearing, size }| Item {
            kind: ItemKind::Cover(kind),
            at,
            bearing,
            size,
        }));
        Self { theme: level.theme, heights: level.heights.clone(), items }
    }
}
