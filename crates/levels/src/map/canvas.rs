//! The few brushes that maps are painted with. Everything is in pixels.

use glam::Vec2;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

/// The longest side of a picture.
const LONGEST_SIDE: u32 = 16_384;

/// `0xRRGGBBAA`.
pub(super) type Colour = u32;

pub(super) const WHITE: Colour = 0xfaf7_eeff;
pub(super) const INK: Colour = 0x1d21_2bff;
pub(super) const RED: Colour = 0xe23b_32ff;
pub(super) const YELLOW: Colour = 0xffd1_3bff;
pub(super) const SHADOW: Colour = 0x0a14_2840;

pub(super) struct Canvas(Pixmap);

impl Canvas {
    pub(super) fn picture(width: u32, height: u32, draw: impl FnOnce(&mut Self)) -> Vec<u8> {
        let fits = width.max(height) <= LONGEST_SIDE;
        let Some(mut canvas) = fits.then(|| Pixmap::new(width, height)).flatten().map(Self) else {
            return Vec::new();
        };
        draw(&mut canvas);
        canvas.0.take()
    }

    pub(super) fn size(&self) -> Vec2 {
        Vec2::new(self.0.width() as f32, self.0.height() as f32)
    }

    pub(super) fn clear(&mut self, colour: Colour) {
        let [red, green, blue, alpha] = colour.to_be_bytes();
        self.0.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    }

    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        self.fill(path(corners), colour);
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    /// Fills rectangles, each given by a corner and a size, as one shape without seams.
    pub(super) fn boxes(&mut self, boxes: impl IntoIterator<Item = [Vec2; 2]>, colour: Colour) {
        let mut builder = PathBuilder::new();
        let rect = |[corner, size]: [Vec2; 2]| Rect::from_xywh(corner.x, corner.y, size.x, size.y);
        boxes.into_iter().filter_map(rect).for_each(|rect| builder.push_rect(rect));
        self.fill(builder.finish(), colour);
    }

    /// A line with round ends and corners.
    pub(super) fn line(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        width: f32,
        colour: Colour,
    ) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path(points) {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// An arrowhead with a dark outline, `size` from its middle to its tip.
    pub(super) fn arrow(&mut self, centre: Vec2, direction: Vec2, size: f32, colour: Colour) {
        let outline = [(1.0, 0.0), (-0.7, 0.75), (-0.3, 0.0), (-0.7, -0.75), (1.0, 0.0)];
        let corners = outline.map(|corner| centre + direction.rotate(corner.into()) * size);
        self.line(corners, 0.3 * size, INK);
        self.polygon(corners, colour);
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn path(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let (mut points, mut builder) = (points.into_iter(), PathBuilder::new());
    let first = points.next()?;
    builder.move_to(first.x, first.y);
    points.for_each(|point| builder.line_to(point.x, point.y));
    builder.finish()
}
