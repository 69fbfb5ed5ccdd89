//! The solids and flat shapes that models are made of.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::MeshBuilder;
use crate::{Anchor, Color, stroke_font};

impl MeshBuilder {
    /// A closed solid whose skin is stretched over convex cross-sections, all with the same
    /// number of corners, running either way round. `color(span, side)` paints the face between
    /// sections `span` and `span + 1` and corners `side` and `side + 1`; for the two ends, `side`
    /// is the number of corners. [`Color::CLEAR`] leaves a face out.
    pub fn loft(&mut self, sections: &[impl AsRef<[Vec3]>], color: impl Fn(usize, usize) -> Color) {
        let [first, .., last] = sections else { return };
        let (first, last) = (first.as_ref(), last.as_ref());
        let sum = |section: &[Vec3]| section.iter().sum::<Vec3>();
        let advance = |from, to| (area(from) + area(to)).dot(sum(to) - sum(from));
        let spans = sections.windows(2).map(|pair| advance(pair[0].as_ref(), pair[1].as_ref()));
        let is_anticlockwise = spans.sum::<f32>() > 0.0;
        let mut face = |corners: &[Vec3], as_given: bool, color: Color| match as_given {
            _ if color == Color::CLEAR => {}
            true => self.face(corners, color),
            false => self.fan(corners.iter().rev().map(|&corner| (corner, color))),
        };
        let sides = first.len();
        for (span, pair) in sections.windows(2).enumerate() {
            let (from, to) = (pair[0].as_ref(), pair[1].as_ref());
            for side in 0..sides {
                let next = (side + 1) % sides;
                let corners = [from[side], from[next], to[next], to[side]];
                face(&corners, is_anticlockwise, color(span, side));
            }
        }
        for (end, as_given, span) in
            [(first, !is_anticlockwise, 0), (last, is_anticlockwise, sections.len() - 2)]
        {
            if area(end) != Vec3::ZERO {
                face(end, as_given, color(span, sides));
            }
        }
    }

    /// A box.
    pub fn cuboid(&mut self, center: Vec3, size: Vec3, color: Color) {
        let level = |y: f32| rectangle(center + Vec3::Y * y, vec2(size.x, size.z));
        self.loft(&[level(-size.y / 2.0), level(size.y / 2.0)], |_, _| color);
    }

    /// A box that stands on `base`, with no underside. Its `bottom` and `top` are each a width
    /// and a depth: a smaller top tapers it, and one with no width makes a roof.
    pub fn block(&mut self, base: Vec3, bottom: Vec2, top: Vec2, height: f32, color: Color) {
        let lid = rectangle(base + Vec3::Y * height, top);
        let walls = |_, side| if side < 4 { color } else { Color::CLEAR };
        self.loft(&[rectangle(base, bottom), lid], walls);
        self.face(&lid, color);
    }

    /// A prism of `sides` sides between two points.
    pub fn cylinder(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize, color: Color) {
        self.lathe(from, to, &[(0.0, radius), (1.0, radius)], sides, |_, _| color);
    }

    /// A pyramid of `sides` sides.
    pub fn cone(&mut self, base: Vec3, tip: Vec3, radius: f32, sides: usize, color: Color) {
        self.lathe(base, tip, &[(0.0, radius), (1.0, 0.0)], sides, |_, _| color);
    }

    /// A solid turned round the line between two points. Each point of the `profile` is a share
    /// of the way along that line and a radius. It is painted as a [`loft`](Self::loft) is.
    pub fn lathe(
        &mut self,
        from: Vec3,
        to: Vec3,
        profile: &[(f32, f32)],
        sides: usize,
        color: impl Fn(usize, usize) -> Color,
    ) {
        let section = |&(share, radius): &(f32, f32)| {
            let center = from.lerp(to, share);
            Vec::from_iter(spokes(to - from, sides).take(sides).map(|way| center + way * radius))
        };
        self.loft(&Vec::from_iter(profile.iter().map(section)), color);
    }

    /// A faceted ball of 20 faces, or of 80 when `fine`. `reach` gives the surface's place in each
    /// unit direction, which makes rocks and bushes of it; `color` paints each face by its middle,
    /// and [`Color::CLEAR`] leaves it out.
    pub fn ball(
        &mut self,
        fine: bool,
        reach: impl Fn(Vec3) -> Vec3,
        color: impl Fn(Vec3) -> Color,
    ) {
        let mut facet = |ways: [Vec3; 3]| {
            let corners = ways.map(&reach);
            match color(corners.iter().sum::<Vec3>() / 3.0) {
                Color::CLEAR => {}
                color => self.face(&corners, color),
            }
        };
        for [a, b, c] in icosahedron() {
            if fine {
                let [ab, bc, ca] = [a + b, b + c, c + a].map(Vec3::normalize);
                [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
                    .into_iter()
                    .for_each(&mut facet);
            } else {
                facet([a, b, c]);
            }
        }
    }

    /// An upright rectangle that faces +z.
    pub fn panel(&mut self, center: Vec3, size: Vec2, color: Color) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.face(&corners.map(|(x, y)| center + vec3(x * size.x, y * size.y, 0.0)), color);
    }

    /// A flat disc that faces along `normal`, shading from `colors[0]` at its centre to
    /// `colors[1]` at its rim.
    pub fn disc(
        &mut self,
        center: Vec3,
        normal: Vec3,
        radius: f32,
        sides: usize,
        colors: [Color; 2],
    ) {
        let rim = spokes(normal, sides).map(|way| (center + way * radius, colors[1]));
        self.fan(std::iter::once((center, colors[0])).chain(rim));
    }

    /// A flat ring that faces along `normal`, with its inner then its outer radius and colour.
    pub fn ring(&mut self, center: Vec3, normal: Vec3, edges: [(f32, Color); 2], sides: usize) {
        let mut ways = spokes(normal, sides);
        let mut way = Vec3::ZERO;
        self.grid(2, sides + 1, |column, _| {
            if column == 0 {
                way = ways.next().unwrap_or_default();
            }
            let (radius, color) = edges[1 - column];
            (center + way * radius, color)
        });
    }

    /// A line of capitals one unit high in the x-y plane, facing +z, with its `anchor` at the
    /// origin.
    pub fn text(&mut self, text: &str, anchor: Anchor, color: Color) {
        let glyphs = || text.chars().filter_map(stroke_font::glyph);
        let width: f32 = glyphs().map(|glyph| glyph.advance).sum();
        let mut pen = vec2(-width * anchor.0.x, anchor.0.y - 1.0);
        for glyph in glyphs() {
            for [from, to] in glyph.segments(1) {
                let along = (to - from).normalize_or(Vec2::X) * stroke_font::HALF_WEIGHT;
                // Less than a square cap, which would stick out of a bend.
                let (from, to, side) = (from - along * 0.6, to + along * 0.6, along.perp());
                let corners = [from - side, to - side, to + side, from + side];
                self.face(&corners.map(|corner| (pen + corner).extend(0.0)), color);
            }
            pen.x += glyph.advance;
        }
    }
}

/// A level rectangle's corners, anticlockwise from above.
fn rectangle(center: Vec3, size: Vec2) -> [Vec3; 4] {
    [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
        .map(|(x, z)| center + vec3(x * size.x, 0.0, z * size.y))
}

/// A polygon's normal, twice its area long.
fn area(corners: &[Vec3]) -> Vec3 {
    corners.windows(2).map(|edge| (edge[0] - corners[0]).cross(edge[1] - corners[0])).sum()
}

/// Unit vectors anticlockwise round an axis; the first comes again at the end.
fn spokes(axis: Vec3, sides: usize) -> impl Iterator<Item = Vec3> {
    let axis = axis.normalize_or(Vec3::Y);
    let across = Vec3::Y.cross(axis).normalize_or(Vec3::X);
    let up = axis.cross(across);
    (0..=sides).map(move |side| {
        // Half a side's turn squares a four-sided prism with the axes.
        let (sin, cos) = (((side % sides) as f32 + 0.5) / sides as f32 * TAU).sin_cos();
        across * cos + up * sin
    })
}

fn icosahedron() -> impl Iterator<Item = [Vec3; 3]> {
    // Ten corners zigzag round the waist, at a latitude of atan(1/2) either way.
    let waist = |corner: usize| {
        let (sin, cos) = ((corner % 10) as f32 * PI / 5.0).sin_cos();
        vec3(sin, if corner.is_multiple_of(2) { 0.5 } else { -0.5 }, cos).normalize()
    };
    (0..10).step_by(2).flat_map(move |corner| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|step| waist(corner + step));
        [[Vec3::Y, a, c], [a, b, c], [b, d, c], [Vec3::NEG_Y, d, b]]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mesh;

    /// Negative if the faces look inward.
    fn volume(build: impl FnOnce(&mut MeshBuilder)) -> f32 {
        let mesh = Mesh::new(build);
        let geometry = mesh.geometry();
        let corner = |index: u32| Vec3::from(geometry.vertices[index as usize].position);
        let cone = |&[a, b, c]: &[u32; 3]| corner(a).dot(corner(b).cross(corner(c))) / 6.0;
        geometry.indices.as_chunks().0.iter().map(cone).sum()
    }

    #[test]
    fn solids_are_closed_and_face_outward_even_in_a_mirror() {
        let white = Color::WHITE;
        let volumes = [
            (volume(|mesh| mesh.cuboid(Vec3::ONE, vec3(1.0, 2.0, 3.0), white)), 6.0),
            (volume(|mesh| mesh.mirrored(|side| side.cuboid(Vec3::X, Vec3::ONE, white))), 2.0),
            (volume(|mesh| mesh.cylinder(Vec3::Z, Vec3::NEG_Z, 1.0, 4, white)), 4.0),
            (volume(|mesh| mesh.cone(Vec3::ZERO, Vec3::NEG_Y * 3.0, 1.0, 4, white)), 2.0),
            (volume(|mesh| mesh.block(Vec3::ZERO, Vec2::ONE, Vec2::Y, 2.0, white)), 1.0),
            (volume(|mesh| mesh.ball(false, |way| way, |_| white)), 2.536),
        ];
        for (measured, expected) in volumes {
            assert!((measured - expected).abs() < 0.001, "{measured} is not {expected}");
        }
    }

    #[test]
    fn a_box_seen_from_above_and_in_front_keeps_two_faces() {
        let mesh = Mesh::new(|mesh| {
            mesh.cuboid(Vec3::ZERO, Vec3::ONE, Color::WHITE);
            mesh.keep_facing(&[Vec3::Y, Vec3::Z]);
        });
        assert_eq!(mesh.triangles(), 4);
    }

    #[test]
    fn flat_shapes_face_along_their_normal() {
        let edges = [(1.0, Color::WHITE), (2.0, Color::WHITE)];
        assert!(volume(|mesh| mesh.disc(Vec3::Y, Vec3::Y, 1.0, 8, [Color::WHITE; 2])) > 0.0);
        assert!(volume(|mesh| mesh.ring(Vec3::Y, Vec3::Y, edges, 8)) > 0.0);
    }
}
