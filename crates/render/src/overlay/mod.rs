//! The flat layer over the scene: HUD and menus.

mod atlas;
mod outline;
mod shapes;
mod text;

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, vec2};

pub(crate) use atlas::Atlas;
pub use text::TextStyle;

use crate::{Color, Rect};

/// At a zoom of 1 the overlay is at least this many units wide and high, whatever the window.
const LEAST_SIZE: Vec2 = vec2(1040.0, 720.0);

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct OverlayVertex {
    /// In clip space.
    pub position: [f32; 2],
    /// The place in the texture; then, for text, the pixels that its whole range of distances
    /// spans, and the pixels of outline.
    pub texture: [f32; 4],
    pub color: Color,
    pub outline: Color,
}

/// What fills a run of triangles.
#[derive(Clone, Debug)]
pub(crate) enum Paint {
    Plain,
    Text,
    Picture(Picture),
}

/// An image to show in the overlay. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) size: UVec2,
    pub(crate) rgba: Arc<[u8]>,
}

impl Picture {
    /// A picture of these rows of red, green, blue and opacity, if they are as many as `size` says.
    pub fn new(size: UVec2, rgba: Vec<u8>) -> Option<Self> {
        let fits = rgba.len() as u64 == u64::from(size.x) * u64::from(size.y) * 4;
        (fits && !rgba.is_empty()).then(|| Self { size, rgba: rgba.into() })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Its pixels, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

/// Text and shapes, drawn in order and always at the window's full sharpness.
///
/// It measures in units that grow with the window: a 16:9 window is 1280 by 720 of them, and no
/// window has fewer than 1040 by 720. Keep it between frames, and it allocates nothing.
#[derive(Debug, Default)]
pub struct Overlay {
    size: Vec2,
    pixels_per_unit: f32,
    opacity: f32,
    pub(crate) vertices: Vec<OverlayVertex>,
    pub(crate) indices: Vec<u32>,
    /// Each paint, with the first index that it applies to.
    pub(crate) runs: Vec<(Paint, u32)>,
    pub(crate) atlas: Atlas,
    formatted: String,
    path: Vec<Vec2>,
    transcript: Option<Vec<(String, Rect)>>,
}

impl Overlay {
    /// An overlay that keeps a [`transcript`](Self::transcript), so that a test can read a screen.
    pub fn transcribing() -> Self {
        Self { transcript: Some(Vec::new()), ..Self::default() }
    }

    /// Each line of text in this frame, with its box in pixels.
    pub fn transcript(&self) -> &[(String, Rect)] {
        self.transcript.as_deref().unwrap_or_default()
    }

    /// Empties it for a frame of `size` pixels.
    pub fn begin(&mut self, size: UVec2) {
        self.size = size.max(UVec2::ONE).as_vec2();
        self.opacity = 1.0;
        self.set_zoom(1.0);
        self.vertices.clear();
        self.indices.clear();
        self.runs.clear();
        self.transcript.iter_mut().for_each(Vec::clear);
        self.atlas.make_room();
    }

    /// Makes all that follows larger, so that the [`bounds`](Self::bounds) shrink.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.pixels_per_unit = (self.size / LEAST_SIZE).min_element() * zoom;
    }

    /// The zoom in force.
    pub fn zoom(&self) -> f32 {
        self.pixels_per_unit / (self.size / LEAST_SIZE).min_element()
    }

    /// Fades all that follows.
    pub fn set_opacity(&mut self, opacity: f32) {
        self.opacity = opacity.clamp(0.0, 1.0);
    }

    /// The whole window, in units.
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size / self.pixels_per_unit)
    }

    /// Where a pixel of the window is, in units.
    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        pixel / self.pixels_per_unit
    }

    /// Whether some text has had a character that no font here has, and got a question mark.
    pub fn lacks_characters(&self) -> bool {
        self.atlas.lacks_characters
    }

    /// Supplies the characters that the built-in faces lack, from face `index` of a font file.
    pub fn set_fallback_font(&mut self, file: Vec<u8>, index: u32) {
        self.atlas = Atlas::with_fallback(file, index);
    }

    /// A picture, stretched over `area`.
    pub fn picture(&mut self, area: Rect, picture: &Picture) {
        self.runs.push((Paint::Picture(picture.clone()), self.indices.len() as u32));
        let first = self.vertices.len() as u32;
        for (corner, place) in area.corners().into_iter().zip(Rect::WHOLE.corners()) {
            self.push_vertex(corner, Color::WHITE).texture = [place.x, place.y, 0.0, 0.0];
        }
        self.push_quad([0, 1, 2, 3].map(|corner| first + corner));
    }

    /// Each paint, and the range of indices that it applies to.
    pub(crate) fn painted(&self) -> impl Iterator<Item = (&Paint, Range<u32>)> {
        let ends = self.runs.iter().skip(1).map(|run| run.1).chain([self.indices.len() as u32]);
        self.runs.iter().zip(ends).map(|((paint, start), end)| (paint, *start..end))
    }

    /// Starts triangles of a paint, and gives the index of their first vertex.
    fn start(&mut self, paint: Paint) -> u32 {
        let kind = std::mem::discriminant;
        if self.runs.last().is_none_or(|(last, _)| kind(last) != kind(&paint)) {
            self.runs.push((paint, self.indices.len() as u32));
        }
        self.vertices.len() as u32
    }

    fn push_vertex(&mut self, point: Vec2, color: Color) -> &mut OverlayVertex {
        let share = point * self.pixels_per_unit / self.size;
        let position = [share.x * 2.0 - 1.0, 1.0 - share.y * 2.0];
        self.vertices.push_mut(OverlayVertex {
            position,
            color: color.alpha(self.opacity),
            ..OverlayVertex::default()
        })
    }

    fn push_quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }
}
