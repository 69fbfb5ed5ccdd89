//! The arc of a shell, and the angle that lands it on a point.

use glam::{Vec3, Vec3Swizzles};
use norimono_sim::math;

use crate::bearing;

/// Something flying under gravity alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    pub(crate) position: Vec3,
    pub(crate) velocity: Vec3,
}

impl Flight {
    /// The flight that gets from one point to another in `time` seconds: v = Δp/t − g·t/2.
    pub(crate) fn timed(from: Vec3, to: Vec3, time: f32, gravity: f32) -> Self {
        Self { position: from, velocity: (to - from) / time + Vec3::Y * (gravity * time / 2.0) }
    }

    /// The flight `time` seconds on. This is the parabola itself, not an approximation of it,
    /// so a shell stepped tick by tick goes where [`solve`] says.
    ///
    /// There is no drag, so the velocity changes evenly and its mean is that of its ends. For a
    /// time t (s) and gravity g (m/s², downward):
    ///
    /// ```text
    /// v' = v + g·t
    /// p' = p + (v + v')·t/2 = p + v·t + g·t²/2
    /// ```
    pub(crate) fn after(self, time: f32, gravity: f32) -> Self {
        let velocity = self.velocity - Vec3::Y * (gravity * time);
        Self { position: self.position + (self.velocity + velocity) * (time / 2.0), velocity }
    }
}

/// Any point in range can be reached by two arcs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trajectory {
    Low,
    High,
}

/// How to lay a gun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Solution {
    pub(crate) bearing: f32,
    pub(crate) elevation: f32,
    /// Seconds in the air.
    pub(crate) time: f32,
}

/// The aim that carries a shell over `offset`, if that is in range.
///
/// A shell that leaves at speed v (m/s) and elevation θ, under gravity g (m/s²), has after t
/// seconds a run x = v·t·cos θ and a rise y = v·t·sin θ − g·t²/2 (m). Take out t, and write k for
/// tan θ, so that 1/cos²θ = 1 + k²:
///
/// ```text
/// y = x·k − g·x²·(1 + k²) / (2·v²)
/// 0 = g·x²·k² − 2·v²·x·k + g·x² + 2·v²·y
/// k = (v² ± √(v⁴ − g·(g·x² + 2·y·v²))) / (g·x)
/// t = x·√(1 + k²) / v
/// ```
///
/// The two roots are the high arc and the low one. With none the point is out of range, which on
/// the level is beyond v²/g.
pub(crate) fn solve(offset: Vec3, speed: f32, gravity: f32, arc: Trajectory) -> Option<Solution> {
    debug_assert!(speed > 0.0 && gravity > 0.0, "the roots divide by both");
    let (run, rise) = (math::max(offset.xz().length(), 0.01), offset.y);
    let squared = speed * speed;
    let discriminant = squared * squared - gravity * (gravity * run * run + 2.0 * rise * squared);
    if discriminant < 0.0 {
        return None;
    }
    let root = if arc == Trajectory::High { discriminant.sqrt() } else { -discriminant.sqrt() };
    let tangent = (squared + root) / (gravity * run);
    let time = run * (1.0 + tangent * tangent).sqrt() / speed;
    Some(Solution { bearing: bearing(offset.xz()), elevation: math::atan(tangent), time })
}
