//! The field, whose opposite edges are joined, and geometry across those edges.

use glam::Vec2;
use norimono_sim::{Body, DT, Rng, SetupError, collide, within};
use serde::{Deserialize, Serialize};

/// The level: a rectangle that wraps, with its origin at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Field {
    /// Its width, in px.
    pub width: u16,
    /// Its height, in px.
    pub height: u16,
}

impl Field {
    pub(crate) const STANDARD: Self = Self::new(1024, 768);
    pub(crate) const WIDE: Self = Self::new(1280, 720);

    /// A field of this size, in px.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        within!(self.width => 640..=8192, self.height => 640..=8192);
        Ok(())
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width.into(), self.height.into())
    }

    /// Its middle.
    pub fn centre(self) -> Vec2 {
        self.size() / 2.0
    }

    /// The same place as `point`, inside the field.
    #[inline]
    pub fn wrap(self, point: Vec2) -> Vec2 {
        let wrap = |value: f32, size: f32| {
            if (0.0..size).contains(&value) {
                return value;
            }
            // Just below zero, the remainder rounds up to `size` itself.
            Some(value.rem_euclid(size)).filter(|&inside| inside < size).unwrap_or(0.0)
        };
        Vec2::new(wrap(point.x, self.width.into()), wrap(point.y, self.height.into()))
    }

    /// The shortest way between two places in the field, which may cross its edges.
    #[inline]
    pub fn between(self, from: Vec2, to: Vec2) -> Vec2 {
        let shortest = |gap: f32, size: f32| {
            gap - if gap.abs() * 2.0 > size { size.copysign(gap) } else { 0.0 }
        };
        let gap = to - from;
        Vec2::new(shortest(gap.x, self.width.into()), shortest(gap.y, self.height.into()))
    }

    /// The length of [`Field::between`].
    #[inline]
    pub fn distance(self, from: Vec2, to: Vec2) -> f32 {
        self.between(from, to).length()
    }

    /// The share of the tick just played after which two bodies first came within `reach` of each
    /// other. Their whole paths count, so nothing fast slips through.
    ///
    /// Seen from `other`, `one` moved by m = (v₁ − v₂) Δt (px) and so began at p, its offset now
    /// less m. They touched at the least share s in 0 to 1 with |p + s m| ≤ reach: 0, or the smaller
    /// root of |m|² s² + 2 (p·m) s + |p|² − reach² = 0.
    #[inline]
    pub(crate) fn meeting(self, one: &Body<Vec2>, other: &Body<Vec2>, reach: f32) -> Option<f32> {
        let motion = (one.velocity - other.velocity) * DT;
        let start = self.between(other.position, one.position) - motion;
        collide::sweep_circle(start, motion, reach)
    }

    pub(crate) fn random_place(self, rng: &mut Rng) -> Vec2 {
        self.wrap(Vec2::new(rng.unit(), rng.unit()) * self.size())
    }
}
