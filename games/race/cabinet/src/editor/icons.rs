//! The pictures of the tools and of the items, drawn in a square that runs from -1 to 1.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use norimono_cabinet::editing::Tool;
use norimono_race::circuit::{Paving, Roadwork};
use norimono_render::{Color, Overlay, Rect};

use super::words;

/// In the order of `desk::Tool`.
pub const TOOLS: &[Tool] = &[
    Tool { title: words::DRAW, icon: |to, area, ink| Pen::new(to, area, ink).pencil() },
    Tool { title: words::SHAPE, icon: |to, area, ink| Pen::new(to, area, ink).bend() },
    Tool { title: words::HEIGHT, icon: |to, area, ink| Pen::new(to, area, ink).hill() },
    Tool { title: words::SURFACE, icon: |to, area, ink| Pen::new(to, area, ink).road() },
    Tool { title: words::JUMPS, icon: |to, area, ink| Pen::new(to, area, ink).ramp() },
    Tool { title: words::SCENERY, icon: |to, area, ink| Pen::new(to, area, ink).tunnel() },
    Tool { title: words::START, icon: |to, area, ink| Pen::new(to, area, ink).flag() },
    Tool { title: words::TRIM, icon: |to, area, ink| Pen::new(to, area, ink).scissors() },
];

pub struct Pen<'a> {
    overlay: &'a mut Overlay,
    centre: Vec2,
    half: f32,
    ink: Color,
}

impl<'a> Pen<'a> {
    pub fn new(overlay: &'a mut Overlay, area: Rect, ink: Color) -> Self {
        Self { overlay, centre: area.center(), half: 0.5 * area.size().min_element(), ink }
    }

    pub fn roadwork(&mut self, roadwork: Roadwork) {
        match roadwork {
            Roadwork::Pave(Paving::Asphalt) => self.road(),
            Roadwork::Pave(Paving::Gravel) => self.stones(),
            Roadwork::Pave(Paving::Snow) => self.flake(),
            Roadwork::Pave(_) => self.fill(&[(0.0, -0.95), (0.6, 0.0), (0.0, 0.95), (-0.6, 0.0)]),
            Roadwork::Bank(_) => self.bank(),
            Roadwork::Tunnel => self.tunnel(),
            Roadwork::Landmark(..) => self.tower(),
            Roadwork::Crest(_) => self.hump(0.5),
            Roadwork::Ramp(_) => self.ramp(),
            Roadwork::Gap(_) => self.gap(),
            _ => self.chevrons(),
        }
    }

    pub fn flag(&mut self) {
        const SQUARE: f32 = 0.38;
        self.line(&[(-0.75, -0.9), (-0.75, 0.95)]);
        for (column, row) in (0..12).map(|square| (square % 4, square / 4)) {
            let (x, y) = (-0.7 + SQUARE * column as f32, -0.88 + SQUARE * row as f32);
            let ink = self.ink.alpha(if (column + row) % 2 == 0 { 1.0 } else { 0.22 });
            let area = Rect::new(self.at((x, y)), Vec2::splat(SQUARE * self.half));
            self.overlay.rect(area, ink);
        }
    }

    fn pencil(&mut self) {
        self.fill(&[(0.55, -0.95), (0.95, -0.55), (0.0, 0.4), (-0.4, 0.0)]);
        self.fill(&[(-0.48, 0.12), (-0.12, 0.48), (-0.62, 0.62)]);
        self.line(&[(-0.9, 0.88), (-0.3, 0.92), (0.2, 0.74), (0.55, 0.9), (0.9, 0.8)]);
    }

    fn bend(&mut self) {
        self.arc((0.0, 0.4), 0.8, PI..TAU);
        for point in [(-0.8, 0.55), (0.0, -0.42), (0.8, 0.55)] {
            self.dot(point, 0.27);
        }
    }

    fn hill(&mut self) {
        self.hump(0.9);
        self.fill(&[(0.0, -1.0), (0.4, -0.55), (-0.4, -0.55)]);
        self.line(&[(0.0, -0.6), (0.0, -0.25)]);
    }

    fn hump(&mut self, foot: f32) {
        let slope = (0..=12).map(|step| step as f32 / 6.0 - 1.0);
        let top = slope.map(|x| (x, foot - 0.15 - 0.42 * (1.0 + (PI * x).cos())));
        let outline = [(0.0, foot), (-1.0, foot)].into_iter().chain(top).chain([(1.0, foot)]);
        self.fill(&Vec::from_iter(outline));
    }

    fn road(&mut self) {
        for side in [-1.0, 1.0] {
            self.line(&[(0.4 * side, -0.85), (0.9 * side, 0.85)]);
        }
        for [from, to] in [[-0.85, -0.55], [-0.28, 0.15], [0.42, 0.88]] {
            self.line(&[(0.0, from), (0.0, to)]);
        }
    }

    fn ramp(&mut self) {
        self.fill(&[(0.25, 0.8), (-0.95, 0.8), (0.25, 0.05)]);
        self.line(&[(-0.5, -0.05), (0.1, -0.5), (0.5, -0.62)]);
        self.fill(&[(0.98, -0.66), (0.48, -0.28), (0.42, -0.96)]);
    }

    fn gap(&mut self) {
        self.fill(&[(-1.0, 0.7), (-1.0, 0.25), (-0.35, -0.1), (-0.35, 0.7)]);
        self.fill(&[(1.0, 0.7), (0.35, 0.7), (0.35, 0.15), (1.0, 0.25)]);
        self.arc((0.05, 0.1), 0.75, 1.2 * PI..1.82 * PI);
    }

    fn chevrons(&mut self) {
        for tip in [0.0, 0.7] {
            self.line(&[(tip - 0.65, -0.7), (tip, 0.0), (tip - 0.65, 0.7)]);
        }
    }

    fn bank(&mut self) {
        self.line(&[(0.9, 0.6), (-0.9, 0.6), (0.75, -0.6)]);
        self.arc((-0.9, 0.6), 1.2, -0.2 * PI..0.0);
    }

    fn tunnel(&mut self) {
        for radius in [0.85, 0.42] {
            self.arc((0.0, 0.05), radius, PI..TAU);
            self.line(&[(-radius, 0.05), (-radius, 0.8)]);
            self.line(&[(radius, 0.05), (radius, 0.8)]);
        }
        self.line(&[(-1.0, 0.8), (1.0, 0.8)]);
    }

    fn tower(&mut self) {
        self.fill(&[(0.0, -1.0), (0.6, -0.35), (-0.6, -0.35)]);
        self.fill(&[(-0.3, -0.22), (0.3, -0.22), (0.48, 0.9), (-0.48, 0.9)]);
    }

    fn stones(&mut self) {
        for (x, y, radius) in [(-0.5, 0.4, 0.36), (0.42, 0.48, 0.3), (0.1, -0.38, 0.4)] {
            self.dot((x, y), radius);
        }
    }

    fn flake(&mut self) {
        for way in [0.5, 1.5, 2.5].map(|sixth| Vec2::from_angle(sixth * PI / 3.0) * 0.9) {
            self.line(&[way.into(), (-way).into()]);
        }
    }

    fn scissors(&mut self) {
        for side in [-1.0, 1.0] {
            self.line(&[(0.55 * side, -0.95), (-0.32 * side, 0.36)]);
            self.arc((-0.48 * side, 0.62), 0.3, 0.0..TAU);
        }
    }

    fn at(&self, (x, y): (f32, f32)) -> Vec2 {
        self.centre + vec2(x, y) * self.half
    }

    fn width(&self) -> f32 {
        (0.17 * self.half).max(2.0)
    }

    fn line(&mut self, points: &[(f32, f32)]) {
        let points = Vec::from_iter(points.iter().map(|&point| self.at(point)));
        self.overlay.line(points, self.width(), self.ink);
    }

    fn fill(&mut self, corners: &[(f32, f32)]) {
        let corners = Vec::from_iter(corners.iter().map(|&corner| self.at(corner)));
        self.overlay.polygon(corners, self.ink);
    }

    fn dot(&mut self, centre: (f32, f32), radius: f32) {
        self.overlay.circle(self.at(centre), radius * self.half, self.ink);
    }

    fn arc(&mut self, centre: (f32, f32), radius: f32, angles: std::ops::Range<f32>) {
        self.overlay.arc(self.at(centre), radius * self.half, angles, self.width(), self.ink);
    }
}
