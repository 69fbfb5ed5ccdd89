//! What every part of the HUD is told about the pane that it draws in.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{GOLD, pointer};
use norimono_render::{Anchor, Camera, Overlay, Rect, TextStyle};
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

    /// The point over a tank that its tag hangs from.
    pub(super) fn over(&self, tank: &Tank) -> Vec3 {
        tank.position + Vec3::Y * (tank.size().y + tank.length.min(7.0) * 0.25)
    }

    /// Where to put the sign of a point, and whether it is in view. If not, the sign belongs near the
    /// edge, where it can have an arrow.
    pub(super) fn point_to(
        &self,
        overlay: &mut Overlay,
        point: Vec3,
        has_arrow: bool,
    ) -> (Vec2, bool) {
        const UNDER_THE_FIGURES: f32 = 110.0;
        let seen = self
            .camera
            .project(point, self.area)
            .map(|at| at.with_y(at.y.max(self.area.min.y + UNDER_THE_FIGURES)));
        if let Some(at) = seen.filter(|&at| self.area.inset(30.0).contains(at)) {
            return (at, true);
        }
        let way = self.relative(point.xz()).normalize_or(Vec2::Y);
        let at = self.area.center() + way * self.area.size() * Vec2::new(0.34, 0.3);
        if has_arrow {
            pointer(overlay, at + way * 30.0, way, 24.0, GOLD);
        }
        (at, false)
    }

    /// Writes how far off a place is, under its sign.
    pub(super) fn range_under(&self, overlay: &mut Overlay, sign: Vec2, place: Vec2) {
        let metres = place.distance(self.own().place());
        overlay.text(
            sign + Vec2::Y * 16.0,
            TextStyle::display(10.0).anchor(Anchor::TOP),
            format_args!("{metres:.0} m"),
        );
    }

    /// A place as it lies from the viewer's tank, in metres, with the way that they look upward.
    pub(super) fn relative(&self, place: Vec2) -> Vec2 {
        let (offset, right) =
            (place - self.own().place(), self.camera.right().xz().normalize_or(Vec2::X));
        Vec2::new(offset.dot(right), offset.dot(right.perp()))
    }
}
