//! Reads the sizes and places in a Tiled map's attributes, and holds them to their limits.

use std::ops::RangeInclusive;

use glam::Vec2;
use norimono_rally::Maze;

use super::element::Element;
use crate::LevelError;
use crate::error::quoted;
use crate::formats::number::plain;

/// How far from the origin a chunk may be, in cells, and how large a tile, in pixels.
const FURTHEST: i64 = 1_000_000;

/// The size of an orthogonal map in cells, unless it is infinite.
pub(super) fn finite_size(map: &Element<'_>) -> Result<Option<[usize; 2]>, LevelError> {
    let orientation = map.get("orientation");
    if orientation != "orthogonal" {
        let orientation = quoted(&orientation);
        return Err(LevelError::new(format!("the orientation is {orientation}, not orthogonal")));
    }
    if map.get("infinite") == "1" { Ok(None) } else { size(map).map(Some) }
}

/// The width and height of a map or a chunk, in cells.
pub(super) fn size(element: &Element<'_>) -> Result<[usize; 2], LevelError> {
    let side = |name| whole(element, name, 1..=u32::MAX.into()).map(|cells| cells as usize);
    let (width, height) = (side("width")?, side("height")?);
    if width.max(height) > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(width, height));
    }
    Ok([width, height])
}

/// The size of a map's cells, in pixels.
pub(super) fn tile_size(map: &Element<'_>) -> Result<Vec2, LevelError> {
    let pixels = |name| whole(map, name, 1..=FURTHEST);
    Ok(Vec2::new(pixels("tilewidth")? as f32, pixels("tileheight")? as f32))
}

/// A chunk's top left cell.
pub(super) fn corner(chunk: &Element<'_>) -> Result<[i32; 2], LevelError> {
    let cells = |name| whole(chunk, name, -FURTHEST..=FURTHEST);
    Ok([cells("x")? as i32, cells("y")? as i32])
}

/// How far a layer or group is moved within the one that holds it, in pixels.
pub(super) fn own_shift(element: &Element<'_>) -> Result<Vec2, LevelError> {
    let pixels = |name| match element.get(name) {
        written if written.is_empty() => Ok(0.0),
        written => plain(name, &written),
    };
    Ok(Vec2::new(pixels("offsetx")? as f32, pixels("offsety")? as f32))
}

fn whole(element: &Element<'_>, name: &str, range: RangeInclusive<i64>) -> Result<i64, LevelError> {
    let written = element.get(name);
    let number = plain(name, &written)? as i64;
    norimono_sim::SetupError::within(name, number, range).map_err(LevelError::new)?;
    Ok(number)
}
