//! Shapes that turn to face the camera.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::{Color, Layer, View};

impl View {
    /// A soft ball of light.
    pub fn glow(&mut self, center: Vec3, radius: f32, color: Color) {
        if self.sees(center, radius) {
            let (facing, colors) = (-self.camera.forward(), [color, color.alpha(0.0)]);
            self.sketch(Layer::Add).disc(center, facing, radius, 10, colors);
        }
    }

    /// A flat, seven-sided cloud, lighter toward its top, turned by `spin` radians.
    pub fn puff(&mut self, center: Vec3, radius: f32, spin: f32, color: Color) {
        const SIDES: usize = 7;
        if !self.sees(center, radius) {
            return;
        }
        let right = self.camera.right();
        let up = right.cross(self.camera.forward());
        let turn = Vec2::from_angle(TAU / SIDES as f32);
        let ways =
            std::iter::successors(Some(Vec2::from_angle(spin)), |way| Some(way.rotate(turn)));
        self.sketch(Layer::Blend).fan(ways.take(SIDES).map(|way| {
            (center + (right * way.x + up * way.y) * radius, color.scaled(0.93 + 0.09 * way.y))
        }));
    }

    /// A band between two points, with its width and colour at each.
    pub fn streak(&mut self, layer: Layer, ends: [Vec3; 2], widths: [f32; 2], colors: [Color; 2]) {
        let [from, to] = ends;
        if !self.sees(from.midpoint(to), from.distance(to) / 2.0 + widths[0].max(widths[1])) {
            return;
        }
        let side = (to - from).cross(self.camera.eye - from).normalize_or_zero() / 2.0;
        let corner = |end: usize, way: f32| (ends[end] + side * widths[end] * way, colors[end]);
        self.sketch(layer).fan([corner(0, 1.0), corner(1, 1.0), corner(1, -1.0), corner(0, -1.0)]);
    }
}
