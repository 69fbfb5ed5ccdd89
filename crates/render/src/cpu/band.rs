//! Filling one band of rows with triangles.

use std::cell::RefCell;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use glam::UVec2;
use wide::{f32x4, i32x4};

use super::ink::{self, Colors, Ink};
use super::triangle::{BAND_ROWS, Bins, Gradient, Triangle};
use crate::draw_list::Technique;
use crate::overlay::Paint;
use crate::{Color, Overlay};

const RGB: u32 = 0xff_ffff;

/// Rows of pixels and of their nearness, in groups of four.
#[derive(Default)]
pub(super) struct Band {
    index: usize,
    groups_per_row: usize,
    pixels: Vec<i32x4>,
    nearness: Vec<f32x4>,
}

impl Band {
    /// Has `fill` paint band `index` of a picture, and copies it into those `rows`.
    pub fn paint(index: usize, width: usize, rows: &mut [u32], fill: impl Fn(&mut Self)) {
        thread_local!(static BAND: RefCell<Band> = RefCell::default());
        BAND.with_borrow_mut(|band| {
            (band.index, band.groups_per_row) = (index, width.div_ceil(4));
            band.pixels.resize(band.groups_per_row * BAND_ROWS, i32x4::ZERO);
            band.nearness.clear();
            band.nearness.resize(band.pixels.len(), f32x4::ZERO);
            fill(band);
            for (row, groups) in rows.chunks_mut(width).zip(band.pixels.chunks(band.groups_per_row))
            {
                for (pixel, painted) in row.iter_mut().zip(cast_slice::<_, u32>(groups)) {
                    *pixel = painted & RGB;
                }
            }
        });
    }

    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(i32x4::splat((u32::from_be_bytes(color.to_bytes()) >> 8) as i32));
    }

    /// Fills it from a `small` picture, stretched to the `full` size.
    pub fn stretch(&mut self, picture: &[u32], small: UVec2, full: UVec2) {
        let (width, first_row) = (self.groups_per_row * 4, self.index * BAND_ROWS);
        let pixels: &mut [u32] = cast_slice_mut(&mut self.pixels);
        let source_row = |row| (first_row + row) * small.y as usize / full.y as usize;
        // In 65,536ths of a small pixel.
        let step = ((small.x as usize) << 16) / full.x as usize;
        for row in 0..BAND_ROWS.min(full.y as usize - first_row) {
            if row > 0 && source_row(row) == source_row(row - 1) {
                pixels.copy_within((row - 1) * width..row * width, row * width);
                continue;
            }
            let source = &picture[source_row(row) * small.x as usize..];
            for (column, pixel) in pixels[row * width..][..full.x as usize].iter_mut().enumerate() {
                *pixel = source[(column * step + step / 2) >> 16];
            }
        }
    }

    pub fn fill(&mut self, bins: &Bins, overlay: &Overlay) {
        for triangle in bins.in_band(self.index) {
            match triangle.ink {
                Ink::World(Technique::Opaque | Technique::Caster) => {
                    self.fill_with::<true>(triangle, ink::opaque);
                }
                Ink::World(Technique::Sky) => self.fill_with::<false>(triangle, ink::opaque),
                Ink::World(Technique::Veil | Technique::Blended) => {
                    self.fill_with::<false>(triangle, ink::blended);
                }
                Ink::World(Technique::Added) => self.fill_with::<false>(triangle, ink::added),
                Ink::World(Technique::FlatShadow) => self.fill_with::<false>(triangle, ink::shaded),
                Ink::Plain => self.fill_with::<false>(triangle, ink::laid_over),
                Ink::Text { vertex } => {
                    let vertex = &overlay.vertices[vertex as usize];
                    self.fill_textured(triangle, ink::lettering(&overlay.atlas, vertex));
                }
                Ink::Picture { run } => {
                    if let (Paint::Picture(picture), _) = &overlay.runs[run as usize] {
                        self.fill_textured(triangle, ink::picturing(picture));
                    }
                }
            }
        }
    }

    /// Each ink is compiled into a loop of its own, and a quicker one for a flat colour.
    fn fill_with<const HIDES: bool>(
        &mut self,
        triangle: &Triangle,
        ink: impl Fn(Colors, i32x4) -> i32x4,
    ) {
        if triangle.is_flat {
            let colors = triangle.color.start.to_array().map(f32x4::splat);
            self.scan::<HIDES>(triangle, |_, old| ink(colors, old));
        } else {
            self.scan::<HIDES>(triangle, |at, old| {
                let distance = 1.0 / at.value(&triangle.place, 1);
                let channel = |lane| at.value(&triangle.color, lane) * distance;
                ink([channel(0), channel(1), channel(2), channel(3)], old)
            });
        }
    }

    fn fill_textured(
        &mut self,
        triangle: &Triangle,
        texture: impl Fn(Colors, [f32x4; 2]) -> Colors,
    ) {
        self.scan::<false>(triangle, |at, old| {
            let channel = |lane| at.value(&triangle.color, lane);
            let places = [at.value(&triangle.place, 2), at.value(&triangle.place, 3)];
            ink::laid_over(texture([channel(0), channel(1), channel(2), channel(3)], places), old)
        });
    }

    /// Paints the triangle's pixels that nothing nearer hides. If it `HIDES`, it is solid itself.
    #[inline(never)]
    fn scan<const HIDES: bool>(&mut self, triangle: &Triangle, paint: impl Fn(At, i32x4) -> i32x4) {
        let top = (self.index * BAND_ROWS) as i32;
        let (pixels, nearness) = (&mut self.pixels[..], &mut self.nearness[..]);
        for row in triangle.bounds.min.y.max(top)..triangle.bounds.max.y.min(top + BAND_ROWS as i32)
        {
            let span = triangle.span(row);
            if span.is_empty() {
                continue;
            }
            let first = (row - top) as usize * self.groups_per_row;
            let groups = first + span.start as usize / 4..first + (span.end as usize).div_ceil(4);
            let (before, after) = (i32x4::splat(span.start - 1), i32x4::splat(span.end));
            let mut columns = i32x4::from([0, 1, 2, 3]) + (span.start & !3);
            let down = row as f32 - triangle.origin.y;
            for (pixels, nearest) in pixels[groups.clone()].iter_mut().zip(&mut nearness[groups]) {
                let at = At { across: f32x4::from_i32x4(columns) - triangle.origin.x, down };
                let nearness = at.value(&triangle.place, 0);
                let inside: f32x4 = cast(columns.simd_gt(before) & columns.simd_lt(after));
                let shows = inside & nearness.simd_gt(*nearest);
                columns += i32x4::splat(4);
                if shows.any() {
                    *pixels = cast::<_, i32x4>(shows).bitselect(paint(at, *pixels), *pixels);
                    if HIDES {
                        *nearest = shows.bitselect(nearness, *nearest);
                    }
                }
            }
        }
    }
}

/// Where four pixels in a row are, from a triangle's origin.
#[derive(Clone, Copy)]
struct At {
    across: f32x4,
    down: f32,
}

impl At {
    /// One of a gradient's four values, at each pixel.
    #[inline(always)]
    fn value(self, gradient: &Gradient, lane: usize) -> f32x4 {
        let in_row = gradient.start + gradient.down * self.down;
        self.across * gradient.across.to_array()[lane] + in_row.to_array()[lane]
    }
}
