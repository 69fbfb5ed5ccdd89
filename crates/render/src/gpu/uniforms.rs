//! What the world shader knows about a view.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, vec2};

use crate::{Camera, Rect, View};

/// The side of the shadow map, in texels. Views share it, a quarter each.
pub(super) const SHADOW_MAP_SIDE: u32 = 4096;

/// Mirrors `View` in `world.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct ViewUniforms {
    world_to_clip: [f32; 16],
    world_to_sun: [f32; 16],
    eye: [f32; 4],
    sun: [f32; 4],
    sunlight: [f32; 4],
    shade: [f32; 4],
    bounce: [f32; 4],
    haze: [f32; 4],
    haze_range: [f32; 4],
    shadow_tint: [f32; 4],
    shadow_area: [f32; 4],
}

impl ViewUniforms {
    pub fn new(view: &View, sun_view: Option<&SunView>) -> Self {
        let air = &view.atmosphere;
        let [begins, per_unit] = air.haze_ramp();
        let SunView { matrix, area, texel } = sun_view.copied().unwrap_or_default();
        Self {
            world_to_clip: view.world_to_clip.to_cols_array(),
            world_to_sun: matrix.to_cols_array(),
            eye: view.camera.eye.extend(1.0).into(),
            sun: air.to_sun().extend(texel).into(),
            sunlight: air.sunlight.to_floats(),
            shade: air.shade.to_floats(),
            bounce: air.bounce.to_floats(),
            haze: air.haze.to_floats(),
            haze_range: [begins, per_unit, 0.0, 0.0],
            shadow_tint: air.shadow_tint(),
            shadow_area: [area.min.x, area.min.y, area.size().x, 1.0 / SHADOW_MAP_SIDE as f32],
        }
    }
}

/// The ground in front of a camera, as the sun sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SunView {
    pub matrix: Mat4,
    /// Its part of the shadow map, in shares.
    pub area: Rect,
    /// The width of a texel in the world.
    texel: f32,
}

impl SunView {
    /// For view `index` of `count`, if it has true shadows.
    pub fn new(view: &View, index: usize, count: usize) -> Option<Self> {
        let range = view.atmosphere.shadow_range;
        let side = if count == 1 { 1.0 } else { 0.5 };
        let area = Rect::new(vec2((index % 2) as f32, (index / 2) as f32) * side, vec2(side, side));
        let (width, sun) = (range * 1.5, view.atmosphere.to_sun());
        let texel = width / (side * SHADOW_MAP_SIDE as f32);
        let looking_down = Camera::orthographic(Vec3::ZERO, -sun, width);
        // Moving by whole texels only keeps the edges of shadows from crawling.
        let (right, focus) =
            (looking_down.right(), view.camera.eye + view.camera.forward() * range / 2.0);
        let snapped = |axis: Vec3| axis * (focus.dot(axis) / texel).round() * texel;
        let center = snapped(right) + snapped(sun.cross(right)) + snapped(sun);
        let camera = Camera::orthographic(center + sun * width, center, width);
        let matrix = camera.with_range(0.0, 2.0 * width).matrix(1.0);
        (range > 0.0).then_some(Self { matrix, area, texel })
    }
}
