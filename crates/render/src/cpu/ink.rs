//! How a triangle's colour goes into four pixels. This mirrors the GPU's blending and
//! `overlay.wgsl`.

use wide::{f32x4, i32x4};

use super::light::{lanes, mix};
use super::overlay::premultiplied;
use crate::draw_list::Technique;
use crate::overlay::{Atlas, Vertex};
use crate::{Color, Picture};

/// Red, green, blue and opacity, each for four pixels.
pub(super) type Colors = [f32x4; 4];

/// A bit above a pixel's colour that marks it as shaded, so that a second shadow passes it by.
const SHADED: i32 = 1 << 24;

/// What fills a triangle.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    World(Technique),
    /// This and the rest are the overlay's, and their colours are multiplied by their opacity.
    Plain,
    /// With the index of one of its vertices, which all have the same outline.
    Text {
        vertex: u32,
    },
    Picture {
        run: u32,
    },
}

#[inline(always)]
fn held(value: f32x4, most: f32) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(most.into())
}

#[inline(always)]
fn pack([red, green, blue]: [f32x4; 3]) -> i32x4 {
    let byte = |channel| held(channel, 255.0).fast_round_int();
    byte(red) << 16 | byte(green) << 8 | byte(blue)
}

/// Makes new pixels from each channel of the old ones and of a triangle's colour.
#[inline(always)]
fn combine(new: Colors, old: i32x4, rule: impl Fn(f32x4, f32x4) -> f32x4) -> i32x4 {
    let byte = |shift: u32| f32x4::from_i32x4(old >> shift & i32x4::splat(255));
    pack([rule(new[0], byte(16)), rule(new[1], byte(8)), rule(new[2], byte(0))])
}

#[inline(always)]
pub(super) fn opaque([red, green, blue, _]: Colors, _: i32x4) -> i32x4 {
    pack([red, green, blue])
}

#[inline(always)]
pub(super) fn blended(new: Colors, old: i32x4) -> i32x4 {
    let opacity = new[3];
    combine(new, old, |new, old| mix(old, new.fast_min(255.0.into()), opacity))
}

#[inline(always)]
pub(super) fn added(new: Colors, old: i32x4) -> i32x4 {
    let opacity = new[3];
    combine(new, old, |new, old| old + new * opacity)
}

#[inline(always)]
pub(super) fn shaded(new: Colors, old: i32x4) -> i32x4 {
    let darker = combine(new, old, |new, old| old * new * (1.0 / 255.0)) | i32x4::splat(SHADED);
    old.simd_lt(i32x4::splat(SHADED)).bitselect(darker, old)
}

#[inline(always)]
pub(super) fn laid_over(new: Colors, old: i32x4) -> i32x4 {
    let showing = 1.0 - new[3];
    combine(new, old, |new, old| new + old * showing)
}

/// Gives letters their shape and outline, from their colours and their places in the atlas.
#[inline(always)]
pub(super) fn lettering(atlas: &Atlas, vertex: &Vertex) -> impl Fn(Colors, [f32x4; 2]) -> Colors {
    const WIDTH: usize = Atlas::SIZE.x as usize;
    let [.., span, outline_width] = vertex.texture;
    let outline = premultiplied(vertex.outline).to_array();
    move |colors, [u, v]| {
        let (column, across) = split(u);
        let (row, down) = split(v);
        // The four texels round each pixel, as the bytes of one number.
        let squares = i32x4::from((row * WIDTH as i32 + column).to_array().map(|first| {
            let Some(texels) = atlas.texels.get(first as usize..first as usize + WIDTH + 2) else {
                return 0;
            };
            i32::from_le_bytes([texels[0], texels[1], texels[WIDTH], texels[WIDTH + 1]])
        }));
        let texel = |shift: u32| f32x4::from_i32x4(squares >> shift & i32x4::splat(255));
        let distance =
            mix(mix(texel(0), texel(8), across), mix(texel(16), texel(24), across), down);
        let distance = distance * (span / 255.0);
        let inside = distance + (0.5 - span / 2.0);
        let (in_letter, in_outline) =
            (held(inside, 1.0), held((inside + outline_width).fast_min(distance), 1.0));
        std::array::from_fn(|channel| {
            mix(in_outline * outline[channel], colors[channel], in_letter)
        })
    }
}

/// Multiplies colours by those at their places in a picture.
pub(super) fn picturing(picture: &Picture) -> impl Fn(Colors, [f32x4; 2]) -> Colors {
    let last = picture.size.as_ivec2() - 1;
    let texels: &[Color] = bytemuck::cast_slice(&picture.rgba);
    let texel = move |x: i32, y: i32| {
        lanes(texels[(y.clamp(0, last.y) * (last.x + 1) + x.clamp(0, last.x)) as usize])
    };
    move |colors, places| {
        let [(columns, across), (rows, down)] =
            places.map(split).map(|(whole, part)| (whole.to_array(), part.to_array()));
        let [red, green, blue, opacity] = f32x4::transpose(std::array::from_fn(|pixel| {
            let (x, y) = (columns[pixel], rows[pixel]);
            let along = |y| mix(texel(x, y), texel(x + 1, y), across[pixel].into());
            mix(along(y), along(y + 1), down[pixel].into())
        }));
        let tinted = |channel: f32x4, tint: f32x4| channel * tint * opacity * (1.0 / 255.0);
        let [red, green, blue] =
            [tinted(red, colors[0]), tinted(green, colors[1]), tinted(blue, colors[2])];
        [red, green, blue, opacity * colors[3]]
    }
}

/// The whole texels and the fraction of one, of a place in a texture.
#[inline(always)]
fn split(place: f32x4) -> (i32x4, f32x4) {
    let place = held(place, 65_536.0);
    let whole = place.fast_trunc_int();
    (whole, place - f32x4::from_i32x4(whole))
}
