//! Small scenes, checked pixel by pixel.

use glam::{Mat4, UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use super::CpuPainter;
use crate::painter::{Composition, Painter};
use crate::{
    Atmosphere, Camera, Color, Finish, Layer, Mesh, Overlay, Picture, Quality, Rect, Scene,
    TextStyle, View,
};

/// Neither side is a whole number of groups or bands.
const SIZE: UVec2 = uvec2(101, 70);
const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

fn paint(scene: &Scene, overlay: &Overlay, resolution: f32) -> Vec<Color> {
    let frame = Composition { scene, overlay, resolution };
    let picture = CpuPainter::default().capture(frame).unwrap();
    bytemuck::cast_slice(picture.rgba()).to_vec()
}

fn scene(shares: Rect, fill: impl FnOnce(&mut View)) -> Scene {
    let mut scene = Scene::default();
    scene.begin(SIZE, Quality::Low);
    let camera = Camera::perspective(Vec3::Y * 2.0, vec3(0.0, 0.0, -5.0), 60.0);
    fill(scene.view(shares, camera, &Atmosphere::plain(Color::BLACK)));
    scene
}

fn pixels_of(fill: impl FnOnce(&mut View)) -> Vec<Color> {
    paint(&scene(Rect::WHOLE, fill), &Overlay::default(), 1.0)
}

/// A square that faces the camera and, within 100 units, fills its view.
fn wall(z: f32, color: Color) -> Mesh {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|corner| (Vec2::from(corner) * 500.0).extend(z));
    Mesh::new(|mesh| mesh.finished(Finish::Unlit, |mesh| mesh.face(&corners, color)))
}

fn all_are(pixels: &[Color], color: Color) -> bool {
    pixels.iter().all(|&pixel| pixel == color)
}

#[test]
fn the_nearer_solid_shows_and_one_seen_from_behind_does_not() {
    let pixels = pixels_of(|view| {
        view.draw(&wall(-20.0, BLUE), Mat4::IDENTITY);
        view.draw(&wall(-10.0, RED), Mat4::IDENTITY);
        view.draw(&wall(5.0, BLUE), Mat4::from_rotation_y(std::f32::consts::PI));
    });
    assert!(all_are(&pixels, RED));
}

#[test]
fn a_crumpled_sheet_from_behind_the_camera_touches_each_pixel_exactly_once() {
    let pixels = pixels_of(|view| {
        view.sketch(Layer::Add).grid(60, 60, |column, row| {
            let jitter = Vec2::from_angle((column * 7 + row * 13) as f32) * 0.1;
            let place = (vec2(column as f32, row as f32) - 30.0) * 0.5 + jitter;
            (vec3(place.x, 1.0 + place.y, -1.0 - place.y * 0.1), Color::hex(0x404040))
        });
    });
    assert!(all_are(&pixels, Color::hex(0x404040)));
}

#[test]
fn colours_shade_evenly_through_the_world_and_not_across_the_screen() {
    let pixels = pixels_of(|view| {
        let end = |z: f32, color| [-50.0, 50.0].map(|x| (vec3(x, 0.0, z), color));
        let ([a, b], [d, c]) = (end(5.0, Color::BLACK), end(-35.0, Color::hex(0xc80000)));
        view.sketch(Layer::Blend).fan([a, b, c, d]);
    });
    // The camera looks at a quarter of the way along.
    let red = pixels[(SIZE.y / 2 * SIZE.x + SIZE.x / 2) as usize].to_bytes()[0];
    assert!(red.abs_diff(50) <= 1, "{red}");
}

#[test]
fn two_shadows_are_no_darker_than_one() {
    let under = |shadows| {
        pixels_of(|view| {
            view.draw(&wall(-10.0, Color::WHITE), Mat4::IDENTITY);
            for _ in 0..shadows {
                view.draw(&wall(-10.0, Color::WHITE), Mat4::IDENTITY).layer(Layer::Shadow);
            }
        })
    };
    assert!(under(1).iter().all(|pixel| (100..200).contains(&pixel.to_bytes()[0])));
    assert_eq!(under(1), under(2));
}

#[test]
fn a_view_keeps_to_its_share_of_the_picture() {
    let lower_half = Rect::new(vec2(0.0, 0.5), vec2(1.0, 0.5));
    let scene = scene(lower_half, |view| _ = view.draw(&wall(-10.0, RED), Mat4::IDENTITY));
    let pixels = paint(&scene, &Overlay::default(), 1.0);
    let (upper, lower) = pixels.split_at(pixels.len() / 2);
    assert!(all_are(upper, Color::BLACK) && all_are(lower, RED));
}

#[test]
fn the_overlay_is_the_same_at_any_resolution() {
    let scene = scene(Rect::WHOLE, |view| _ = view.draw(&wall(-10.0, RED), Mat4::IDENTITY));
    let mut overlay = Overlay::default();
    overlay.begin(SIZE);
    overlay.text(vec2(50.0, 50.0), TextStyle::display(300.0), "GO");
    let swatch = Picture::new(UVec2::ONE, BLUE.to_bytes().into()).unwrap();
    overlay.picture(Rect::new(vec2(800.0, 500.0), Vec2::splat(100.0)), &swatch);
    let pixels = paint(&scene, &overlay, 1.0);
    assert!([RED, BLUE, Color::WHITE].iter().all(|color| pixels.contains(color)));
    assert_eq!(paint(&scene, &overlay, 0.3), pixels);
}

#[test]
fn numbers_that_make_no_sense_spoil_no_frame() {
    for wild in [f32::NAN, f32::INFINITY, 1e30, 0.0] {
        let scene = scene(Rect::WHOLE, |view| {
            let corners = [vec3(wild, 0.0, -5.0), vec3(1.0, wild, -5.0), vec3(0.0, 2.0, wild)];
            view.sketch(Layer::Backdrop).face(&corners, BLUE);
            view.sketch(Layer::Solid).two_sided(&corners, BLUE);
        });
        let mut overlay = Overlay::default();
        overlay.begin(SIZE);
        overlay.line([vec2(wild, 0.0), vec2(5.0, -wild)], 3.0, BLUE);
        overlay.rect(overlay.bounds(), RED);
        assert!(all_are(&paint(&scene, &overlay, 1.0), RED), "{wild}");
    }
}
