//! A vehicle at a standard size, and a small picture of it.

use glam::{Mat4, UVec2, Vec3, vec3};
use norimono_render::{
    Atmosphere, Camera, Color, Mesh, Overlay, Picture, Quality, Rect, Renderer, Scene,
};

/// The length that every vehicle is shown at, in metres, unless it is too wide or too tall for that.
const LENGTH: f32 = 4.6;
const WIDTH: f32 = 3.6;
const HEIGHT: f32 = 3.7;
/// Twice the size that it is shown at, which smooths its edges.
pub(super) const SIZE: UVec2 = UVec2::new(280, 168);

/// Brings a model to the standard size, with its middle over the origin.
pub(super) fn fitted(model: &Mesh) -> Mat4 {
    let half = model.half_size();
    let scale = (LENGTH / half.z).min(WIDTH / half.x).min(HEIGHT / half.y) / 2.0;
    Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-model.center().with_y(0.0))
}

/// A showroom's light: bright and nearly white, so that paint looks as it is.
pub(super) fn light(background: Color) -> Atmosphere {
    let mut light = Atmosphere::plain(background);
    light.sun = vec3(-0.35, 0.85, 0.45);
    (light.sunlight, light.shade) = (Color::hex(0x70685a), Color::hex(0xa8aec4));
    (light.bounce, light.shadow_range) = (Color::hex(0x787888), 40.0);
    light
}

/// A model seen from above and ahead.
pub(super) fn take(model: &Mesh, background: Color) -> Option<Picture> {
    let (mut scene, mut overlay) = (Scene::default(), Overlay::default());
    scene.begin(SIZE, Quality::Low);
    overlay.begin(SIZE);
    let height =
        2.6 + 0.5 * fitted(model).transform_vector3(model.half_size()).truncate().element_sum();
    let camera =
        Camera::orthographic(vec3(0.0, 9.5, 8.0), Vec3::Y * 0.55, height).with_range(5.0, 25.0);
    let view = scene.view(Rect::WHOLE, camera, &light(background));
    let place = Mat4::from_rotation_y(1.95) * fitted(model);
    view.draw(model, place);
    view.shadow(model, place, Vec3::ZERO, Vec3::Y);
    Renderer::on_cpu().capture(&scene, &overlay).ok()
}
