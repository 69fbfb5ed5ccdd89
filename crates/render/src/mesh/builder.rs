//! Putting faces into a mesh, in nested frames of reference.

use glam::{Mat4, Vec3, vec3};

use super::{Finish, Geometry, Mesh, Vertex};
use crate::Color;

impl Mesh {
    /// The mesh that `build` makes.
    pub fn new(build: impl FnOnce(&mut MeshBuilder)) -> Self {
        let mut builder = MeshBuilder::new();
        build(&mut builder);
        builder.build()
    }
}

/// Collects faces for a [`Mesh`]. A face is seen from the side on which its corners run
/// anticlockwise; the solid shapes see to that by themselves.
///
/// ```
/// # use glam::{Vec3, vec3};
/// # use norimono_render::{Color, Mesh};
/// let cart = Mesh::new(|mesh| {
///     mesh.cuboid(Vec3::Y, vec3(2.0, 1.0, 3.0), Color::hex(0xd04030));
///     mesh.mirrored(|side| side.cylinder(Vec3::X, Vec3::X * 1.2, 0.6, 8, Color::BLACK));
/// });
/// assert_eq!(cart.triangles(), 12 + 2 * 28);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MeshBuilder {
    pub(crate) geometry: Geometry,
    /// `None` spares the geometry made anew each frame a multiplication for every corner.
    transform: Option<Mat4>,
    /// Whether the transform is a reflection, which turns faces inside out.
    reflected: bool,
    finish: Finish,
}

impl MeshBuilder {
    /// An empty builder.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_finish(finish: Finish) -> Self {
        Self { finish, ..Self::default() }
    }

    /// The finished mesh.
    pub fn build(mut self) -> Mesh {
        self.geometry.vertices.shrink_to_fit();
        self.geometry.indices.shrink_to_fit();
        Mesh::from_geometry(self.geometry)
    }

    pub(crate) fn clear(&mut self) {
        self.geometry.vertices.clear();
        self.geometry.indices.clear();
    }

    /// Builds a part in its own frame of reference.
    pub fn with(&mut self, transform: Mat4, part: impl FnOnce(&mut Self)) {
        let outer = (self.transform, self.reflected);
        self.transform = Some(outer.0.map_or(transform, |outer| outer * transform));
        self.reflected ^= transform.determinant() < 0.0;
        part(self);
        (self.transform, self.reflected) = outer;
    }

    /// Builds a part round `position`.
    pub fn at(&mut self, position: Vec3, part: impl FnOnce(&mut Self)) {
        self.with(Mat4::from_translation(position), part);
    }

    /// Builds a part, and its mirror image on the other side of x = 0.
    pub fn mirrored(&mut self, mut part: impl FnMut(&mut Self)) {
        part(self);
        self.with(Mat4::from_scale(vec3(-1.0, 1.0, 1.0)), part);
    }

    /// Builds a part with another finish.
    pub fn finished(&mut self, finish: Finish, part: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.finish, finish);
        part(self);
        self.finish = outer;
    }

    /// A flat face of one colour, whose first corner can see all the others.
    pub fn face(&mut self, corners: &[Vec3], color: Color) {
        self.fan(corners.iter().map(|&corner| (corner, color)));
    }

    /// A face that is seen from both sides.
    pub fn two_sided(&mut self, corners: &[Vec3], color: Color) {
        self.face(corners, color);
        self.fan(corners.iter().rev().map(|&corner| (corner, color)));
    }

    /// A flat face with a colour at each corner, as a fan of triangles round the first.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = (Vec3, Color)>) {
        let first = self.next_index();
        corners.into_iter().for_each(|(position, color)| self.push_vertex(position, color));
        let mut area = Vec3::ZERO;
        for corner in first + 2..self.next_index() {
            area += self.push_triangle([first, corner - 1, corner]);
        }
        let normal = self.pack_normal(area);
        self.geometry.vertices[first as usize..].iter_mut().for_each(|v| v.normal = normal);
    }

    /// A smooth sheet through `columns` by `rows` points. Faces share their corners, so this is
    /// the cheapest way to cover ground. It faces up when columns run along x and rows along z.
    pub fn grid(
        &mut self,
        columns: usize,
        rows: usize,
        mut point: impl FnMut(usize, usize) -> (Vec3, Color),
    ) {
        let first = self.next_index();
        let index = |column: usize, row: usize| first + (row * columns + column) as u32;
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |c| (row, c))) {
            let (position, color) = point(column, row);
            self.push_vertex(position, color);
        }
        for (row, column) in (1..rows).flat_map(|row| (1..columns).map(move |c| (row, c))) {
            let (near, far) = (index(column - 1, row - 1), index(column, row));
            self.push_triangle([near, index(column - 1, row), far]);
            self.push_triangle([near, far, index(column, row - 1)]);
        }
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |c| (row, c))) {
            let at = |column, row| self.position(index(column, row));
            let across = at((column + 1).min(columns - 1), row) - at(column.max(1) - 1, row);
            let along = at(column, (row + 1).min(rows - 1)) - at(column, row.max(1) - 1);
            let up = if self.reflected { across.cross(along) } else { along.cross(across) };
            self.geometry.vertices[index(column, row) as usize].normal = self.pack_normal(up);
        }
    }

    /// A copy of a finished mesh.
    pub fn append(&mut self, mesh: &Mesh) {
        let (source, first) = (mesh.geometry(), self.next_index());
        for vertex in &source.vertices {
            let [x, y, z, finish] = vertex.normal;
            let normal = vec3(x.into(), y.into(), z.into());
            let [x, y, z, _] =
                self.pack_normal(self.transform.map_or(normal, |t| t.transform_vector3(normal)));
            let position = self.place(vertex.position.into()).into();
            self.geometry.vertices.push(Vertex { position, normal: [x, y, z, finish], ..*vertex });
        }
        for triangle in source.indices.as_chunks::<3>().0 {
            self.push_triangle(triangle.map(|index| first + index));
        }
    }

    /// The shadow that `caster` throws from the `sun` onto ground whose height at a point is
    /// given by `ground`, to be drawn in [`Layer::Shadow`](crate::Layer::Shadow). The sun and the
    /// ground are in the finished mesh's space. A plain stand-in makes the cheapest caster.
    pub fn shadow_of(&mut self, caster: &Mesh, sun: Vec3, ground: impl Fn(Vec3) -> f32) {
        let source = caster.geometry();
        let drop = |point: Vec3| {
            let landing = point - sun * ((point.y - ground(point)).max(0.0) / sun.y);
            landing.with_y(ground(landing))
        };
        for triangle in source.indices.as_chunks::<3>().0 {
            let [a, mut b, mut c] =
                triangle.map(|index| self.place(source.vertices[index as usize].position.into()));
            if self.reflected {
                (b, c) = (c, b);
            }
            if (b - a).cross(c - a).dot(sun) > 0.0 {
                let first = self.next_index();
                let vertex = |corner| Vertex {
                    position: drop(corner).into(),
                    normal: [0, 127, 0, 0],
                    color: Color::WHITE,
                };
                self.geometry.vertices.extend([a, b, c].map(vertex));
                self.geometry.indices.extend(first..first + 3);
            }
        }
    }

    /// Drops the triangles that face none of these `ways`. A camera that always looks from about
    /// one side never sees them, and would still pay for their corners.
    pub fn keep_facing(&mut self, ways: &[Vec3]) {
        let indices = std::mem::take(&mut self.geometry.indices);
        for triangle in indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.position(index));
            let normal = (b - a).cross(c - a);
            if ways.iter().any(|&way| normal.dot(way) > 0.0) {
                self.geometry.indices.extend(triangle);
            }
        }
    }

    fn next_index(&self) -> u32 {
        self.geometry.vertices.len() as u32
    }

    fn place(&self, point: Vec3) -> Vec3 {
        self.transform.map_or(point, |transform| transform.transform_point3(point))
    }

    fn position(&self, index: u32) -> Vec3 {
        self.geometry.vertices[index as usize].position.into()
    }

    fn push_vertex(&mut self, position: Vec3, color: Color) {
        let position = self.place(position).into();
        self.geometry.vertices.push(Vertex { position, normal: [0; 4], color });
    }

    /// Adds a triangle unless it has no area, and gives its normal, twice its area long.
    fn push_triangle(&mut self, [a, b, c]: [u32; 3]) -> Vec3 {
        let triangle = if self.reflected { [a, c, b] } else { [a, b, c] };
        let [a, b, c] = triangle.map(|index| self.position(index));
        let area = (b - a).cross(c - a);
        if area != Vec3::ZERO {
            self.geometry.indices.extend(triangle);
        }
        area
    }

    fn pack_normal(&self, normal: Vec3) -> [i8; 4] {
        let normal = normal.normalize_or(Vec3::Y) * 127.0;
        [normal.x as i8, normal.y as i8, normal.z as i8, self.finish as i8]
    }
}
