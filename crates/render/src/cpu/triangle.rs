//! Triangles on the screen, made ready to fill and sorted into bands of rows.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};
use wide::f32x4;

use super::ink::Ink;
use super::light::UNITS;

pub(super) const BAND_ROWS: usize = 24;
pub(super) const LARGEST_SIDE: u32 = 16_384;
/// Corners lie within this many pixels of the origin, so that no sum here overflows.
pub(super) const REACH: f32 = 20_000.0;
/// Corners snap to 256ths of a pixel. With whole numbers, neighbours agree on every pixel of the
/// edge that they share.
const FINE_BITS: u32 = 8;
const FINE: f32 = (1 << FINE_BITS) as f32;
const SLOPE_BITS: u32 = 16;

/// Snaps the first two lanes, which are in pixels. Pixels' centres land on whole pixels.
#[inline]
pub(super) fn snap(pixels: f32x4) -> IVec2 {
    let held = pixels.fast_max(f32x4::splat(-REACH)).fast_min(f32x4::splat(REACH));
    let [x, y, ..] = ((held - 0.5) * FINE).fast_round_int().to_array();
    IVec2::new(x, y)
}

/// The first pixel's centre at or after a snapped coordinate.
#[inline]
fn next_pixel(fine: i32) -> i32 {
    (fine + (1 << FINE_BITS) - 1) >> FINE_BITS
}

/// Twice a triangle's area, and negative if its corners run anticlockwise.
#[inline]
pub(super) fn area([a, b, c]: [IVec2; 3]) -> i64 {
    let (first, second) = (b - a, c - a);
    i64::from(first.x) * i64::from(second.y) - i64::from(first.y) * i64::from(second.x)
}

/// What varies evenly across a triangle on the screen.
#[derive(Clone, Copy)]
pub(super) struct Shade {
    /// Red, green and blue up to 255, and opacity up to 1.
    pub color: f32x4,
    /// Nearness, from 0 at the far limit to 1; weight, which is the reciprocal of the distance;
    /// and the place in a texture.
    pub place: f32x4,
}

/// Four values at a triangle's top corner, and how they change from pixel to pixel.
#[derive(Clone, Copy)]
pub(super) struct Gradient {
    pub start: f32x4,
    pub across: f32x4,
    pub down: f32x4,
}

/// The first column right of an edge, row by row.
#[derive(Clone, Copy)]
struct Edge {
    at_row_zero: i64,
    per_row: i64,
}

impl Edge {
    const BITS: u32 = FINE_BITS + SLOPE_BITS;

    #[inline]
    fn new(top: IVec2, bottom: IVec2) -> Self {
        let along = (bottom - top).as_vec2();
        let slope = (along.x * (1 << SLOPE_BITS) as f32 / along.y.max(1.0)) as i64;
        let x = (i64::from(top.x) << SLOPE_BITS) - i64::from(top.y) * slope;
        Self { at_row_zero: x + (1 << Self::BITS) - 1, per_row: slope << FINE_BITS }
    }

    #[inline]
    fn column(self, row: i32) -> i32 {
        ((self.at_row_zero + i64::from(row) * self.per_row) >> Self::BITS) as i32
    }
}

/// The pixels of a box, from `min` up to but not including `max`.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub min: IVec2,
    pub max: IVec2,
}

impl Bounds {
    /// The part of it that a triangle may touch. Most distant triangles miss every pixel.
    #[inline]
    pub fn touched_by(self, [a, b, c]: [IVec2; 3]) -> Option<Self> {
        let min = a.min(b).min(c).map(next_pixel).max(self.min);
        let max = a.max(b).max(c).map(next_pixel).min(self.max);
        ((min.x < max.x) & (min.y < max.y)).then_some(Self { min, max })
    }
}

/// How a triangle's colour varies, from the cheapest to fill to the dearest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shading {
    Flat,
    /// Evenly across the screen.
    Even,
    /// Evenly through the world. Its gradient is of colour times weight, which is even on screen.
    Receding,
}

impl Shading {
    /// The cheapest that no eye can tell from the true one.
    #[inline]
    fn of([a, b, c]: [Shade; 3]) -> Self {
        let spread =
            |a: f32x4, b: f32x4, c: f32x4| (a.fast_min(b).fast_min(c), a.fast_max(b).fast_max(c));
        let (darkest, brightest) = spread(a.color, b.color, c.color);
        let (farthest, nearest) = spread(a.place, b.place, c.place);
        let (range, one_level) = (brightest - darkest, f32x4::from(UNITS));
        // Perspective bends a range of colours by at most a quarter of this share of it.
        let foreshortening = (nearest / farthest).to_array()[1] - 1.0;
        if range.simd_lt(one_level).all() {
            Self::Flat
        } else if (range * (foreshortening / 4.0)).simd_lt(one_level).all() {
            Self::Even
        } else {
            Self::Receding
        }
    }
}

pub(super) struct Triangle {
    pub ink: Ink,
    pub shading: Shading,
    pub color: Gradient,
    pub place: Gradient,
    /// The top corner, in pixels.
    pub origin: Vec2,
    pub bounds: Bounds,
    middle_row: i32,
    /// Left and right, above the middle corner and then below it.
    edges: [[Edge; 2]; 2],
}

impl Triangle {
    /// The columns that it covers in one of its rows.
    #[inline]
    pub fn span(&self, row: i32) -> Range<i32> {
        let [left, right] = self.edges[usize::from(row >= self.middle_row)];
        left.column(row).max(self.bounds.min.x)..right.column(row).min(self.bounds.max.x)
    }
}

/// Triangles in the order that they are drawn, and for each band those that reach into it.
#[derive(Default)]
pub(super) struct Bins {
    triangles: Vec<Triangle>,
    bands: Vec<Vec<u32>>,
}

impl Bins {
    pub fn clear(&mut self, size: UVec2) {
        self.triangles.clear();
        self.bands.resize_with((size.y as usize).div_ceil(BAND_ROWS), Vec::new);
        self.bands.iter_mut().for_each(Vec::clear);
    }

    pub fn in_band(&self, band: usize) -> impl Iterator<Item = &Triangle> {
        self.bands[band].iter().map(|&index| &self.triangles[index as usize])
    }

    /// Adds a triangle that has some area, to be drawn within `bounds`.
    pub fn add(&mut self, ink: Ink, bounds: Bounds, corners: [IVec2; 3], shades: [Shade; 3]) {
        let order = top_to_bottom(corners);
        let corners @ [top, middle, bottom] = order.map(|index| corners[index]);
        let shades = order.map(|index| shades[index]);

        let area = area(corners);
        let scale = FINE / area as f32;
        let [first, second] = [middle, bottom].map(|corner| (corner - top).as_vec2() * scale);
        let gradient = |[start, middle, bottom]: [f32x4; 3]| Gradient {
            start,
            across: (middle - start) * second.y - (bottom - start) * first.y,
            down: (bottom - start) * first.x - (middle - start) * second.x,
        };
        let shading = Shading::of(shades);
        let colors = shades.map(|Shade { color, place }| match shading {
            Shading::Receding => color * place.to_array()[1],
            Shading::Flat | Shading::Even => color,
        });

        let (long, upper, lower) =
            (Edge::new(top, bottom), Edge::new(top, middle), Edge::new(middle, bottom));
        let edges =
            if area > 0 { [[long, upper], [long, lower]] } else { [[upper, long], [lower, long]] };
        let [first_band, last_band] =
            [bounds.min.y, bounds.max.y - 1].map(|row| row as usize / BAND_ROWS);
        for band in &mut self.bands[first_band..=last_band] {
            band.push(self.triangles.len() as u32);
        }
        self.triangles.push(Triangle {
            ink,
            shading,
            color: gradient(colors),
            place: gradient(shades.map(|shade| shade.place)),
            origin: top.as_vec2() / FINE,
            bounds,
            middle_row: next_pixel(middle.y),
            edges,
        });
    }
}

/// The corners' indices, sorted without a branch for the processor to guess wrong.
#[inline]
fn top_to_bottom([a, b, c]: [IVec2; 3]) -> [usize; 3] {
    let [a, b, c] = [a.y << 2, b.y << 2 | 1, c.y << 2 | 2];
    let (top, bottom) = (a.min(b).min(c), a.max(b).max(c));
    [top, a ^ b ^ c ^ top ^ bottom, bottom].map(|key| (key & 3) as usize)
}
