//! The squares that the town is built in: cells, and chunks of them.

use glam::{IVec2, Vec2, ivec2};

/// The side of a chunk, in cells.
pub(super) const CHUNK: i32 = 5;

/// Every point from `min` up to, but not including, `max`.
pub(crate) fn points(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y)))
}

/// The chunk that a place is in.
pub(super) fn chunk_of(place: Vec2) -> IVec2 {
    (place / CHUNK as f32).floor().as_ivec2()
}
