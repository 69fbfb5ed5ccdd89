//! Reads a tile layer into a grid, from one block of data or from an infinite map's chunks.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use norimono_rally::{Cell, Maze};

use super::attributes;
use super::element::Element;
use super::encoding::{Encoding, TileData};
use crate::LevelError;
use crate::error::quoted;

/// The most chunks in an infinite map's layer.
const MOST_CHUNKS: usize = 2_000;
/// The most cells in those chunks. They overhang the maze, so that is more than its area.
const MOST_CHUNK_CELLS: usize = 2 * Maze::MAX_SIDE * Maze::MAX_SIDE;
/// The side of a usual chunk, in cells. Toward that limit, sides are rounded up to a multiple.
const CHUNK_SIDE: usize = 16;

pub(super) struct TileLayer {
    /// Its name, in quotes.
    pub(super) name: String,
    /// How far it is moved, in pixels.
    pub(super) shift: Vec2,
    /// Its top left cell and its size. In an infinite map, they are those of its tiles.
    pub(super) corner: IVec2,
    pub(super) size: IVec2,
    /// Whether each cell has a tile, in rows from the top.
    pub(super) filled: Vec<bool>,
}

impl TileLayer {
    /// The cell under a place, which is in pixels from the map's origin.
    pub(super) fn cell_at(&self, place: Vec2, tile_size: Vec2) -> Option<Cell> {
        let cell = ((place - self.shift) / tile_size).floor() - self.corner.as_vec2();
        let is_inside = cell.cmpge(Vec2::ZERO).all() && cell.cmplt(self.size.as_vec2()).all();
        is_inside.then(|| Cell::new(cell.x as u16, cell.y as u16))
    }

    pub(super) fn is_road_at(&self, place: Vec2, tile_size: Vec2) -> bool {
        let index = |cell: Cell| usize::from(cell.y) * self.size.x as usize + usize::from(cell.x);
        self.cell_at(place, tile_size).is_some_and(|cell| !self.filled[index(cell)])
    }
}

/// A block of tiles, and the element that it belongs to.
pub(super) type Part<'a> = (Element<'a>, TileData<'a>);

/// A layer as the file has it. Only a layer that may be the walls is decoded, so a fault in any
/// other does no harm.
pub(super) struct LayerSource<'a> {
    pub(super) name: String,
    offset: usize,
    shift: Vec2,
    /// Its data, and then each chunk.
    pub(super) parts: Vec<Part<'a>>,
}

impl<'a> LayerSource<'a> {
    pub(super) fn new(layer: &Element<'_>, shift: Vec2) -> Self {
        Self { name: layer.get("name").into(), offset: layer.offset(), shift, parts: Vec::new() }
    }

    /// Whether another chunk should be kept. One too many is enough to have the layer refused.
    pub(super) fn takes_chunks(&self) -> bool {
        (1..=MOST_CHUNKS + 1).contains(&self.parts.len())
    }

    /// Decodes the layer of a map that has this size, or that is infinite.
    pub(super) fn decode(
        &self,
        text: &str,
        finite_size: Option<[usize; 2]>,
    ) -> Result<TileLayer, LevelError> {
        let [(element, data), chunks @ ..] = &self.parts[..] else {
            return Err(LevelError::new("the layer has no data").at(text, self.offset));
        };
        let encoding = Encoding::of(element);
        let (corner, size, filled) = if let Some([width, height]) = finite_size {
            let filled = encoding.decode(data, width * height);
            let filled = filled.map_err(|error| error.at(text, element.offset()))?;
            (IVec2::ZERO, IVec2::new(width as i32, height as i32), filled)
        } else {
            let tiles = chunk_tiles(text, chunks, &encoding)?;
            let (corner, size) = bounds(&tiles)?;
            let filled = cells(corner, size).map(|cell| tiles.contains(&cell)).collect();
            (corner, size, filled)
        };
        Ok(TileLayer { name: quoted(&self.name), shift: self.shift, corner, size, filled })
    }
}

/// The cells that have a tile. Where chunks overlap, the later one counts.
fn chunk_tiles(
    text: &str,
    chunks: &[Part<'_>],
    encoding: &Encoding,
) -> Result<BTreeSet<[i32; 2]>, LevelError> {
    let mut decoded = Vec::new();
    let mut area = 0;
    for (chunk, data) in chunks {
        let here = |error: LevelError| error.at(text, chunk.offset());
        let [width, height] = attributes::size(chunk).map_err(here)?;
        area += width.next_multiple_of(CHUNK_SIDE) * height.next_multiple_of(CHUNK_SIDE);
        if decoded.len() == MOST_CHUNKS || area > MOST_CHUNK_CELLS {
            return Err(here(LevelError::new("the layer is over the limit of 512×512")));
        }
        let corner = attributes::corner(chunk).map_err(here)?.into();
        let filled = encoding.decode(data, width * height).map_err(here)?;
        decoded.push(cells(corner, IVec2::new(width as i32, height as i32)).zip(filled));
    }
    let mut tiles = BTreeSet::new();
    for (cell, is_filled) in decoded.into_iter().flatten() {
        if is_filled {
            tiles.insert(cell);
        } else {
            tiles.remove(&cell);
        }
    }
    Ok(tiles)
}

/// The top left cell and the size of the box round some tiles.
fn bounds(tiles: &BTreeSet<[i32; 2]>) -> Result<(IVec2, IVec2), LevelError> {
    let cells = || tiles.iter().copied().map(IVec2::from);
    let corners = cells().reduce(IVec2::min).zip(cells().reduce(IVec2::max));
    let Some((first, last)) = corners else { return Ok((IVec2::ZERO, IVec2::ZERO)) };
    let size = last - first + 1;
    if size.max_element() as usize > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(size.x as usize, size.y as usize));
    }
    Ok((first, size))
}

/// The cells of a box, in rows from the top.
fn cells(corner: IVec2, size: IVec2) -> impl Iterator<Item = [i32; 2]> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| [corner.x + x, corner.y + y]))
}
