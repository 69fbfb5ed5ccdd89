//! The editor's camera, which circles a point on the ground.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use norimono_cabinet::editing::{Editor, Extent, Lens};
use norimono_render::{Camera, Rect};

use crate::input::CameraMove;

/// The vertical field of view, in degrees. A narrow one keeps a drawn shape true.
const FIELD: f32 = 34.0;
/// The least and the most that it looks down, in radians, and the angle of a view from the side.
const PITCHES: [f32; 2] = [0.2, FRAC_PI_2 - 0.02];
const SIDE_VIEW: f32 = 0.55;
/// How quickly it closes on where it is wanted, in 1/s.
const EASING: f32 = 14.0;
/// The farthest that it goes, in lengths of the level.
const FARTHEST: f32 = 4.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pose {
    target: Vec3,
    distance: f32,
    /// At zero it looks north.
    yaw: f32,
    pitch: f32,
}

#[derive(Default)]
pub(super) struct Rig {
    now: Pose,
    wanted: Pose,
    /// The length of the level, which the camera must be able to see across.
    reach: f32,
}

impl Rig {
    pub fn camera(&self) -> Camera {
        self.now.camera(self.reach)
    }

    pub fn is_at_rest(&self) -> bool {
        self.now == self.wanted
    }

    /// Fits a level into the `stage`, which is the part of the `window` that no button covers.
    pub fn show_all(&mut self, extent: Extent, stage: Rect, window: Rect) {
        let focal_length = window.size().y / 2.0 / (FIELD.to_radians() / 2.0).tan();
        let pitch = extent.pitch.clamp(PITCHES[0], PITCHES[1]);
        let (sin, cos) = pitch.sin_cos();
        let seen = extent.size * Vec2::new(1.0, sin);
        // The near edge looks the largest, so it is that which must fit.
        let distance =
            (seen / stage.size()).max_element() * focal_length + cos * extent.size.y / 2.0;
        let aside = (window.center() - stage.center()) * distance / focal_length;
        let target = extent.centre + vec3(aside.x, 0.0, aside.y / sin);
        let yaw = (self.wanted.yaw / std::f32::consts::TAU).round() * std::f32::consts::TAU;
        self.wanted = Pose { target, distance: distance.max(extent.nearest), yaw, pitch };
        self.reach = extent.size.length();
    }

    /// Goes at once to where it is wanted.
    pub fn jump(&mut self) {
        self.now = self.wanted;
    }

    pub fn look_at(&mut self, place: Vec3) {
        self.wanted.target = place;
    }

    /// From above to the side, or back.
    pub fn toggle_tilt(&mut self) {
        let is_high = self.wanted.pitch > SIDE_VIEW.midpoint(PITCHES[1]);
        self.wanted.pitch = if is_high { SIDE_VIEW } else { PITCHES[1] };
    }

    /// Slides the ground from one point of the overlay to another, with no lag.
    pub fn slide(&mut self, [from, to]: [Vec2; 2], window: Rect, editor: &dyn Editor) {
        let (lens, height) = (Lens { camera: self.camera(), area: window }, self.now.target.y);
        let shift = (lens.on_plane(from, height) - lens.on_plane(to, height))
            .clamp_length_max(self.now.distance);
        self.now.target += shift;
        self.wanted.target += shift;
        self.confine(editor);
    }

    /// Obeys a move whose places are in the overlay's units.
    pub fn obey(&mut self, wish: CameraMove, window: Rect, editor: &dyn Editor) {
        if wish == CameraMove::default() {
            return;
        }
        self.slide([window.center(), window.center() + wish.pan], window, editor);
        let (extent, pose) = (editor.extent(), &mut self.wanted);
        let farthest =
            (FARTHEST * extent.size.max_element()).max(pose.distance).max(extent.nearest);
        let distance = (pose.distance / wish.zoom.exp2()).clamp(extent.nearest, farthest);
        if let Some(focus) = wish.focus {
            let anchor = Lens { camera: pose.camera(self.reach), area: window }
                .on_plane(focus, pose.target.y);
            pose.target = anchor.lerp(pose.target, distance / pose.distance);
        }
        pose.distance = distance;
        pose.yaw += wish.turn;
        pose.pitch = (pose.pitch + wish.tilt).clamp(PITCHES[0], PITCHES[1]);
        self.confine(editor);
    }

    pub fn advance(&mut self, seconds: f32) {
        let share = 1.0 - (-EASING * seconds).exp();
        let (now, wanted) = (&mut self.now, self.wanted);
        now.target = now.target.lerp(wanted.target, share);
        now.distance += (wanted.distance - now.distance) * share;
        now.yaw += (wanted.yaw - now.yaw) * share;
        now.pitch += (wanted.pitch - now.pitch) * share;
        if now.eye().distance(wanted.eye()) + now.target.distance(wanted.target)
            < 1e-3 * wanted.distance
            && (now.yaw - wanted.yaw).abs() < 1e-3
        {
            *now = wanted;
        }
    }

    /// Keeps the level within reach, the target on the ground and the eye above it.
    fn confine(&mut self, editor: &dyn Editor) {
        let (extent, pose) = (editor.extent(), &mut self.wanted);
        let slack = extent.size.max_element() * 0.3 + extent.size / 2.0;
        let place = pose.target.xz().clamp(extent.centre.xz() - slack, extent.centre.xz() + slack);
        pose.target = vec3(place.x, editor.ground(place), place.y);
        let clearance = editor.ground(pose.eye().xz()) + extent.nearest / 5.0 - pose.target.y;
        pose.pitch = pose.pitch.max((clearance / pose.distance).clamp(0.0, 0.99).asin());
        self.reach = extent.size.length();
    }
}

impl Pose {
    fn eye(self) -> Vec3 {
        let (sin, cos) = self.pitch.sin_cos();
        self.target + self.distance * vec3(self.yaw.sin() * cos, sin, self.yaw.cos() * cos)
    }

    fn camera(self, reach: f32) -> Camera {
        let range = (0.04 * self.distance, 5.0 * self.distance + 2.0 * reach);
        Camera::perspective(self.eye(), self.target, FIELD).with_range(range.0, range.1)
    }
}
