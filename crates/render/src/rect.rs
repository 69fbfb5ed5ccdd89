//! Rectangles on the screen, where x runs right and y runs down.

use glam::{Vec2, vec2};

/// A place in a rectangle, in shares of its width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor(pub Vec2);

impl Anchor {
    /// The top left corner.
    pub const TOP_LEFT: Self = Self(vec2(0.0, 0.0));
    /// The middle of the top edge.
    pub const TOP: Self = Self(vec2(0.5, 0.0));
    /// The top right corner.
    pub const TOP_RIGHT: Self = Self(vec2(1.0, 0.0));
    /// The middle of the left edge.
    pub const LEFT: Self = Self(vec2(0.0, 0.5));
    /// The centre.
    pub const CENTER: Self = Self(vec2(0.5, 0.5));
    /// The middle of the right edge.
    pub const RIGHT: Self = Self(vec2(1.0, 0.5));
    /// The bottom left corner.
    pub const BOTTOM_LEFT: Self = Self(vec2(0.0, 1.0));
    /// The middle of the bottom edge.
    pub const BOTTOM: Self = Self(vec2(0.5, 1.0));
    /// The bottom right corner.
    pub const BOTTOM_RIGHT: Self = Self(vec2(1.0, 1.0));
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its top left corner.
    pub min: Vec2,
    /// Its bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From 0 to 1 both ways: the whole of something, in shares.
    pub const WHOLE: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };

    /// The rectangle with this top left corner and size.
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// The rectangle of this size whose `anchor` lies at `point`.
    pub fn anchored(anchor: Anchor, point: Vec2, size: Vec2) -> Self {
        Self::new(point - anchor.0 * size, size)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Its centre.
    pub fn center(self) -> Vec2 {
        self.at(Anchor::CENTER)
    }

    /// The point at one of its anchors.
    pub fn at(self, anchor: Anchor) -> Vec2 {
        self.min + anchor.0 * self.size()
    }

    /// A rectangle of `size` inside this one, pushed against its `anchor`.
    #[must_use]
    pub fn place(self, anchor: Anchor, size: Vec2) -> Self {
        Self::anchored(anchor, self.at(anchor), size)
    }

    /// The part of it that `shares` marks out.
    #[must_use]
    pub fn part(self, shares: Self) -> Self {
        Self { min: self.at(Anchor(shares.min)), max: self.at(Anchor(shares.max)) }
    }

    /// This rectangle with every edge moved in by `margin`.
    #[must_use]
    pub fn inset(self, margin: f32) -> Self {
        Self { min: self.min + margin, max: self.max - margin }
    }

    /// This rectangle moved.
    #[must_use]
    pub fn shifted(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Whether a point is inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Its corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }
}
