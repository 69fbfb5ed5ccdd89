//! What each viewer has to itself.

use norimono_render::Camera;
use norimono_tanks::Tanks;

use crate::camera::Follower;
use crate::hud::Hud;

/// The camera and HUD of one pane.
pub(crate) struct ViewerState {
    /// The seat that it shows, which may be anyone's.
    pub seat: usize,
    pub follower: Follower,
    /// The camera of the last frame, by which the HUD finds things.
    pub camera: Camera,
    pub hud: Hud,
}

impl ViewerState {
    pub fn new(game: &Tanks, seat: usize) -> Self {
        let (follower, hud) = (Follower::new(game, seat), Hud::new(seat));
        Self { seat, follower, camera: Camera::default(), hud }
    }
}
