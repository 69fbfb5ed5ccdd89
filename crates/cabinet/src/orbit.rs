//! A spectator's swing of the camera round whatever it follows.

use glam::{Quat, Vec3};
use norimono_render::Camera;

/// How far a viewer has moved the camera from where the game puts it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Round the subject, in radians; positive moves the camera to its right.
    pub turn: f32,
    /// Up over it, in radians.
    pub rise: f32,
    /// Toward it, in halvings of the distance.
    pub zoom: f32,
    /// How far the picture has been centred on the subject, from 0 to 1.
    pub centring: f32,
}

impl Orbit {
    /// How many times larger the subject looks.
    pub fn magnification(self) -> f32 {
        self.zoom.exp2()
    }

    /// A camera over level ground, swung round `subject`. It looks down by an angle between the two
    /// `limits`, in radians.
    pub fn swing(self, mut camera: Camera, subject: Vec3, [least, most]: [f32; 2]) -> Camera {
        let target = camera.target.lerp(subject, self.centring);
        let offset = camera.eye - target;
        let elevation = offset.normalize_or(Vec3::Y).y.asin();
        let rise =
            (elevation + self.rise).clamp(least.min(elevation), most.max(elevation)) - elevation;
        let rotation = Quat::from_rotation_y(self.turn)
            * Quat::from_axis_angle(Vec3::Y.cross(offset).normalize_or(camera.right()), -rise);
        (camera.eye, camera.target) = (target + rotation * offset / self.magnification(), target);
        camera.up = (Quat::from_rotation_y(self.turn) * camera.up).lerp(Vec3::Y, self.centring);
        camera
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use glam::vec3;

    use super::*;

    #[test]
    fn an_orbit_circles_its_subject_closes_in_and_stays_above_the_ground() {
        let camera = Camera::perspective(vec3(0.0, 3.0, 4.0), Vec3::NEG_Z, 60.0);
        let swung = |orbit: Orbit| orbit.swing(camera, Vec3::ZERO, [0.0, 1.5]);
        assert!(swung(Orbit::default()).eye.distance(camera.eye) < 1e-5);

        let centred = Orbit { centring: 1.0, ..Orbit::default() };
        let beside = swung(Orbit { turn: FRAC_PI_2, zoom: 1.0, ..centred });
        assert!(beside.eye.distance(vec3(2.0, 1.5, 0.0)) < 1e-5 && beside.target == Vec3::ZERO);
        assert!(swung(Orbit { rise: -3.0, ..centred }).eye.distance(Vec3::Z * 5.0) < 1e-5);
    }
}
