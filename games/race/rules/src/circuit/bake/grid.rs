//! Finds the points of a line that are near a place, so that baking takes time in proportion to
//! the length of the lap and not to its square.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::circuit::Waypoint;

/// The indices of a line's points, filed by the square that each is in.
pub(in crate::circuit) struct Grid {
    reach: f32,
    squares: BTreeMap<[i32; 2], Vec<usize>>,
}

impl Grid {
    pub(in crate::circuit) fn new(line: &[Waypoint], reach: f32) -> Self {
        let mut grid = Self { reach, squares: BTreeMap::new() };
        for (index, point) in line.iter().enumerate() {
            grid.squares.entry(grid.square(point.position)).or_default().push(index);
        }
        grid
    }

    /// Every point within the grid's reach of a place, and some that are further.
    pub(in crate::circuit) fn near(&self, place: Vec2) -> impl Iterator<Item = usize> {
        let [x, y] = self.square(place);
        let columns =
            (x - 1..=x + 1).flat_map(move |x| self.squares.range([x, y - 1]..=[x, y + 1]));
        columns.flat_map(|(_, indices)| indices).copied()
    }

    fn square(&self, place: Vec2) -> [i32; 2] {
        (place / self.reach).floor().as_ivec2().to_array()
    }
}
