//! Filling one band of rows with triangles.

use std::cell::RefCell;

use bytemuck::cast;
use glam::UVec2;
use wide::{f32x4, i32x4};

use super::ink::{self, Blend, Colors, Ink};
use super::texture;
use super::triangle::{BAND_ROWS, Bins, Gradient, Shading, Triangle};
use crate::draw_list::Technique;
use crate::overlay::Paint;
use crate::{Color, Overlay};

const RGB: i32 = 0xff_ffff;

/// Four pixels in a row, and how near the solid that each shows is.
#[derive(Clone, Copy, Default)]
struct Group {
    pixels: i32x4,
    nearness: f32x4,
}

#[derive(Default)]
pub(super) struct Band {
    index: usize,
    groups_per_row: usize,
    groups: Vec<Group>,
}

impl Band {
    /// Has `fill` paint band `index` of a picture, and copies it into those `rows`.
    pub fn paint(index: usize, width: usize, rows: &mut [u32], fill: impl Fn(&mut Self)) {
        thread_local!(static BAND: RefCell<Band> = RefCell::default());
        BAND.with_borrow_mut(|band| {
            (band.index, band.groups_per_row) = (index, width.div_ceil(4));
            band.groups.resize(band.groups_per_row * BAND_ROWS, Group::default());
            fill(band);
            let rgb = |group: &Group| cast::<_, [u32; 4]>(group.pixels & i32x4::splat(RGB));
            for (row, groups) in rows.chunks_mut(width).zip(band.groups.chunks(band.groups_per_row))
            {
                let (fours, rest) = row.as_chunks_mut::<4>();
                fours.iter_mut().zip(groups).for_each(|(four, group)| *four = rgb(group));
                rest.copy_from_slice(&rgb(&groups[groups.len() - 1])[..rest.len()]);
            }
        });
    }

    pub fn clear(&mut self, color: Color) {
        let pixels = i32x4::splat((u32::from_be_bytes(color.to_bytes()) >> 8) as i32);
        self.groups.fill(Group { pixels, nearness: f32x4::ZERO });
    }

    /// Fills it from a `small` picture, stretched to the `full` size.
    pub fn stretch(&mut self, picture: &[u32], small: UVec2, full: UVec2) {
        let (length, first_row) = (self.groups_per_row, self.index * BAND_ROWS);
        let source_row = |row| (first_row + row) * small.y as usize / full.y as usize;
        // In 65,536ths of a small pixel.
        let step = ((small.x as usize) << 16) / full.x as usize;
        for row in 0..BAND_ROWS.min(full.y as usize - first_row) {
            if row > 0 && source_row(row) == source_row(row - 1) {
                self.groups.copy_within((row - 1) * length..row * length, row * length);
                continue;
            }
            let source = &picture[source_row(row) * small.x as usize..][..small.x as usize];
            let pixel =
                |column: usize| source.get((column * step + step / 2) >> 16).copied().unwrap_or(0);
            for (index, group) in self.groups[row * length..][..length].iter_mut().enumerate() {
                let pixels = cast([0, 1, 2, 3].map(|lane| pixel(index * 4 + lane)));
                *group = Group { pixels, nearness: f32x4::ZERO };
            }
        }
    }

    pub fn fill(&mut self, bins: &Bins, overlay: &Overlay) {
        for triangle in bins.in_band(self.index) {
            match triangle.ink {
                Ink::World(Technique::Opaque | Technique::Caster) => {
                    self.fill_with::<ink::Solid>(triangle);
                }
                Ink::World(Technique::Sky) => self.fill_with::<ink::Sky>(triangle),
                Ink::World(Technique::Veil | Technique::Blended) => {
                    self.fill_with::<ink::Blended>(triangle);
                }
                Ink::World(Technique::Added) => self.fill_with::<ink::Added>(triangle),
                Ink::World(Technique::FlatShadow) => self.fill_with::<ink::Shadow>(triangle),
                Ink::Plain => self.fill_with::<ink::LaidOver>(triangle),
                Ink::Text { vertex } => {
                    let vertex = &overlay.vertices[vertex as usize];
                    self.fill_textured(triangle, texture::lettering(&overlay.atlas, vertex));
                }
                Ink::Picture { run } => {
                    if let (Paint::Picture(picture), _) = &overlay.runs[run as usize] {
                        self.fill_textured(triangle, texture::picturing(picture));
                    }
                }
            }
        }
    }

    /// Each blend and kind of shading is compiled into a loop of its own.
    fn fill_with<B: Blend>(&mut self, triangle: &Triangle) {
        match triangle.shading {
            Shading::Flat => {
                let colors = triangle.color.start.to_array().map(f32x4::splat);
                self.scan::<B>(
                    triangle,
                    #[inline(always)]
                    |_| colors,
                );
            }
            Shading::Even => self.scan::<B>(
                triangle,
                #[inline(always)]
                |at| at.values(&triangle.color),
            ),
            Shading::Receding => self.scan::<B>(
                triangle,
                #[inline(always)]
                |at| {
                    let [_, weight, ..] = at.values(&triangle.place);
                    let ([red, green, blue, opacity], distance) =
                        (at.values(&triangle.color), 1.0 / weight);
                    [red * distance, green * distance, blue * distance, opacity * distance]
                },
            ),
        }
    }

    fn fill_textured(
        &mut self,
        triangle: &Triangle,
        texture: impl Fn(Colors, [f32x4; 2]) -> Colors,
    ) {
        self.scan::<ink::LaidOver>(
            triangle,
            #[inline(always)]
            |at| {
                let [.., u, v] = at.values(&triangle.place);
                texture(at.values(&triangle.color), [u, v])
            },
        );
    }

    /// Paints the triangle's pixels that nothing nearer hides.
    #[inline(never)]
    fn scan<B: Blend>(&mut self, triangle: &Triangle, colors: impl Fn(At) -> Colors) {
        let top = (self.index * BAND_ROWS) as i32;
        let rows =
            triangle.bounds.min.y.max(top)..triangle.bounds.max.y.min(top + BAND_ROWS as i32);
        let (groups, groups_per_row) = (&mut self.groups[..], self.groups_per_row);
        let first_four = f32x4::from([0.0, 1.0, 2.0, 3.0]) - triangle.origin.x;
        for row in rows {
            let span = triangle.span(row);
            if span.is_empty() {
                continue;
            }
            let first = (row - top) as usize * groups_per_row;
            let covered = first + span.start as usize / 4..first + (span.end + 3) as usize / 4;
            let [left, right] = [span.start, span.end].map(|end| end as f32 - triangle.origin.x);
            let down = row as f32 - triangle.origin.y;
            let mut at = At { across: first_four + (span.start & !3) as f32, down };
            for group in &mut groups[covered] {
                let [nearness, ..] = at.values(&triangle.place);
                let inside = at.across.simd_ge(left) & at.across.simd_lt(right);
                let shows = inside & nearness.simd_gt(group.nearness);
                if shows.any() {
                    let painted = B::blend(colors(at), group.pixels);
                    group.pixels = cast::<_, i32x4>(shows).bitselect(painted, group.pixels);
                    if B::HIDES {
                        group.nearness = group.nearness.fast_max(nearness & shows);
                    }
                }
                at.across += f32x4::splat(4.0);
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
    /// Each of a gradient's four values, at each pixel. Those that go unused cost nothing.
    #[inline(always)]
    fn values(self, gradient: &Gradient) -> [f32x4; 4] {
        let in_row = (gradient.start + gradient.down * self.down).to_array();
        let per_pixel = gradient.across.to_array();
        let value = |lane: usize| self.across * per_pixel[lane] + in_row[lane];
        [value(0), value(1), value(2), value(3)]
    }
}
