//! A drawing in three dimensions: its town, and the cars, flags and rocks that are marked in it.

use glam::{Mat4, Quat, Vec2, Vec3};
use norimono_cabinet::editing::Lens;
use norimono_cabinet::horizontal;
use norimono_cabinet::hud::INK;
use norimono_rally::{Access, Cell, Direction, Drawing, FlagKind, Mark, Tile};
use norimono_render::{Anchor, Camera, Color, Layer, Overlay, Quality, Rect, Scene, View};

use super::sheets::Sheets;
use super::tools;
use crate::cars::{Cars, PAINTS, RED};
use crate::course::CourseModels;
use crate::town::Diorama;

/// From further than this many cells, marks grow, so that they can still be told apart.
const LIFE_SIZE_RANGE: f32 = 26.0;
const LARGEST: f32 = 1.4;
/// Where a cell is smaller than this in the overlay's units, its mark gets a badge, if there are few.
const BADGE_BELOW: f32 = 21.0;
const MOST_BADGES: usize = 60;
/// The most marks that get a model. The flat map shows the rest.
const MOST_MODELS: usize = 300;

pub(super) struct Picture {
    town: Diorama,
    sheets: Sheets,
    cars: Cars,
    course: CourseModels,
    /// Each mark, with the way that a car on it faces.
    marks: Vec<(Mark, Cell, Direction)>,
}

impl Picture {
    pub fn new(drawing: &Drawing, access: &[Access], quality: Quality) -> Self {
        let mut picture = Self {
            town: Diorama::new(drawing, quality),
            sheets: Sheets::default(),
            cars: Cars::new(),
            course: CourseModels::new(),
            marks: Vec::new(),
        };
        picture.follow_marks(drawing, access);
        picture
    }

    pub fn quality(&self) -> Quality {
        self.town.quality()
    }

    pub fn follow(&mut self, drawing: &Drawing, access: &[Access], is_under_the_brush: bool) {
        self.town.follow(drawing, is_under_the_brush);
        self.follow_marks(drawing, access);
    }

    fn follow_marks(&mut self, drawing: &Drawing, access: &[Access]) {
        self.sheets.follow(drawing, access, self.town.colors());
        self.marks.clear();
        for (index, tile) in drawing.tiles().iter().enumerate() {
            if let Tile::Marked(mark) = *tile {
                let cell = drawing.cell(index);
                let open = Direction::ALL
                    .into_iter()
                    .find(|&way| drawing.get(cell.toward(way)) != Tile::Wall);
                self.marks.push((mark, cell, open.unwrap_or(Direction::Up)));
            }
        }
    }

    pub fn draw(&mut self, camera: Camera, scene: &mut Scene, time: f32) {
        let view = scene.view(Rect::WHOLE, camera, &self.town.atmosphere());
        self.town.draw(view, time);
        self.sheets.draw(view);
        let size = (camera.eye.distance(camera.target) / LIFE_SIZE_RANGE).clamp(1.0, LARGEST);
        let mut models = 0;
        for &(mark, cell, way) in &self.marks {
            let is_seen = self.town.is_modelled(view, cell.centre())
                && view.sees(horizontal(cell.centre()), 2.0);
            if !is_seen || (models >= MOST_MODELS && mark != Mark::Start) {
                continue;
            }
            models += 1;
            match mark {
                Mark::Flag => self.course.draw_flag(cell, FlagKind::Plain, size, time, view),
                Mark::Rock => self.course.draw_rock(cell, size, view),
                _ => self.draw_car(view, mark, cell, way, size),
            }
        }
    }

    /// The pictures of the marks' tools, over the marks that are too far off to be made out.
    pub fn draw_badges(&self, lens: &Lens, overlay: &mut Overlay) {
        let is_few = self.marks.len() <= MOST_BADGES;
        for &(mark, cell, _) in self.marks.iter().filter(|it| is_few || it.0 == Mark::Start) {
            let place = horizontal(cell.centre());
            if let Some(at) =
                lens.project(place).filter(|_| lens.scale_at(place) * BADGE_BELOW > 1.0)
            {
                let radius = if mark == Mark::Start { 12.0 } else { 9.5 };
                overlay.circle(at, radius + 1.5, Color::WHITE);
                overlay.circle(at, radius, INK);
                let area = Rect::anchored(Anchor::CENTER, at, Vec2::splat(radius * 1.4));
                (tools::for_mark(mark).icon)(overlay, area, Color::WHITE);
            }
        }
    }

    fn draw_car(&self, view: &mut View, mark: Mark, cell: Cell, way: Direction, size: f32) {
        let (model, paint) = match mark {
            Mark::Start => (&self.cars.players[0], PAINTS[0]),
            _ => (&self.cars.tail, RED),
        };
        let place = horizontal(cell.centre());
        let turn = Quat::from_rotation_y(-(way as u8 as f32) * std::f32::consts::FRAC_PI_2);
        let transform = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, place);
        let decals = view.sketch(Layer::Decal);
        decals.disc(place, Vec3::Y, 0.58 * size, 16, [Color::WHITE.alpha(0.7); 2]);
        decals.ring(place, Vec3::Y, [(0.56 * size, paint), (0.66 * size, paint)], 16);
        view.draw(model, transform);
        view.shadow(&self.cars.stand_in, transform, Vec3::ZERO, Vec3::Y);
    }
}
