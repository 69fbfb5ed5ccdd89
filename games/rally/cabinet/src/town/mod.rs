//! The toy town that a maze is drawn as. It is built a chunk at a time as it comes into view, so
//! it costs the same for any size of maze and goes on for ever outside.

mod buildings;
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

use glam::{IVec2, Mat4, Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::MAX_VIEWERS;
use norimono_rally::{Maze, Scenery};
use norimono_render::{Atmosphere, Layer, Mesh, MeshBuilder, Quality, View};

use self::grid::{CHUNK, chunk_of, points};
use self::plan::Plan;
use self::prop::Mover;
pub(super) use self::prop::{blob, dot, patch};
use self::theme::Theme;
use super::camera::sight_lines;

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

struct Chunk {
    ground: Mesh,
    /// Apart from the ground, so that its overhang doesn't keep the ground from being culled.
    props: Mesh,
    shadows: Mesh,
    movers: Vec<(Mover, Mat4)>,
    /// The number of the last view that it was in.
    last_view: usize,
}

impl Town {
    pub fn new(maze: &Maze, brief: Brief, quality: Quality) -> Self {
        let theme = themes::of(brief.scenery);
        Self {
            plan: Plan::new(maze, &brief.clearings, &theme),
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
                Chunk::new(place, rows, &self.plan, &self.theme, self.quality, self.has_all_sides)
            };
            let chunk = self.chunks.entry(place).or_insert_with(build);
            chunk.last_view = self.views;
            let risen = Mat4::from_scale(Vec3::ONE.with_y(growth((place * CHUNK).as_vec2())));
            view.draw(&chunk.props, risen);
            view.draw(&chunk.ground, Mat4::IDENTITY);
            view.draw(&chunk.shadows, Mat4::IDENTITY).layer(Layer::Shadow);
            for (mover, transform) in &chunk.movers {
                mover.draw(view, risen * *transform, time);
            }
        }
    }

    pub fn draw_weather(&self, view: &mut View, reach: Vec2, time: f32) {
        if let Some(weather) = &self.theme.weather {
            weather.draw(view, reach, time);
        }
    }
}

impl Chunk {
    fn new(
        place: IVec2,
        rows: &Range<i32>,
        plan: &Plan,
        theme: &Theme,
        quality: Quality,
        has_all_sides: bool,
    ) -> Self {
        let [mut ground, mut props, mut shadows] = [(); 3].map(|()| MeshBuilder::new());
        let mut paver =
            ground::Paver { plan, theme, quality, mesh: &mut ground, shadows: &mut shadows };
        for cell in points(place * CHUNK, (place + 1) * CHUNK).filter(|cell| rows.contains(&cell.y))
        {
            paver.pave(cell);
        }
        let mut movers = Vec::new();
        for lot in plan.lots_in(place).filter(|lot| rows.contains(&lot.row())) {
            let plot = &theme.plots[lot.plot];
            for (prop, transform) in lot.furnish(plot, quality) {
                props.with(transform, |mesh| mesh.append(&prop.mesh));
                let sun = theme.atmosphere.sun;
                shadows.with(transform, |mesh| mesh.shadow_of(&prop.caster, sun, |_| plot.level()));
                movers.extend(prop.mover.clone().map(|mover| (mover, transform)));
            }
        }
        if !has_all_sides {
            ground.keep_facing(&sight_lines());
            props.keep_facing(&sight_lines());
        }
        Self {
            ground: ground.build(),
            props: props.build(),
            shadows: shadows.build(),
            movers,
            last_view: 0,
        }
    }
}
