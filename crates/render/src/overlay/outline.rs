//! The shape of a character, from the stroke font or a font file.

use glam::{Vec2, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use crate::stroke_font;

/// The height of a capital in most fonts, in ems.
const CAP_HEIGHT: f32 = 0.72;
/// The straight pieces that stand for one curve.
const PIECES: usize = 5;

/// A character as straight edges, in heights of a capital, with y up from the baseline.
#[derive(Debug, Default)]
pub(super) struct Outline {
    pub edges: Vec<[Vec2; 2]>,
    /// Whether the edges enclose the ink, rather than run along its middle.
    pub encloses: bool,
    /// How far the ink spreads past the edges.
    pub weight: f32,
    pub advance: f32,
}

impl Outline {
    pub fn from_strokes(character: char) -> Option<Self> {
        let glyph = stroke_font::glyph(character)?;
        let (edges, weight) = (glyph.segments(PIECES), stroke_font::HALF_WEIGHT);
        Some(Self { edges, encloses: false, weight, advance: glyph.advance })
    }

    /// A character of a font file, made bolder by `weight`.
    pub fn from_font(file: &[u8], index: u32, character: char, weight: f32) -> Option<Self> {
        let font = FontRef::from_index(file, index).ok()?;
        let glyph = font.charmap().map(character)?;
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let scale = 1.0 / (f32::from(font.metrics(size, location).units_per_em) * CAP_HEIGHT);
        let mut pen = Pen::default();
        font.outline_glyphs().get(glyph)?.draw((size, location), &mut pen).ok()?;
        let place = |point: Vec2| point * scale + vec2(weight / 2.0, 0.0);
        let edges = pen.edges.into_iter().map(|edge| edge.map(place)).collect();
        let advance = font.glyph_metrics(size, location).advance_width(glyph)? * scale + weight;
        Some(Self { edges, encloses: true, weight, advance })
    }
}

#[derive(Default)]
struct Pen {
    edges: Vec<[Vec2; 2]>,
    start: Vec2,
    at: Vec2,
}

impl Pen {
    fn draw_to(&mut self, to: Vec2) {
        self.edges.push([std::mem::replace(&mut self.at, to), to]);
    }

    fn follow(&mut self, curve: impl Fn(f32) -> Vec2) {
        (1..=PIECES).for_each(|piece| self.draw_to(curve(piece as f32 / PIECES as f32)));
    }
}

fn quadratic([a, b, c]: [Vec2; 3], t: f32) -> Vec2 {
    a.lerp(b, t).lerp(b.lerp(c, t), t)
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.at) = (vec2(x, y), vec2(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_to(vec2(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let points = [self.at, vec2(cx, cy), vec2(x, y)];
        self.follow(|t| quadratic(points, t));
    }

    fn curve_to(&mut self, bx: f32, by: f32, cx: f32, cy: f32, x: f32, y: f32) {
        let [a, b, c, d] = [self.at, vec2(bx, by), vec2(cx, cy), vec2(x, y)];
        self.follow(|t| quadratic([a, b, c], t).lerp(quadratic([b, c, d], t), t));
    }

    fn close(&mut self) {
        self.draw_to(self.start);
    }
}
