//! How a triangle's colour goes into four pixels. This mirrors the GPU's blending.

use wide::{f32x4, i32x4};

use super::light::mix;
use crate::draw_list::Technique;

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
pub(super) fn held(value: f32x4, most: f32) -> f32x4 {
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

/// A way to make new pixels from a triangle's colours and the old pixels.
pub(super) trait Blend {
    /// Whether the triangle hides what is drawn behind it later.
    const HIDES: bool = false;

    fn blend(new: Colors, old: i32x4) -> i32x4;
}

/// Covers what was there, and hides what comes.
pub(super) struct Solid;

impl Blend for Solid {
    const HIDES: bool = true;

    #[inline(always)]
    fn blend([red, green, blue, _]: Colors, _: i32x4) -> i32x4 {
        pack([red, green, blue])
    }
}

/// Covers what was there, and leaves room for the backdrop.
pub(super) struct Sky;

impl Blend for Sky {
    #[inline(always)]
    fn blend(new: Colors, old: i32x4) -> i32x4 {
        Solid::blend(new, old)
    }
}

/// See-through by its opacity.
pub(super) struct Blended;

impl Blend for Blended {
    #[inline(always)]
    fn blend(new: Colors, old: i32x4) -> i32x4 {
        let opacity = new[3];
        combine(new, old, |new, old| mix(old, new.fast_min(255.0.into()), opacity))
    }
}

/// Adds light.
pub(super) struct Added;

impl Blend for Added {
    #[inline(always)]
    fn blend(new: Colors, old: i32x4) -> i32x4 {
        let opacity = new[3];
        combine(new, old, |new, old| old + new * opacity)
    }
}

/// Darkens each pixel once.
pub(super) struct Shadow;

impl Blend for Shadow {
    #[inline(always)]
    fn blend(new: Colors, old: i32x4) -> i32x4 {
        let darker = combine(new, old, |new, old| old * new * (1.0 / 255.0)) | i32x4::splat(SHADED);
        old.simd_lt(i32x4::splat(SHADED)).bitselect(darker, old)
    }
}

/// See-through, with colours that are multiplied by their opacity already.
pub(super) struct LaidOver;

impl Blend for LaidOver {
    #[inline(always)]
    fn blend(new: Colors, old: i32x4) -> i32x4 {
        let showing = 1.0 - new[3];
        combine(new, old, |new, old| new + old * showing)
    }
}
