//! A drawing in three dimensions: its town, and the cars, flags and rocks that are marked in it.

use glam::{Mat4, Quat, Vec3};
use norimono_cabinet::horizontal;
use norimono_rally::{Access, Cell, Direction, Drawing, FlagKind, Mark, Tile};
use norimono_render::{Camera, Color, Layer, Quality, Rect, Scene, View};

use super::sheets::Sheets;
use crate::cars::{Cars, PAINTS, RED};
use crate::course::CourseModels;
use crate::town::Diorama;

/// From further than this many cells, marks grow, so that they can still be told apart.
const LIFE_SIZE_RANGE: f32 = 26.0;
const LARGEST: f32 = 1.9;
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
                Mark::Rock => self.course.draw_rock(cell, size.min(1.3), view),
                _ => self.draw_car(view, mark, cell, way, size),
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
