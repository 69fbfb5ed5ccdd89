//! From the overlay to the world and back, through an editor's camera.

use glam::{Vec2, Vec3};
use norimono_render::{Camera, Rect};

/// The flattest that a ray may be, as the sine of its dip, so that it meets the ground in sight.
const LEAST_DIP: f32 = 0.03;

/// A camera, and the area of the overlay that its picture fills.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The camera.
    pub camera: Camera,
    /// The area.
    pub area: Rect,
}

impl Lens {
    /// Where a point of the world appears, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        self.camera.project(point, self.area)
    }

    /// The origin and the unit direction of the line of sight through a point of the overlay.
    pub fn ray(&self, at: Vec2) -> (Vec3, Vec3) {
        self.camera.ray(at, self.area)
    }

    /// Where that line meets level ground at a height. One that misses it gives a far point.
    pub fn on_plane(&self, at: Vec2, height: f32) -> Vec3 {
        let (origin, way) = self.ray(at);
        let reach = (origin.y - height).abs() / (-way.y).max(LEAST_DIP);
        (origin + way * reach).with_y(height)
    }

    /// How much of the world one unit of the overlay spans at a point.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        let span = self.project(point).zip(self.project(point + self.camera.right()));
        span.map_or(1.0, |(from, to)| 1.0 / from.distance(to).max(f32::EPSILON))
    }
}

#[test]
fn a_point_on_the_ground_is_found_where_it_appears() {
    let camera = Camera::perspective(Vec3::new(40.0, 300.0, 200.0), Vec3::ZERO, 40.0);
    let lens = Lens { camera, area: Rect::new(Vec2::ZERO, Vec2::new(1280.0, 720.0)) };
    let point = Vec3::new(-90.0, 12.0, 55.0);
    assert!(lens.on_plane(lens.project(point).unwrap(), 12.0).distance(point) < 0.01);
}
