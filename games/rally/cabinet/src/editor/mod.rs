//! The maze editor. A press begins a [`Stroke`], which changes the drawing; once a frame the
//! drawing is inspected, and its [`Picture`] follows.

mod canvas;
mod faults;
mod panel;
mod picture;
mod sheets;
mod stroke;
mod tools;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::editing::{Editor, Extent, Fault, Gesture, Lens, Mirror, Page, Panel, Tool};
use norimono_cabinet::hud::{GOLD, INK, grouped};
use norimono_cabinet::{Phrase, horizontal};
use norimono_rally::{Access, Drawing, Inspection, Tile};
use norimono_render::{Camera, Color, Overlay, Quality, Rect, Scene};

use self::canvas::{Paint, cell};
use self::picture::Picture;
use self::stroke::{Brush, Medium, Shape, Stroke};
use self::tools::{TOOLS, USES};
use crate::town::Diorama;

norimono_cabinet::phrases! {
    SUMMARY = "{}×{}, {} cells of road", "{}×{}、道 {}マス";
    SUMMARY_CUT_OFF = "{}×{}, {} cells cut off", "{}×{}、行けない道 {}マス";
    CUT_OFF = "Striped roads are cut off from the start, and become wall in play",
        "しま模様の道はスタートから行けないので、ゲームでは壁になる";
}

pub(crate) struct MazeEditor {
    drawing: Drawing,
    tool: usize,
    brush: Brush,
    stroke: Option<Stroke>,
    /// The cell under the pointer, and the last that was pressed on or dragged to.
    pointed: Option<IVec2>,
    touched: Option<IVec2>,
    /// Whether the drawing has changed since the last update.
    is_stale: bool,
    faults: Vec<Fault>,
    /// The cells of road in play, and those that are cut off.
    roads: usize,
    cut_off: usize,
    picture: Option<Picture>,
    seconds: f32,
}

impl MazeEditor {
    pub fn new(drawing: Drawing) -> Self {
        Self {
            drawing,
            tool: 0,
            brush: Brush { shape: Shape::Free, size: 1, mirror: Mirror::Off },
            stroke: None,
            pointed: None,
            touched: None,
            is_stale: true,
            faults: Vec::new(),
            roads: 0,
            cut_off: 0,
            picture: None,
            seconds: 0.0,
        }
    }

    fn medium(&self) -> Medium {
        USES[self.tool].0
    }

    fn replace(&mut self, drawing: Drawing) {
        (self.drawing, self.stroke, self.is_stale) = (drawing, None, true);
    }
}

impl Editor for MazeEditor {
    fn design(&self) -> String {
        self.drawing.to_string()
    }

    fn restore(&mut self, design: &str) {
        if let Ok(drawing) = Drawing::parse(design) {
            self.replace(drawing);
        }
    }

    fn tools(&self) -> &'static [Tool] {
        &TOOLS
    }

    fn tool(&self) -> usize {
        self.tool
    }

    fn choose_tool(&mut self, tool: usize) {
        self.tool = tool.min(TOOLS.len() - 1);
    }

    fn gesture(&mut self, gesture: Gesture, at: Vec2, lens: &Lens) -> bool {
        let under = lens.on_plane(at, 0.0).xz();
        let inside = under.max(Vec2::ZERO).min((canvas::size(&self.drawing) - 1).as_vec2());
        // A press just beyond the edge is meant for the outermost cells.
        let is_in_reach = under.distance(inside) < 1.5;
        let nearest = match self.medium() {
            Medium::Mark(_) => {
                canvas::kerb(self.stroke.as_ref().map_or(&self.drawing, Stroke::base), inside)
            }
            Medium::Paint(_) => inside.round().as_ivec2(),
        };
        self.pointed = (is_in_reach || self.stroke.is_some()).then_some(nearest);
        match (gesture, &mut self.stroke) {
            (Gesture::Press, _) if is_in_reach => {
                let medium = self.medium();
                self.stroke = Some(Stroke::begin(&mut self.drawing, medium, self.brush, nearest));
                self.is_stale = true;
            }
            (Gesture::Drag, Some(stroke)) => {
                self.is_stale |= stroke.drag(&mut self.drawing, nearest)
            }
            (Gesture::Release, Some(stroke)) => {
                stroke.drag(&mut self.drawing, nearest);
                self.stroke.take().into_iter().for_each(|stroke| stroke.end(&mut self.drawing));
                self.is_stale = true;
            }
            (Gesture::Cancel | Gesture::Press, _) => {
                self.stroke = None;
                return false;
            }
            _ => return false,
        }
        self.touched = Some(nearest);
        true
    }

    fn erase(&mut self) {
        let Some(at) = self.pointed.or(self.touched).filter(|_| self.stroke.is_none()) else {
            return;
        };
        match self.drawing.get(cell(at)) {
            Tile::Marked(mark) => canvas::lift(&mut self.drawing, mark, at, self.brush.mirror),
            _ => canvas::paint(&mut self.drawing, [at; 2], Paint::Road, self.brush.mirror),
        }
        self.is_stale = true;
    }

    fn inspect(&mut self, page: Page, panel: &mut dyn Panel) {
        let changed = match page {
            Page::Tool => panel::tool(panel, &self.drawing, self.medium(), &mut self.brush),
            Page::Level => panel::level(panel, &self.drawing),
        };
        if let Some(drawing) = changed {
            self.replace(drawing);
        }
    }

    fn update(&mut self, seconds: f32, quality: Quality) {
        self.seconds += seconds;
        self.picture.take_if(|picture| picture.quality() != quality);
        if !std::mem::take(&mut self.is_stale) && self.picture.is_some() {
            return;
        }
        let inspection = Inspection::of(&self.drawing);
        self.faults =
            inspection.errors.iter().map(|(error, cell)| faults::of(error, *cell)).collect();
        self.cut_off = inspection.count(Access::CutOff);
        self.roads = inspection.access.len() - inspection.count(Access::Wall) - self.cut_off;
        match &mut self.picture {
            Some(picture) => {
                picture.follow(&self.drawing, &inspection.access, self.stroke.is_some())
            }
            None => self.picture = Some(Picture::new(&self.drawing, &inspection.access, quality)),
        }
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn hint(&self) -> Phrase {
        match self.medium() {
            Medium::Paint(Paint::Wall | Paint::Road) if self.cut_off > 0 => CUT_OFF,
            _ => USES[self.tool].1,
        }
    }

    fn summary(&self, _: bool) -> String {
        let (words, cells) =
            if self.cut_off > 0 { (SUMMARY_CUT_OFF, self.cut_off) } else { (SUMMARY, self.roads) };
        words.with(&[&self.drawing.width(), &self.drawing.height(), &grouped(cells as i64)])
    }

    fn spot(&self) -> Option<Vec3> {
        self.pointed.or(self.touched).map(|at| horizontal(at.as_vec2()))
    }

    fn extent(&self) -> Extent {
        let size = canvas::size(&self.drawing).as_vec2();
        Extent {
            centre: horizontal((size - 1.0) / 2.0),
            size: size + Diorama::MARGIN as f32,
            nearest: 9.0,
            pitch: 1.1,
        }
    }

    fn draw(&mut self, camera: Camera, scene: &mut Scene) {
        if self.picture.is_none() {
            self.update(0.0, scene.quality());
        }
        if let Some(picture) = &mut self.picture {
            picture.draw(camera, scene, self.seconds);
        }
    }

    fn draw_marks(&self, lens: &Lens, overlay: &mut Overlay) {
        let (size, extent) = (canvas::size(&self.drawing), self.extent());
        self.brush
            .mirror
            .draw_axes(lens, overlay, extent.size / 2.0, &|at| extent.centre + horizontal(at));
        self.picture.iter().for_each(|picture| picture.draw_badges(lens, overlay));
        let Some(at) = self.pointed else { return };
        let (patch, mirror) = match self.medium() {
            Medium::Paint(_) => (self.brush.patch(at, at), self.brush.mirror),
            Medium::Mark(mark) => ([at; 2], canvas::mirror_for(mark, self.brush.mirror)),
        };
        for (image, [min, max]) in canvas::patches(patch, size, mirror).enumerate() {
            let area = Rect { min: min.as_vec2(), max: max.as_vec2() }.inset(-0.5);
            let corners =
                || area.corners().into_iter().filter_map(|at| lens.project(horizontal(at)));
            let (color, width) = if image == 0 { (GOLD, 3.0) } else { (Color::WHITE, 2.0) };
            overlay.polygon(corners(), color.alpha(0.22));
            overlay.outline(corners(), width + 2.5, INK.alpha(0.7));
            overlay.outline(corners(), width, color);
        }
    }
}
