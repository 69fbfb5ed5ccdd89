//! Fits a camera's shot to a pane of any shape.

use glam::{Vec2, Vec3, vec2};
use norimono_render::Camera;

use crate::scenery::SIGHT;

/// The nearest that a camera sees, in metres.
const NEAR: f32 = 0.4;
/// The most room that is left round something that had to be fitted in, as a share of the picture.
const MOST_MARGIN: f32 = 0.12;
/// The widest field of view, for a car that all but touches the lens, in degrees.
const WIDEST_FIELD: f32 = 160.0;

/// Where a camera is, what it looks at, and its vertical field of view in degrees.
#[derive(Clone, Copy)]
pub struct Shot {
    pub eye: Vec3,
    pub target: Vec3,
    pub field: f32,
}

impl Shot {
    /// A narrow pane shows more above and below; a very wide one less, or its edges would stretch.
    pub fn framed(self, aspect: f32) -> Self {
        let widening = aspect.clamp(1.25, 2.7) / aspect;
        let field = 2.0 * (self.half_height() * widening).atan();
        Self { field: field.to_degrees().min(110.0), ..self }
    }

    /// This shot, tilted and widened to hold some points, or unchanged if it holds them already.
    ///
    /// It tilts by half of what is cut off and widens by the rest, so the opposite edge of the
    /// picture, with the horizon, stays where it was.
    pub fn taking_in(self, points: impl Iterator<Item = Vec3> + Clone, aspect: f32) -> Self {
        let (least, most) = self.bounds(points.clone());
        let half_field = (self.field / 2.0).to_radians();
        let cut_off = |slope: f32| (slope.atan() - half_field).max(0.0);
        let tilt = (cut_off(most.y) - cut_off(-least.y)) / 2.0;
        let rise = self.axes()[1] * self.eye.distance(self.target) * tilt.tan();
        let tilted = Self { target: self.target + rise, ..self };

        let (least, most) = tilted.bounds(points);
        let needed = (most.max(-least) / vec2(aspect, 1.0)).max_element();
        let excess = needed - self.half_height();
        if excess <= 0.0 {
            return tilted;
        }
        // The margin grows from nothing, so the picture doesn't jump as a point reaches its edge.
        let field = 2.0 * (needed + excess.min(MOST_MARGIN * needed)).atan();
        Self { field: field.to_degrees().min(WIDEST_FIELD), ..tilted }
    }

    pub fn camera(self) -> Camera {
        Camera::perspective(self.eye, self.target, self.field).with_range(NEAR, 1.5 * SIGHT)
    }

    /// Half of the picture's height, a metre from the eye.
    fn half_height(self) -> f32 {
        (self.field / 2.0).to_radians().tan()
    }

    /// Right, up and forward.
    fn axes(self) -> [Vec3; 3] {
        let camera = self.camera();
        [camera.right(), camera.right().cross(camera.forward()), camera.forward()]
    }

    /// The lower left and upper right of some points, projected to a metre from the eye.
    fn bounds(self, points: impl Iterator<Item = Vec3>) -> (Vec2, Vec2) {
        let axes = self.axes();
        points.fold((Vec2::MAX, Vec2::MIN), |(least, most), point| {
            let [right, up, depth] = axes.map(|axis| axis.dot(point - self.eye));
            let at = vec2(right, up) / depth.max(NEAR);
            (least.min(at), most.max(at))
        })
    }
}
