//! Reads the sizes and places in a Tiled map's attributes, and holds them to their limits.

use std::ops::RangeInclusive;

use glam::Vec2;
use norimono_rally::Maze;

use crate::LevelError;
use crate::formats::number::finite;
use crate::formats::xml::Tag;

/// How far from the origin a chunk may be, in cells, and how large a tile, in pixels.
const FURTHEST: i64 = 1_000_000;

/// The width and height of a map or a chunk, in cells.
pub(super) fn size(tag: &Tag<'_>) -> Result<[usize; 2], LevelError> {
    let side = |name| whole(tag, name, 1..=u32::MAX.into()).map(|cells| cells as usize);
    let (width, height) = (side("width")?, side("height")?);
    if width.max(height) > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(width, height));
    }
    Ok([width, height])
}

/// The size of a map's cells, in pixels.
pub(super) fn tile_size(map: &Tag<'_>) -> Result<Vec2, LevelError> {
    let pixels = |name| whole(map, name, 1..=FURTHEST);
    Ok(Vec2::new(pixels("tilewidth")? as f32, pixels("tileheight")? as f32))
}

/// A chunk's top left cell.
pub(super) fn corner(chunk: &Tag<'_>) -> Result<[i32; 2], LevelError> {
    let cells = |name| whole(chunk, name, -FURTHEST..=FURTHEST);
    Ok([cells("x")? as i32, cells("y")? as i32])
}

/// How far a layer or group is moved within the one that holds it, in pixels.
pub(super) fn own_shift(tag: &Tag<'_>) -> Result<Vec2, LevelError> {
    if !matches!(tag.name(), b"layer" | b"objectgroup" | b"group") {
        return Ok(Vec2::ZERO);
    }
    let pixels = |name| match tag.get(name) {
        written if written.is_empty() => Ok(0.0),
        written => finite(name, &written, written.parse().ok()),
    };
    Ok(Vec2::new(pixels("offsetx")? as f32, pixels("offsety")? as f32))
}

fn whole(tag: &Tag<'_>, name: &str, range: RangeInclusive<i64>) -> Result<i64, LevelError> {
    let written = tag.get(name);
    let number = finite(name, &written, written.parse().ok())? as i64;
    norimono_sim::SetupError::within(name, number, range).map_err(LevelError::new)?;
    Ok(number)
}
