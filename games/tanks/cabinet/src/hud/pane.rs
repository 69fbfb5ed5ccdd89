//! What every part of the HUD is told about the pane that it draws in.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::Frame;
use norimono_render::{Camera, Rect};
use norimono_tanks::{AimAid, Life, Tank, Tanks};

use crate::camera::Viewpoint;
use crate::pose::posed;

/// Whether each viewer has only a quarter of the window.
pub(crate) fn is_quartered(frame: &Frame<Tanks>) -> bool {
    frame.viewers().len() > 2
}

/// A viewer's part of the window, and what is seen in it.
pub(crate) struct Pane<'a> {
    pub frame: &'a Frame<'a, Tanks>,
    pub seat: usize,
    pub area: Rect,
    pub camera: &'a Camera,
    pub viewpoint: Viewpoint,
    pub aid: Option<AimAid>,
}

impl Pane<'_> {
    pub(super) fn own(&self) -> Tank {
        posed(self.frame, self.seat)
    }

    /// Whether the seat is one of a wave's, and has no tank now.
    pub(super) fn is_in_reserve(&self) -> bool {
        self.own().life == Life::Away && !self.frame.is_player(self.seat)
    }

    /// Where a point appears, if it is in view.
    pub(super) fn find(&self, point: Vec3) -> Option<Vec2> {
        self.camera.project(point, self.area).filter(|at| self.area.inset(20.0).contains(*at))
    }

    /// A place as it lies from the viewer's tank, in metres, with the way that they look upward.
    pub(super) fn relative(&self, place: Vec2) -> Vec2 {
        let (offset, right) =
            (place - self.own().place(), self.camera.right().xz().normalize_or(Vec2::X));
        Vec2::new(offset.dot(right), offset.dot(right.perp()))
    }
}
