//! Cells and the four directions between them.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A square of a maze, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// Its column.
    pub x: u16,
    /// Its row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Its centre, in cells: x runs right and y down.
    pub fn centre(self) -> Vec2 {
        Vec2::new(f32::from(self.x), f32::from(self.y))
    }

    /// Its neighbour. Past the top or the left edge, that is a cell outside every maze.
    #[must_use]
    pub fn toward(self, direction: Direction) -> Self {
        let step = direction.step();
        Self::new(self.x.wrapping_add(step.x as u16), self.y.wrapping_add(step.y as u16))
    }

    /// The number of steps to another cell, were there no walls.
    pub fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    pub(crate) fn coordinates(self) -> IVec2 {
        IVec2::new(self.x.into(), self.y.into())
    }
}

/// A way to drive, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One cell this way: x runs right and y down.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    /// The driver's right.
    #[must_use]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The opposite way.
    #[must_use]
    pub fn back(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The driver's left.
    #[must_use]
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// A set of directions, such as a cell's exits. It iterates clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(u8);

impl Ways {
    pub const NONE: Self = Self(0);

    pub fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    pub fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    pub fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// Where a car that is not steered goes: on, else right, else left, else back.
    pub fn onward(self, heading: Direction) -> Option<Direction> {
        let by_preference = [heading, heading.right(), heading.left(), heading.back()];
        by_preference.into_iter().find(|&way| self.contains(way))
    }

    /// The directions for which `test` holds.
    pub fn such_that(test: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().map(|way| u8::from(test(way)) << way as u8).sum())
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Ways {}
