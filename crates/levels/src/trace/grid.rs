//! Finds the points near a place without looking at all of them.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use norimono_race::circuit::Waypoint;

/// Numbered places, filed in squares as wide as the distance that is asked about.
pub(super) struct Grid {
    reach: f32,
    squares: BTreeMap<[i32; 2], Vec<(usize, Vec2)>>,
}

impl Grid {
    pub(super) fn new(reach: f32) -> Self {
        Self { reach, squares: BTreeMap::new() }
    }

    /// A line's points, numbered in order.
    pub(super) fn of(line: &[Waypoint], reach: f32) -> Self {
        let mut grid = Self::new(reach);
        line.iter().enumerate().for_each(|(index, point)| grid.push(index, point.position));
        grid
    }

    pub(super) fn push(&mut self, number: usize, place: Vec2) {
        self.squares.entry(self.square(place).into()).or_default().push((number, place));
    }

    /// Takes back the last place that was pushed, which was this one.
    pub(super) fn pop(&mut self, place: Vec2) {
        self.squares.entry(self.square(place).into()).or_default().pop();
    }

    /// The numbers of the places within reach of one.
    pub(super) fn near(&self, place: Vec2) -> impl Iterator<Item = usize> {
        let middle = self.square(place);
        let around = (-1..=1).flat_map(move |x| (-1..=1).map(move |y| middle + IVec2::new(x, y)));
        let filed = around.filter_map(|square| self.squares.get(&square.to_array())).flatten();
        filed.filter(move |(_, other)| other.distance(place) < self.reach).map(|entry| entry.0)
    }

    fn square(&self, place: Vec2) -> IVec2 {
        /// Leaves room to count a square further.
        const FURTHEST: Vec2 = Vec2::splat(1e9);
        (place / self.reach).floor().clamp(-FURTHEST, FURTHEST).as_ivec2()
    }
}
