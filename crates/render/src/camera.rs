//! Where a view looks from, and what it can see.

use glam::camera::rh::{proj::directx as projection, view::look_at_mat4};
use glam::{Mat4, Vec2, Vec3, Vec4, vec2};

use crate::{Anchor, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lens {
    /// The vertical field of view, in radians.
    Perspective(f32),
    /// The height of what is in view, in world units.
    Orthographic(f32),
}

/// A point of view and a lens.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at.
    pub target: Vec3,
    /// The way that is up in the picture.
    pub up: Vec3,
    /// The nearest that it sees. The larger this is, the less distant surfaces flicker.
    pub near: f32,
    /// The farthest that it sees.
    pub far: f32,
    lens: Lens,
}

impl Default for Camera {
    fn default() -> Self {
        Self::perspective(Vec3::Z, Vec3::ZERO, 60.0)
    }
}

impl Camera {
    /// A camera with a vertical field of view in degrees, that sees from 0.5 to 2,000 units.
    pub fn perspective(eye: Vec3, target: Vec3, degrees: f32) -> Self {
        let lens = Lens::Perspective(degrees.to_radians());
        Self { eye, target, up: Vec3::Y, near: 0.5, far: 2000.0, lens }
    }

    /// A camera without perspective, that shows `height` units from top to bottom.
    pub fn orthographic(eye: Vec3, target: Vec3, height: f32) -> Self {
        Self { lens: Lens::Orthographic(height), ..Self::perspective(eye, target, 0.0) }
    }

    /// This camera with another way up.
    #[must_use]
    pub fn with_up(self, up: Vec3) -> Self {
        Self { up, ..self }
    }

    /// This camera with other limits to its sight.
    #[must_use]
    pub fn with_range(self, near: f32, far: f32) -> Self {
        Self { near, far, ..self }
    }

    /// The way that it looks, as a unit vector.
    pub fn forward(&self) -> Vec3 {
        (self.target - self.eye).normalize_or(Vec3::NEG_Z)
    }

    /// The way that is right in the picture, as a unit vector.
    pub fn right(&self) -> Vec3 {
        self.forward().cross(self.up).normalize_or(Vec3::X)
    }

    /// Where a point appears when this camera fills `area`. It may lie outside the area; a point
    /// behind the camera appears nowhere.
    pub fn project(&self, point: Vec3, area: Rect) -> Option<Vec2> {
        let clip = self.matrix(area.size().x / area.size().y) * point.extend(1.0);
        (clip.w > 0.0).then(|| area.at(Anchor(vec2(clip.x, -clip.y) / clip.w * 0.5 + 0.5)))
    }

    /// The origin and the unit direction of the line of sight through a point of `area`: the
    /// reverse of [`project`](Self::project).
    pub fn ray(&self, point: Vec2, area: Rect) -> (Vec3, Vec3) {
        let (forward, right) = (self.forward(), self.right());
        let offset = (point - area.center()) / area.size().y;
        let aside = right * offset.x - right.cross(forward) * offset.y;
        match self.lens {
            Lens::Perspective(angle) => {
                (self.eye, (forward + aside * 2.0 * (angle / 2.0).tan()).normalize())
            }
            Lens::Orthographic(height) => (self.eye + aside * height, forward),
        }
    }

    /// From world space to clip space.
    pub(crate) fn matrix(&self, aspect: f32) -> Mat4 {
        let lens = match self.lens {
            Lens::Perspective(angle) => projection::perspective(angle, aspect, self.near, self.far),
            Lens::Orthographic(height) => {
                let half = vec2(height * aspect, height) / 2.0;
                projection::orthographic(-half.x, half.x, -half.y, half.y, self.near, self.far)
            }
        };
        lens * look_at_mat4(self.eye, self.target, self.right().cross(self.forward()))
    }
}

/// The six planes that bound a camera's sight, facing inward.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frustum([Vec4; 6]);

impl Frustum {
    pub fn new(world_to_clip: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| world_to_clip.row(row));
        Self([w + x, w - x, z, w - z, w + y, w - y].map(|plane| plane / plane.truncate().length()))
    }

    pub fn touches_sphere(&self, center: Vec3, radius: f32) -> bool {
        self.0.iter().all(|plane| plane.dot(center.extend(1.0)) > -radius)
    }

    /// Whether a box, given by its centre and three half edges, may be in sight.
    pub fn touches_box(&self, center: Vec3, half_edges: [Vec3; 3]) -> bool {
        self.0.iter().all(|plane| {
            let reach: f32 = half_edges.iter().map(|edge| edge.dot(plane.truncate()).abs()).sum();
            plane.dot(center.extend(1.0)) >= -reach
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn a_point_up_and_to_the_right_appears_there_and_one_behind_nowhere() {
        let camera = Camera::perspective(Vec3::ZERO, Vec3::NEG_Z, 90.0);
        let area = Rect::new(Vec2::ZERO, vec2(200.0, 100.0));
        let point = camera.project(vec3(5.0, 5.0, -10.0), area).unwrap();
        assert!(point.abs_diff_eq(vec2(125.0, 25.0), 0.01), "{point}");
        assert_eq!(camera.project(Vec3::Z, area), None);
    }

    #[test]
    fn a_long_box_is_seen_when_only_its_end_is_in_view() {
        let frustum = Frustum::new(Camera::perspective(Vec3::ZERO, Vec3::NEG_Z, 90.0).matrix(1.0));
        let beam = |half_length: f32| [Vec3::X * half_length, Vec3::Y * 0.1, Vec3::Z * 0.1];
        assert!(frustum.touches_box(vec3(30.0, 0.0, -10.0), beam(21.0)));
        assert!(!frustum.touches_box(vec3(30.0, 0.0, -10.0), beam(19.0)));
    }
}
