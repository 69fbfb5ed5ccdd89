//! The toy town that a maze is drawn as. It is built a chunk at a time as it comes into view, so
//! it costs the same for any size of maze and goes on for ever outside.

mod buildings;
mod chunk;
mod diorama;
mod grid;
mod ground;
mod harbour;
mod nature;
mod plan;
mod prop;
mod theme;
mod themes;
mod weather;

use std::collections::HashMap;
use std::ops::Range;

use glam::{IVec2, Vec2, Vec3Swizzles};
use norimono_cabinet::MAX_VIEWERS;
use norimono_rally::{Maze, Scenery};
use norimono_render::{Atmosphere, Quality, View};

use self::chunk::Chunk;
pub(super) use self::diorama::Diorama;
pub(super) use self::grid::points;
use self::grid::{CHUNK, chunk_of};
use self::plan::{Plan, Zoning};
pub(super) use self::prop::{blob, dot, patch};
use self::theme::Theme;

/// How far a chunk's props and shadows may reach past it, in cells.
const OVERHANG: f32 = 2.0;
/// With more chunks than this, those that no viewer sees are dropped.
const MOST_CHUNKS: usize = 300;

/// What a town is to show.
#[derive(Clone, PartialEq)]
pub(super) struct Brief {
    pub scenery: Scenery,
    /// The rows of tiles that it covers.
    pub rows: Range<i32>,
    /// The rows to keep clear.
    pub clearings: Vec<i32>,
    /// Whether the maze is a player's own, which is to look as it did in the editor.
    pub is_own: bool,
}

pub(super) struct Town {
    brief: Brief,
    theme: Theme,
    plan: Plan,
    quality: Quality,
    has_all_sides: bool,
    chunks: HashMap<IVec2, Chunk>,
    /// How many views have been drawn.
    views: usize,
}

impl Town {
    pub fn new(maze: &Maze, brief: Brief, quality: Quality) -> Self {
        let theme = themes::of(brief.scenery);
        let zoning = if brief.is_own { Zoning::ByPlace } else { Zoning::InTurn };
        Self {
            plan: Plan::new(maze.into(), &brief.clearings, &theme, zoning),
            brief,
            theme,
            quality,
            // High quality casts true shadows, from faces that only the sun sees.
            has_all_sides: quality == Quality::High,
            chunks: HashMap::new(),
            views: 0,
        }
    }

    pub fn shows(&self, maze: &Maze, brief: &Brief) -> bool {
        self.brief == *brief && self.plan.agrees(maze, &brief.rows)
    }

    pub fn atmosphere(&self) -> &Atmosphere {
        &self.theme.atmosphere
    }

    /// Builds the sides that the usual camera never sees too, from now on.
    pub fn build_all_sides(&mut self) {
        if !std::mem::replace(&mut self.has_all_sides, true) {
            self.chunks.clear();
        }
    }

    /// Draws all that lies within `reach` cells of the view's target. `growth` gives the share of
    /// their height that the props at a place have risen to.
    pub fn draw(&mut self, view: &mut View, reach: Vec2, time: f32, growth: &dyn Fn(Vec2) -> f32) {
        let centre = view.camera().target.xz();
        let [first, last] = [-1.0, 1.0].map(|way| chunk_of(centre + (reach + OVERHANG) * way));
        self.views += 1;
        if self.chunks.len() > MOST_CHUNKS {
            self.chunks.retain(|_, chunk| self.views - chunk.last_view <= MAX_VIEWERS);
        }
        let rows = &self.brief.rows;
        let is_own =
            |place: &IVec2| place.y * CHUNK < rows.end && (place.y + 1) * CHUNK > rows.start;
        for place in points(first, last + 1).filter(is_own) {
            let build = || {
                let tiles = points(place * CHUNK, (place + 1) * CHUNK)
                    .filter(|cell| rows.contains(&cell.y));
                let lots = self.plan.lots_in(place).filter(|lot| rows.contains(&lot.row()));
                Chunk::new(tiles, lots, &self.plan, &self.theme, self.quality, self.has_all_sides)
            };
            let chunk = self.chunks.entry(place).or_insert_with(build);
            chunk.last_view = self.views;
            chunk.draw(view, growth((place * CHUNK).as_vec2()), time);
        }
    }

    pub fn draw_weather(&self, view: &mut View, reach: Vec2, time: f32) {
        if let Some(weather) = &self.theme.weather {
            weather.draw(view, reach, time);
        }
    }
}
