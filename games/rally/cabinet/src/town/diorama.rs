//! A drawing as a model of its town, on a slab. A change rebuilds only the chunks that it touches.

use std::collections::HashMap;

use glam::{IVec2, Mat4, Vec2, Vec3Swizzles};
use norimono_cabinet::editing::table;
use norimono_cabinet::horizontal;
use norimono_rally::{Drawing, Scenery};
use norimono_render::{Atmosphere, Color, Mesh, Quality, Rect, View};

use super::chunk::Chunk;
use super::grid::{CHUNK, chunk_of, points};
use super::plan::{Plan, Zoning};
use super::theme::Theme;
use super::themes;

/// A town of up to this many chunks is always drawn whole.
const WHOLE: i32 = 220;
/// Of a larger one, the chunks within this many cells of the camera's target are, from this near.
const REACH: f32 = 56.0;
const NEAR: f32 = 80.0;
/// The most chunks of a larger one that are built in a frame, and that are kept out of sight.
const BUILT_AT_ONCE: usize = 24;
const MOST_CHUNKS: usize = 500;

pub(crate) struct Diorama {
    scenery: Scenery,
    theme: Theme,
    plan: Plan,
    /// A drawing that waits to be planned until some of it is seen, and whether it is under the brush.
    pending: Option<(Drawing, bool)>,
    quality: Quality,
    slab: Mesh,
    chunks: HashMap<IVec2, Chunk>,
    views: usize,
}

impl Diorama {
    /// The cells of country round the maze.
    pub const MARGIN: i32 = 3;

    pub fn new(drawing: &Drawing, quality: Quality) -> Self {
        let theme = themes::of(drawing.scenery);
        let plan = Plan::new(drawing.clone(), &[], &theme, Zoning::ByPlace);
        let slab = slab(bounds(&plan), &theme);
        Self {
            scenery: drawing.scenery,
            theme,
            plan,
            pending: None,
            quality,
            slab,
            chunks: HashMap::new(),
            views: 0,
        }
    }

    /// Shows another drawing. While `is_under_the_brush`, blocks keep the plots that they have.
    pub fn follow(&mut self, drawing: &Drawing, is_under_the_brush: bool) {
        let size = IVec2::new(drawing.width() as i32, drawing.height() as i32);
        if (drawing.scenery, size) != (self.scenery, self.plan.size()) {
            *self = Self::new(drawing, self.quality);
            return;
        }
        self.pending = Some((drawing.clone(), is_under_the_brush));
    }

    fn replan(&mut self) {
        let Some((drawing, is_under_the_brush)) = self.pending.take() else { return };
        let zoning = if is_under_the_brush { Zoning::Like(&self.plan) } else { Zoning::ByPlace };
        let plan = Plan::new(drawing, &[], &self.theme, zoning);
        self.chunks.retain(|&place, _| self.plan.matches(&plan, place));
        self.plan = plan;
    }

    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub fn atmosphere(&self) -> Atmosphere {
        let mut atmosphere = self.theme.atmosphere;
        atmosphere.haze = table::COLOR;
        atmosphere
    }

    /// The colours of its roads and its country, for a map.
    pub fn colors(&self) -> [Color; 2] {
        [self.theme.road, self.theme.plots[0].ground.color(IVec2::ZERO)]
    }

    /// Whether a view is near enough to be shown houses and hedges at a place.
    pub fn is_modelled(&self, view: &View, place: Vec2) -> bool {
        let camera = view.camera();
        self.is_small()
            || (camera.eye.distance(camera.target) < NEAR
                && camera.target.xz().distance(place) < REACH)
    }

    fn is_small(&self) -> bool {
        ((self.plan.size() + 2 * Self::MARGIN) / CHUNK + 1).element_product() <= WHOLE
    }

    /// Draws the slab and what [is modelled](Self::is_modelled). The slab has no top.
    pub fn draw(&mut self, view: &mut View, time: f32) {
        view.draw(&self.slab, Mat4::IDENTITY);
        self.views += 1;
        if self.chunks.len() > MOST_CHUNKS {
            self.chunks.retain(|_, chunk| chunk.last_view + 1 == self.views);
        }
        let bounds = bounds(&self.plan);
        let mut allowance = if self.is_small() { usize::MAX } else { BUILT_AT_ONCE };
        for place in points(chunk_of(bounds.min), chunk_of(bounds.max) + 1) {
            let middle = (place.as_vec2() + 0.5) * CHUNK as f32;
            if !self.is_modelled(view, middle) || !view.sees(horizontal(middle), CHUNK as f32) {
                continue;
            }
            self.replan();
            if !self.chunks.contains_key(&place) && allowance > 0 {
                allowance -= 1;
                let first = (place * CHUNK).max(bounds.min.as_ivec2());
                let tiles = points(first, ((place + 1) * CHUNK).min(bounds.max.as_ivec2()));
                let lots = self.plan.lots_in(place).filter_map(|lot| lot.within(bounds.inset(0.5)));
                let chunk = Chunk::new(tiles, lots, &self.plan, &self.theme, self.quality, true);
                self.chunks.insert(place, chunk);
            }
            if let Some(chunk) = self.chunks.get_mut(&place) {
                chunk.last_view = self.views;
                chunk.draw(view, 1.0, time);
            }
        }
    }
}

/// The ground that the slab covers.
fn bounds(plan: &Plan) -> Rect {
    Rect::new(Vec2::ZERO, (plan.size() - 1).as_vec2()).inset(-Diorama::MARGIN as f32)
}

fn slab(bounds: Rect, theme: &Theme) -> Mesh {
    let country = &theme.plots[0];
    let rim = bounds.corners().map(|corner| horizontal(corner).with_y(country.level()));
    table::slab(&rim, -1.2 - bounds.size().max_element() / 60.0, country.ground.color(IVec2::ZERO))
}
