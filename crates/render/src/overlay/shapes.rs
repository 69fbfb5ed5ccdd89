//! The overlay's shapes. Each has a fringe one pixel wide that fades out, which smooths its edge.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use glam::{Vec2, vec2};

use super::{Overlay, Paint};
use crate::{Color, Rect};

impl Overlay {
    /// A rectangle with hard edges and a colour at each corner, clockwise from the top left.
    pub fn gradient(&mut self, area: Rect, colors: [Color; 4]) {
        let first = self.start(Paint::Plain);
        for (corner, color) in area.corners().into_iter().zip(colors) {
            self.push_vertex(corner, color);
        }
        self.push_quad([0, 1, 2, 3].map(|corner| first + corner));
    }

    /// A rectangle with hard edges.
    pub fn rect(&mut self, area: Rect, color: Color) {
        self.gradient(area, [color; 4]);
    }

    /// A rectangle with round corners.
    pub fn panel(&mut self, area: Rect, radius: f32, color: Color) {
        self.polygon(rounded(area, radius), color);
    }

    /// The border of a [`panel`](Self::panel).
    pub fn frame(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.outline(rounded(area, radius), width, color);
    }

    /// A rectangle that leans forward, as the display face does.
    pub fn slab(&mut self, area: Rect, color: Color) {
        let lean = vec2(area.size().y * super::text::SLANT / 2.0, 0.0);
        let [a, b, c, d] = area.corners();
        self.polygon([a + lean, b + lean, c - lean, d - lean], color);
    }

    /// A filled circle.
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        let steps = self.steps_round(radius, TAU);
        self.polygon(curve(center, radius, 0.0..TAU, steps).take(steps), color);
    }

    /// Part of a circle's edge. Angles are in radians, clockwise from the right.
    pub fn arc(&mut self, center: Vec2, radius: f32, angles: Range<f32>, width: f32, color: Color) {
        let steps = self.steps_round(radius, (angles.end - angles.start).abs());
        self.line(curve(center, radius, angles, steps), width, color);
    }

    /// A filled shape whose first corner can see all the others.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) {
        let path = self.take_path(corners);
        if path.len() >= 3 {
            let area: f32 =
                path.windows(2).map(|e| (e[0] - path[0]).perp_dot(e[1] - path[0])).sum();
            let inward = 0.5_f32.copysign(area) / self.pixels_per_unit;
            let first = self.band(&path, true, &[(inward, color), (-inward, color.alpha(0.0))]);
            for corner in 2..path.len() as u32 {
                self.indices.extend([first, first + 2 * (corner - 1), first + 2 * corner]);
            }
        }
        self.path = path;
    }

    /// A line through points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// A line through points and back to the first.
    pub fn outline(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    fn stroke(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        closed: bool,
        width: f32,
        color: Color,
    ) {
        let path = self.take_path(points);
        let fringe = 1.0 / self.pixels_per_unit;
        let (inner, clear) = ((width - fringe).max(0.0) / 2.0, color.alpha(0.0));
        let outer = inner + fringe;
        if path.len() >= 2 {
            self.band(
                &path,
                closed,
                &[(-outer, clear), (-inner, color), (inner, color), (outer, clear)],
            );
        }
        self.path = path;
    }

    fn take_path(&mut self, points: impl IntoIterator<Item = Vec2>) -> Vec<Vec2> {
        let mut path = std::mem::take(&mut self.path);
        path.clear();
        path.extend(points);
        path.dedup_by(|a, b| a.distance_squared(*b) < 1e-6);
        path
    }

    /// Stripes along a path, between rails that each lie at an offset from it and have a colour.
    /// Gives the index of its first vertex.
    fn band(&mut self, path: &[Vec2], closed: bool, rails: &[(f32, Color)]) -> u32 {
        let (first, count) = (self.start(Paint::Plain), path.len());
        let edges = if closed { count } else { count - 1 };
        let normal =
            |edge: usize| (path[(edge + 1) % count] - path[edge]).normalize_or_zero().perp();
        for (index, &point) in path.iter().enumerate() {
            let before = if closed { (index + count - 1) % count } else { index.max(1) - 1 };
            let middle = (normal(before) + normal(index.min(edges - 1))) / 2.0;
            let mitre = middle / middle.length_squared().max(0.2);
            for &(offset, color) in rails {
                self.push_vertex(point + mitre * offset, color);
            }
        }
        for edge in 0..edges {
            let [here, next] =
                [edge, (edge + 1) % count].map(|at| first + (at * rails.len()) as u32);
            for rail in 0..rails.len() as u32 - 1 {
                self.push_quad([here + rail, here + rail + 1, next + rail + 1, next + rail]);
            }
        }
        first
    }

    /// Enough straight pieces for a curve to stray under half a pixel.
    fn steps_round(&self, radius: f32, angle: f32) -> usize {
        ((radius * self.pixels_per_unit).sqrt() * angle * 0.6).clamp(2.0, 96.0) as usize + 1
    }
}

fn curve(
    center: Vec2,
    radius: f32,
    angles: Range<f32>,
    steps: usize,
) -> impl Iterator<Item = Vec2> {
    let step = (angles.end - angles.start) / steps as f32;
    (0..=steps).map(move |i| center + Vec2::from_angle(angles.start + step * i as f32) * radius)
}

fn rounded(area: Rect, radius: f32) -> impl Iterator<Item = Vec2> {
    let radius = radius.min(area.size().min_element() / 2.0 - 0.01).max(0.0);
    area.inset(radius).corners().into_iter().zip(2..).flat_map(move |(center, quarter)| {
        let start = quarter as f32 * FRAC_PI_2;
        curve(center, radius, start..start + FRAC_PI_2, 4)
    })
}
