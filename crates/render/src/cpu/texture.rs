//! Colours that come from a texture, four pixels at a time. This mirrors `overlay.wgsl`.

use wide::{f32x4, i32x4};

use super::ink::{Colors, held};
use super::light::{lanes, mix};
use super::overlay::premultiplied;
use crate::overlay::{Atlas, OverlayVertex};
use crate::{Color, Picture};

/// Gives letters their shape and outline, from their colours and their places in the atlas.
#[inline(always)]
pub(super) fn lettering(
    atlas: &Atlas,
    vertex: &OverlayVertex,
) -> impl Fn(Colors, [f32x4; 2]) -> Colors {
    const WIDTH: usize = Atlas::SIZE.x as usize;
    let [.., span, outline_width] = vertex.texture;
    let outline = premultiplied(vertex.outline).to_array();
    #[inline(always)]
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
