//! Spraying a pattern onto a model, as decals that are cut from its own faces.

use glam::{Mat4, Vec2, Vec3, vec2};

use super::{Mesh, Vertex};

/// One colour of a pattern.
pub struct Coat {
    /// The model again, built with this colour as its paint. Faces that come out the same, such as
    /// glass and tyres, take no spray.
    pub model: Mesh,
    /// The stencil's holes, each convex.
    pub holes: Vec<Vec<Vec2>>,
}

impl Mesh {
    /// This model with some coats on it, the first of them `thickness` proud of its faces.
    ///
    /// `frame` takes it to the stencil's space. A face is sprayed along the axis that it faces most
    /// (box mapping): the stencil's x and y are then x and z from above, y and z from the sides, and
    /// x and y from the ends.
    #[must_use]
    pub fn sprayed(&self, coats: &[Coat], frame: Mat4, thickness: f32) -> Self {
        let bare = self.geometry();
        let mut geometry = bare.clone();
        for (layer, Coat { model, holes }) in coats.iter().enumerate() {
            let painted = &model.geometry().vertices;
            for triangle in bare.indices.as_chunks::<3>().0 {
                let first = triangle[0] as usize;
                let is_paint = |new: &&Vertex| new.color != bare.vertices[first].color;
                let Some(&paint) = painted.get(first).filter(is_paint) else { continue };
                let [x, y, z, _] = paint.normal.map(f32::from);
                let normal = Vec3::new(x, y, z).normalize_or_zero();
                let Some(flatten) = projection(frame.transform_vector3(normal)) else { continue };
                let lift = normal * thickness * (1.0 + 0.5 * layer as f32);
                let corners = triangle.map(|index| {
                    let place = Vec3::from(bare.vertices[index as usize].position);
                    (place + lift, flatten(frame.transform_point3(place)))
                });
                for piece in holes.iter().map(|hole| clip(corners.into(), hole)) {
                    let start = geometry.vertices.len() as u32;
                    let vertex = |&(place, _): &Corner| Vertex { position: place.into(), ..paint };
                    geometry.vertices.extend(piece.iter().map(vertex));
                    let fan = (2..piece.len() as u32).flat_map(|last| [0, last - 1, last]);
                    geometry.indices.extend(fan.map(|corner| start + corner));
                }
            }
        }
        Self::from_geometry(geometry)
    }
}

/// A place on the model, and where it lies on the stencil.
type Corner = (Vec3, Vec2);

/// How the stencil lies over a face with this normal. Undersides are left bare.
fn projection(normal: Vec3) -> Option<fn(Vec3) -> Vec2> {
    // Slopes go with the top, so that a pattern runs unbroken over a bonnet and its shoulders.
    let Vec3 { x: side, y: top, z: end } = normal.abs() * Vec3::new(1.0, 1.8, 1.0);
    if top >= side.max(end) {
        (normal.y > 0.0).then_some(|at| vec2(at.x, at.z))
    } else if side >= end {
        Some(|at| vec2(at.y, at.z))
    } else {
        Some(|at| vec2(at.x, -at.y))
    }
}

/// The part of a polygon that lies in a convex hole, by Sutherland and Hodgman's method.
fn clip(mut polygon: Vec<Corner>, hole: &[Vec2]) -> Vec<Corner> {
    let edges = || hole.iter().zip(hole.iter().cycle().skip(1));
    let winding = edges().map(|(from, to)| from.perp_dot(*to)).sum::<f32>().signum();
    for (&from, &to) in edges() {
        let depth = |(_, at): Corner| winding * (to - from).perp_dot(at - from);
        let mut inside = Vec::new();
        for (&one, &next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            inside.extend((depth(one) >= 0.0).then_some(one));
            if (depth(one) >= 0.0) != (depth(next) >= 0.0) {
                let share = depth(one) / (depth(one) - depth(next));
                inside.push((one.0.lerp(next.0, share), one.1.lerp(next.1, share)));
            }
        }
        polygon = inside;
    }
    polygon
}
