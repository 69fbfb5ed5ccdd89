//! The light, haze and sky of a place.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use crate::{Color, MeshBuilder};

/// The heights of the sky dome's rings, in degrees: close together where its colour changes most.
const RINGS: [f32; 7] = [0.0, 2.5, 7.0, 14.0, 26.0, 48.0, 90.0];
const SEGMENTS: usize = 20;

/// How a view is lit. A face's colour is multiplied by its share of `sunlight` plus the light
/// from `shade` above and `bounce` below. Start from [`Atmosphere::DAY`] and change fields.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Atmosphere {
    /// The way to the sun, of any length.
    pub sun: Vec3,
    /// The light on a face that looks straight at the sun.
    pub sunlight: Color,
    /// The light from the sky, which is all that a shadow gets.
    pub shade: Color,
    /// The light from the ground.
    pub bounce: Color,
    /// The colour of the horizon, into which distant things melt.
    pub haze: Color,
    /// The distances at which haze begins and at which it hides everything.
    pub haze_range: [f32; 2],
    /// The colour overhead. With `None` no sky is drawn, and `haze` fills the background.
    pub zenith: Option<Color>,
    /// The glow of the sky round the sun; its opacity is its strength.
    pub sun_glow: Color,
    /// How far from the camera high quality casts true shadows. At zero it casts none.
    pub shadow_range: f32,
}

impl Atmosphere {
    /// A clear afternoon, with a warm sun and cool shade, at the scale of metres.
    pub const DAY: Self = Self {
        sun: vec3(-0.5, 0.75, 0.42),
        sunlight: Color::hex(0x8a7654),
        shade: Color::hex(0x98a6c4),
        bounce: Color::hex(0x6e6c70),
        haze: Color::hex(0xd3e6ee),
        haze_range: [60.0, 700.0],
        zenith: Some(Color::hex(0x3a86dd)),
        sun_glow: Color::hex(0xfff4d6).alpha(0.7),
        shadow_range: 110.0,
    };

    /// The same light with no sky and no haze, over a plain background.
    pub const fn plain(background: Color) -> Self {
        Self { haze: background, haze_range: [1e8, 2e8], zenith: None, ..Self::DAY }
    }

    /// The way to the sun, as a unit vector.
    pub(crate) fn to_sun(self) -> Vec3 {
        self.sun.normalize_or(Vec3::Y)
    }

    /// The distance at which haze begins, and the reciprocal of its depth.
    pub(crate) fn haze_ramp(&self) -> [f32; 2] {
        let [begins, ends] = self.haze_range;
        [begins, 1.0 / (ends - begins).max(0.001)]
    }

    /// What a shadow on level ground multiplies the colour under it by.
    pub(crate) fn shadow_tint(&self) -> [f32; 4] {
        let (shade, sunlight) = (self.shade.to_floats(), self.sunlight.to_floats());
        let height = self.to_sun().y.max(0.0);
        std::array::from_fn(|i| shade[i] / (shade[i] + sunlight[i] * height).max(0.01))
    }

    /// Adds the sky, as the inside of a unit dome.
    pub(crate) fn build_sky(&self, mesh: &mut MeshBuilder) {
        let Some(zenith) = self.zenith else { return };
        let sun = self.to_sun();
        let glow_strength = self.sun_glow.to_floats()[3];
        let glow = self.sun_glow.alpha(255.0);
        mesh.grid(SEGMENTS + 1, RINGS.len(), |segment, ring| {
            let (height, reach) = RINGS[ring].to_radians().sin_cos();
            let (sin, cos) = (segment as f32 / SEGMENTS as f32 * -TAU).sin_cos();
            let way = vec3(cos * reach, height, sin * reach);
            let graded = self.haze.mix(zenith, 1.0 - (1.0 - height).powi(4));
            // The lowest ring stays pure haze, so that the ground meets it without a seam.
            let near_sun = if ring == 0 { 0.0 } else { way.dot(sun).max(0.0).powi(8) };
            (way, graded.mix(glow, near_sun * glow_strength))
        });
    }
}
