//! What a look is made of: light, a road, and the kinds of plot between the roads.

use glam::IVec2;
use norimono_render::{Atmosphere, Color};

use super::prop::Prop;
use super::weather::Weather;

/// One look for a maze.
pub(super) struct Theme {
    pub atmosphere: Atmosphere,
    pub road: Color,
    pub paint: Color,
    /// The first is the country round the maze; its blocks take the others in turn.
    pub plots: Vec<Plot>,
    pub weather: Option<Weather>,
}

/// What fills a block.
#[derive(Clone)]
pub(super) struct Plot {
    /// Its border's cross-section, from the road inward.
    pub border: Vec<Strip>,
    pub ground: Ground,
    /// Each of its lots has one of these.
    pub layouts: Vec<Layout>,
}

/// A part of a border, which begins where the one before it ends.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// How far from the road it ends, up to half a cell.
    pub inset: f32,
    /// How high it ends.
    pub height: f32,
    /// Its colour where it begins and where it ends.
    pub colors: [Color; 2],
    /// How lumpy and mottled it is, from 0 to 1.
    pub roughness: f32,
}

/// The pattern of a plot's floor.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    Plain(Color),
    Striped(Color),
    Chequered(Color),
}

/// How a lot is furnished: maybe one feature in its middle, and smaller things on a grid round it.
#[derive(Clone)]
pub(super) struct Layout {
    pub features: Vec<Prop>,
    pub fill: Vec<Prop>,
    /// The pitch of that grid, in cells.
    pub spacing: f32,
    /// The share of its points that are taken. Below 1, things also stray from their points.
    pub density: f32,
}

impl Layout {
    /// One of `features`, with `trim` dotted round it.
    pub fn around(features: &[Prop], trim: &[Prop]) -> Self {
        Self { features: features.into(), ..Self::scatter(trim, 0.5, 0.6) }
    }

    pub fn scatter(fill: &[Prop], spacing: f32, density: f32) -> Self {
        Self { features: Vec::new(), fill: fill.into(), spacing, density }
    }

    pub fn rows(fill: &[Prop], spacing: f32) -> Self {
        Self::scatter(fill, spacing, 1.0)
    }
}

impl Plot {
    /// The height of its floor.
    pub fn level(&self) -> f32 {
        self.border.last().map_or(0.0, |strip| strip.height)
    }

    /// The top of its border, to which a plot too narrow for a floor is filled. Water has none.
    pub fn brim(&self) -> Option<&Strip> {
        self.border.iter().nth_back(1).filter(|_| self.level() >= 0.0)
    }
}

impl Ground {
    pub fn color(self, tile: IVec2) -> Color {
        let (color, parity) = match self {
            Self::Plain(color) => (color, 0),
            Self::Striped(color) => (color, tile.x),
            Self::Chequered(color) => (color, tile.x + tile.y),
        };
        if parity % 2 == 0 { color } else { color.scaled(0.955) }
    }
}

fn strip(inset: f32, height: f32, from: Color, to: Color, roughness: f32) -> Strip {
    Strip { inset, height, colors: [from, to], roughness }
}

/// A rounded, lumpy mound behind a verge: a hedge, or a bank of snow.
pub(super) fn mound(verge: Color, foot: Color, top: Color) -> Vec<Strip> {
    let flank = foot.mix(top, 0.65);
    vec![
        strip(0.06, 0.0, verge, verge, 0.0),
        strip(0.08, 0.18, foot, flank, 0.8),
        strip(0.18, 0.27, flank, top, 1.0),
        strip(0.33, 0.26, top, top, 1.0),
        strip(0.43, 0.0, flank, foot, 0.0),
    ]
}

/// A low wall with a flat coping, behind a kerb.
pub(super) fn wall(kerb: Color, face: Color, coping: Color, roughness: f32) -> Vec<Strip> {
    let foot = face.scaled(0.8);
    vec![
        strip(0.07, 0.0, kerb, kerb, 0.0),
        strip(0.08, 0.2, foot, face, roughness),
        strip(0.26, 0.2, coping, coping, roughness),
        strip(0.27, 0.0, face, foot, 0.0),
    ]
}

/// A raised rim that drops to water, which deepens from a line of foam.
pub(super) fn waterside(rim: Color, side: Color, shallow: Color, deep: Color) -> Vec<Strip> {
    const WATER: f32 = -0.2;
    let foam = shallow.mix(Color::WHITE, 0.6);
    vec![
        strip(0.02, 0.07, side, side, 0.0),
        strip(0.17, 0.07, rim, rim, 0.35),
        strip(0.2, WATER, side, side.scaled(0.7), 0.0),
        strip(0.26, WATER, foam, foam, 0.0),
        strip(0.49, WATER, shallow, deep, 0.0),
    ]
}
