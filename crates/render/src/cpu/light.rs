//! The colour of a mesh's corners. This mirrors `light` and `flat_shadow` in `world.wgsl`.

use glam::{Affine3A, Mat4, Vec3};
use wide::f32x4;

use crate::draw_list::{Placement, Technique};
use crate::mesh::Vertex;
use crate::{Color, Finish, View};

/// Multiplies a colour's bytes into the units of a [`Shade`](super::triangle::Shade).
pub(super) const UNITS: [f32; 4] = [1.0, 1.0, 1.0, 1.0 / 255.0];

#[inline]
pub(super) fn lanes(color: Color) -> f32x4 {
    f32x4::from_i32x4(color.to_bytes().map(i32::from).into()) * f32x4::from(UNITS)
}

/// A light, which leaves opacity as it is if `opacity` is 1 and adds none if it is 0.
fn light(color: Color, opacity: f32) -> f32x4 {
    let [red, green, blue, _] = color.to_floats();
    f32x4::from([red, green, blue, opacity])
}

/// A view's atmosphere.
#[derive(Clone, Copy)]
pub(super) struct Air {
    pub eye: Vec3,
    sun: Vec3,
    sunlight: f32x4,
    shade: f32x4,
    bounce: f32x4,
    haze: f32x4,
    haze_begins: f32,
    haze_per_unit: f32,
    shadow_tint: f32x4,
}

impl Air {
    pub fn new(view: &View) -> Self {
        let air = &view.atmosphere;
        let [begins, per_unit] = air.haze_ramp();
        Self {
            eye: view.camera.eye,
            sun: air.to_sun(),
            sunlight: light(air.sunlight, 0.0),
            shade: light(air.shade, 1.0),
            bounce: light(air.bounce, 1.0),
            haze: lanes(air.haze),
            haze_begins: begins,
            haze_per_unit: per_unit,
            shadow_tint: f32x4::from(air.shadow_tint()) * 255.0,
        }
    }

    #[inline]
    fn haze_at(&self, point: Vec3) -> f32 {
        let square = point.distance_squared(self.eye);
        if square < self.haze_begins * self.haze_begins.abs() {
            return 0.0;
        }
        let depth = (square.sqrt() - self.haze_begins) * self.haze_per_unit;
        let depth = depth.clamp(0.0, 1.0);
        depth * (2.0 - depth)
    }
}

/// The light on one instance.
pub(super) struct Lighting<'a> {
    air: &'a Air,
    pub to_world: Affine3A,
    tint: f32x4,
    flash: f32x4,
    /// How much of each channel the flash replaces.
    flash_share: f32x4,
    haze: f32x4,
    /// How much of each channel the deepest haze replaces.
    haze_share: f32x4,
    is_shadow: bool,
    /// The last normal and colour, and what the light made of them. A face's corners share these.
    last_face: Option<([i8; 4], Color, f32x4)>,
}

impl<'a> Lighting<'a> {
    pub fn new(air: &'a Air, placement: &Placement, technique: Technique) -> Self {
        let [x, y, z] = placement.rows;
        let [_, is_backdrop, is_added, _] = placement.manner.map(|is| is != 0);
        let colors_only = f32x4::from([1.0, 1.0, 1.0, 0.0]);
        let matrix = Mat4::from_cols_array_2d(&[x, y, z, [0.0, 0.0, 0.0, 1.0]]).transpose();
        Self {
            air,
            to_world: Affine3A::from_mat4(matrix),
            tint: placement.tint.to_floats().into(),
            flash: lanes(placement.flash),
            flash_share: colors_only * placement.flash.to_floats()[3],
            haze: if is_added { f32x4::ZERO } else { air.haze },
            haze_share: if is_backdrop { f32x4::ZERO } else { colors_only },
            is_shadow: technique == Technique::FlatShadow,
            last_face: None,
        }
    }

    #[inline]
    pub fn color(&mut self, vertex: &Vertex) -> f32x4 {
        let mut haze = self.air.haze_at(self.to_world.transform_point3(vertex.position.into()));
        if self.is_shadow {
            let strength = self.tint.to_array()[3] * (1.0 - haze);
            return mix(f32x4::splat(255.0), self.air.shadow_tint, strength.into());
        }
        if vertex.normal[3] == Finish::Lamp as i8 {
            haze *= 0.4;
        }
        let color = match self.last_face {
            Some((normal, paint, lit)) if (normal, paint) == (vertex.normal, vertex.color) => lit,
            _ => self.last_face.insert((vertex.normal, vertex.color, self.lit(vertex))).2,
        };
        mix(color, self.haze, self.haze_share * haze)
    }

    /// Its colour before haze.
    #[inline]
    fn lit(&self, vertex: &Vertex) -> f32x4 {
        let (air, [x, y, z, finish]) = (self.air, vertex.normal);
        let mut color = lanes(vertex.color) * self.tint;
        if finish == Finish::Lit as i8 {
            let normal = self.to_world.transform_vector3(Vec3::new(x.into(), y.into(), z.into()));
            let per_length = normal.length_recip();
            let skyward = normal.y * per_length * 0.5 + 0.5;
            let sun = (normal.dot(air.sun) * per_length).max(0.0);
            color *= mix(air.bounce, air.shade, skyward.into()) + air.sunlight * sun;
        }
        mix(color, self.flash, self.flash_share)
    }
}

#[inline]
pub(super) fn mix(from: f32x4, to: f32x4, share: f32x4) -> f32x4 {
    from + (to - from) * share
}
