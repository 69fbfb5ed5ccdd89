//! Colours, as an artist writes them.

use bytemuck::{Pod, Zeroable};

/// An sRGB colour with an opacity. Light is worked out directly on these values, which suits a
/// poster-like style and spares a software renderer two conversions a pixel.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Color([u8; 4]);

impl Color {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// This colour with its opacity multiplied by `share`.
    #[must_use]
    pub const fn alpha(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * share + 0.5) as u8])
    }

    /// This colour made darker (below 1) or brighter (above 1).
    #[must_use]
    pub const fn scaled(self, factor: f32) -> Self {
        const fn scale(channel: u8, factor: f32) -> u8 {
            (channel as f32 * factor + 0.5) as u8
        }
        let [red, green, blue, alpha] = self.0;
        Self([scale(red, factor), scale(green, factor), scale(blue, factor), alpha])
    }

    /// The colour a share `t`, held between 0 and 1, of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * t + 0.5) as u8
        }))
    }

    /// Red, green, blue and opacity, from 0 to 255.
    pub const fn to_bytes(self) -> [u8; 4] {
        self.0
    }

    pub(crate) fn to_floats(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brightening_saturates_and_keeps_opacity() {
        assert_eq!(Color::hex(0xc04000).alpha(0.5).scaled(2.0).to_bytes(), [255, 128, 0, 128]);
    }
}
