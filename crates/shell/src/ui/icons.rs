//! Small pictures for buttons, drawn on a grid from -1 to 1 with y down.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use norimono_render::{Color, Overlay, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Back,
    Undo,
    Redo,
    Plus,
    Minus,
    TurnLeft,
    TurnRight,
    Tilt,
    ShowAll,
    Play,
    Pause,
    Link,
    Pencil,
    Die,
    Copy,
    Folder,
}

struct Pen<'a> {
    overlay: &'a mut Overlay,
    centre: Vec2,
    /// Half of the icon's size, negative across for a mirror image.
    scale: Vec2,
    ink: Color,
}

impl Icon {
    /// Draws it in a square.
    pub fn draw(self, overlay: &mut Overlay, area: Rect, ink: Color) {
        let across = if matches!(self, Self::Redo | Self::TurnRight) { -1.0 } else { 1.0 };
        let scale = vec2(across, 1.0) * area.size().min_element() / 2.0;
        let mut pen = Pen { overlay, centre: area.center(), scale, ink };
        match self {
            Self::Back => {
                pen.line(&[(0.9, 0.0), (-0.7, 0.0)]);
                pen.line(&[(-0.05, -0.7), (-0.75, 0.0), (-0.05, 0.7)]);
            }
            Self::Undo | Self::Redo => {
                pen.line(&[(-0.5, -0.35), (0.3, -0.35)]);
                pen.arc((0.3, 0.2), vec2(0.55, 0.55), -PI / 2.0, PI / 2.0);
                pen.line(&[(0.3, 0.75), (-0.3, 0.75)]);
                pen.fill(&[(-1.0, -0.35), (-0.35, -0.9), (-0.35, 0.2)]);
            }
            Self::Plus => {
                pen.line(&[(-0.8, 0.0), (0.8, 0.0)]);
                pen.line(&[(0.0, -0.8), (0.0, 0.8)]);
            }
            Self::Minus => pen.line(&[(-0.8, 0.0), (0.8, 0.0)]),
            Self::TurnLeft | Self::TurnRight => {
                pen.arc((0.0, 0.05), vec2(0.75, 0.75), -0.75 * PI, 0.8 * PI);
                pen.fill(&[(-0.95, -0.05), (-0.9, -0.95), (-0.05, -0.2)]);
            }
            Self::Tilt => {
                pen.outline(&[
                    (0.0, -0.9),
                    (0.85, -0.45),
                    (0.85, 0.45),
                    (0.0, 0.9),
                    (-0.85, 0.45),
                    (-0.85, -0.45),
                ]);
                pen.fill(&[(0.0, -0.9), (0.85, -0.45), (0.0, 0.05), (-0.85, -0.45)]);
                pen.line(&[(0.0, 0.0), (0.0, 0.9)]);
            }
            Self::ShowAll => {
                for (x, y) in [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)] {
                    pen.line(&[(x, 0.3 * y), (x, y), (0.3 * x, y)]);
                }
            }
            Self::Play => pen.fill(&[(-0.65, -0.9), (0.9, 0.0), (-0.65, 0.9)]),
            Self::Pause => {
                for x in [-0.7, 0.2] {
                    pen.fill(&[(x, -0.85), (x + 0.5, -0.85), (x + 0.5, 0.85), (x, 0.85)]);
                }
            }
            Self::Link => {
                pen.line(&[(0.6, -0.65), (-0.6, 0.0), (0.6, 0.65)]);
                [(0.6, -0.65), (-0.6, 0.0), (0.6, 0.65)]
                    .into_iter()
                    .for_each(|at| pen.dot(at, 0.34));
            }
            Self::Pencil => {
                pen.fill(&[(-0.5, 0.1), (0.5, -0.9), (0.9, -0.5), (-0.1, 0.5)]);
                pen.fill(&[(-0.6, 0.2), (-0.2, 0.6), (-0.85, 0.85)]);
            }
            Self::Die => {
                pen.outline(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]);
                let pips = [(-0.42, -0.42), (0.42, -0.42), (0.0, 0.0), (-0.42, 0.42), (0.42, 0.42)];
                pips.into_iter().for_each(|at| pen.dot(at, 0.15));
            }
            Self::Copy => {
                pen.line(&[(-0.85, 0.45), (-0.85, -0.85), (0.45, -0.85)]);
                pen.fill(&[(-0.45, -0.45), (0.9, -0.45), (0.9, 0.9), (-0.45, 0.9)]);
            }
            Self::Folder => {
                pen.fill(&[(-0.95, -0.4), (-0.95, -0.8), (-0.3, -0.8), (0.0, -0.4)]);
                pen.fill(&[(-0.95, -0.5), (0.95, -0.5), (0.95, 0.8), (-0.95, 0.8)]);
            }
        }
    }
}

impl Pen<'_> {
    fn places<'a>(&self, points: &'a [(f32, f32)]) -> impl Iterator<Item = Vec2> + use<'a> {
        let (centre, scale) = (self.centre, self.scale);
        points.iter().map(move |&point| centre + Vec2::from(point) * scale)
    }

    fn width(&self) -> f32 {
        (0.24 * self.scale.y).min(5.0)
    }

    fn line(&mut self, points: &[(f32, f32)]) {
        self.overlay.line(self.places(points), self.width(), self.ink);
    }

    fn outline(&mut self, points: &[(f32, f32)]) {
        self.overlay.outline(self.places(points), self.width(), self.ink);
    }

    fn fill(&mut self, points: &[(f32, f32)]) {
        self.overlay.polygon(self.places(points), self.ink);
    }

    fn dot(&mut self, at: (f32, f32), radius: f32) {
        self.overlay.circle(
            self.centre + Vec2::from(at) * self.scale,
            radius * self.scale.y,
            self.ink,
        );
    }

    fn arc(&mut self, middle: (f32, f32), radii: Vec2, from: f32, to: f32) {
        let steps = (24.0 * (to - from) / TAU).ceil();
        let point = |step: u8| {
            Vec2::from(middle)
                + Vec2::from_angle(from + (to - from) * f32::from(step) / steps) * radii
        };
        self.line(&Vec::from_iter((0..=steps as u8).map(|step| point(step).into())));
    }
}
