//! One texture that holds every character seen so far, as its distance to the ink's edge.
//!
//! A distance stays sharp at any size, and a second threshold on it gives an outline for free.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{UVec2, Vec2, uvec2, vec2};

use super::outline::Outline;
use crate::Rect;

/// Texels in the height of a capital.
const RESOLUTION: f32 = 36.0;
/// Distances are kept this far to either side of the edge, in heights of a capital.
pub(super) const SPREAD: f32 = 0.18;
/// Added to the light body font, so that it holds up over a moving picture.
const BODY_WEIGHT: f32 = 0.03;
const FALLBACK_WEIGHT: f32 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Display,
    Body,
}

/// Revisions are unique across atlases, so that a renderer may draw one overlay and then another.
static LAST_REVISION: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glyph {
    /// Its box, in heights of a capital from the pen, with y down.
    pub bounds: Rect,
    /// Its box in the texture, in shares.
    pub place: Rect,
    pub advance: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Atlas {
    /// The rows in use.
    pub texels: Vec<u8>,
    pub revision: u64,
    glyphs: HashMap<(Face, char), Glyph>,
    cursor: UVec2,
    is_full: bool,
    pub lacks_characters: bool,
    fallback: (Vec<u8>, u32),
}

impl Atlas {
    pub const SIZE: UVec2 = uvec2(2048, 1024);

    pub(super) fn with_fallback(file: Vec<u8>, index: u32) -> Self {
        Self { fallback: (file, index), ..Self::default() }
    }

    /// Starts afresh if the last frame filled it.
    pub(super) fn make_room(&mut self) {
        if self.is_full {
            *self = Self { fallback: std::mem::take(&mut self.fallback), ..Self::default() };
        }
    }

    pub(super) fn glyph(&mut self, face: Face, character: char) -> Glyph {
        if let Some(glyph) = self.glyphs.get(&(face, character)) {
            return *glyph;
        }
        let outline = self.outline(face, character);
        self.lacks_characters |= outline.is_none();
        let outline = outline.or_else(|| self.outline(face, '?'));
        let glyph = self.add(&outline.unwrap_or_default());
        self.glyphs.insert((face, character), glyph);
        glyph
    }

    fn outline(&self, face: Face, character: char) -> Option<Outline> {
        let strokes = || Outline::from_strokes(character);
        let body = |character, weight| {
            Outline::from_font(epaint_default_fonts::UBUNTU_LIGHT, 0, character, weight)
        };
        let (built_in, extra) = match face {
            Face::Body => (body(character, BODY_WEIGHT).or_else(strokes), 0.0),
            Face::Display => {
                let capital = character.to_uppercase().next().unwrap_or(character);
                (strokes().or_else(|| body(capital, 2.0 * BODY_WEIGHT)), 2.0 * FALLBACK_WEIGHT)
            }
        };
        let (file, index) = &self.fallback;
        built_in.or_else(|| Outline::from_font(file, *index, character, FALLBACK_WEIGHT + extra))
    }

    fn add(&mut self, outline: &Outline) -> Glyph {
        let blank = Glyph { advance: outline.advance, ..Glyph::default() };
        let points = || outline.edges.as_flattened().iter().map(|point| vec2(point.x, -point.y));
        let (Some(min), Some(max)) = (points().reduce(Vec2::min), points().reduce(Vec2::max))
        else {
            return blank;
        };
        let origin = min - SPREAD - outline.weight;
        let size = ((max + SPREAD + outline.weight - origin) * RESOLUTION).ceil().as_uvec2();
        let Some(corner) = self.allocate(size) else { return blank };
        let rows = self.texels.chunks_mut(Self::SIZE.x as usize).skip(corner.y as usize);
        for (row, distances) in rows.zip(distances(outline, origin, size).chunks(size.x as usize)) {
            for (texel, distance) in row[corner.x as usize..].iter_mut().zip(distances) {
                *texel = (127.5 * (1.0 + distance / SPREAD) + 0.5) as u8;
            }
        }
        self.revision = LAST_REVISION.fetch_add(1, Ordering::Relaxed) + 1;
        let (whole, size) = (Self::SIZE.as_vec2(), size.as_vec2());
        let place = Rect::new(corner.as_vec2() / whole, size / whole);
        Glyph { bounds: Rect::new(origin, size / RESOLUTION), place, ..blank }
    }

    /// Finds room, filling shelves from left to right.
    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        let rows_in_use = self.texels.len() as u32 / Self::SIZE.x;
        if self.cursor.x + size.x > Self::SIZE.x {
            self.cursor = uvec2(0, rows_in_use);
        }
        let corner = self.cursor;
        if (corner + size).cmpge(Self::SIZE + UVec2::X).any() {
            self.is_full = true;
            return None;
        }
        self.cursor.x += size.x + 1;
        self.texels.resize((rows_in_use.max(corner.y + size.y + 1) * Self::SIZE.x) as usize, 0);
        Some(corner)
    }
}

/// Each texel's distance to the edge of the ink, positive inside it.
fn distances(outline: &Outline, origin: Vec2, size: UVec2) -> Vec<f32> {
    let reach = (SPREAD + outline.weight) * RESOLUTION;
    let mut squares = vec![reach * reach; (size.x * size.y) as usize];
    // The edges that cross a row at each texel, counted by direction: their running sum along the
    // row is not zero inside the ink.
    let mut crossings = vec![0_i32; squares.len()];
    for edge in &outline.edges {
        let [from, to] = edge.map(|point| (vec2(point.x, -point.y) - origin) * RESOLUTION - 0.5);
        let along = to - from;
        let per_length = along / along.length_squared().max(1e-9);
        let low = (from.min(to) - reach).as_uvec2();
        let high = (from.max(to) + reach + 1.0).as_uvec2().min(size);
        for y in low.y..high.y {
            for x in low.x..high.x {
                let offset = uvec2(x, y).as_vec2() - from;
                let gap = offset - along * offset.dot(per_length).clamp(0.0, 1.0);
                let square = &mut squares[(y * size.x + x) as usize];
                *square = square.min(gap.length_squared());
            }
            if outline.encloses && (from.y <= y as f32) != (to.y <= y as f32) {
                let x = (from.x + along.x * (y as f32 - from.y) / along.y).ceil() as u32;
                crossings[(y * size.x + x) as usize] += along.y.signum() as i32;
            }
        }
    }
    let mut winding = 0;
    let signed = |(square, crossing): (f32, i32)| {
        winding += crossing;
        square.sqrt() / RESOLUTION * if winding == 0 { -1.0 } else { 1.0 } + outline.weight
    };
    squares.into_iter().zip(crossings).map(signed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_o_is_hollow_and_an_i_is_not_in_both_faces() {
        let mut atlas = Atlas::default();
        for face in [Face::Display, Face::Body] {
            let inked = ['O', 'I'].map(|character| {
                let middle = atlas.glyph(face, character).place.center() * Atlas::SIZE.as_vec2();
                atlas.texels[(middle.y as u32 * Atlas::SIZE.x + middle.x as u32) as usize] > 127
            });
            assert_eq!(inked, [false, true], "{face:?}");
        }
    }

    #[test]
    fn a_full_atlas_starts_afresh_on_the_next_frame() {
        let mut atlas = Atlas::default();
        for character in ('\u{4e00}'..).take(2000) {
            atlas.glyph(Face::Display, character);
        }
        assert!(atlas.is_full && atlas.texels.len() <= Atlas::SIZE.element_product() as usize);
        atlas.make_room();
        assert!(atlas.glyph(Face::Display, 'A').place.size().x > 0.0);
    }
}
