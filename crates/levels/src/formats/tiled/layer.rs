//! Reads a tile layer into a grid, from one block of data or from an infinite map's chunks.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use norimono_rally::{Maze, MazeError};

use super::attributes;
use super::encoding::{Encoding, TileData};
use crate::LevelError;
use crate::error::quoted;
use crate::formats::xml::{Tag, XmlReader};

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

/// Collects a layer's parts as their tags go by. Nothing is decoded until the map's end, since a
/// later layer may be the walls, and then a fault in this one does no harm.
pub(super) struct LayerReader<'a> {
    tag: Tag<'a>,
    shift: Vec2,
    /// Its `data` element, and then each `chunk`.
    parts: Vec<(Tag<'a>, TileData<'a>)>,
    is_open: bool,
    /// Whether every tag since the last part has been a `tile`.
    is_listing: bool,
}

impl<'a> LayerReader<'a> {
    pub(super) fn new(tag: Tag<'a>, shift: Vec2) -> Self {
        Self { tag, shift, parts: Vec::new(), is_open: true, is_listing: false }
    }

    /// Takes the tag that was just read, if it belongs to the layer.
    pub(super) fn visit(&mut self, tag: &Tag<'a>, xml: &XmlReader<'a>) {
        self.is_open &= tag.depth > self.tag.depth;
        self.is_listing &= tag.name() == b"tile";
        let is_part = match tag.name() {
            b"data" => self.parts.is_empty(),
            // One chunk too many is enough to have the layer refused.
            b"chunk" => (1..=MOST_CHUNKS + 1).contains(&self.parts.len()),
            _ => false,
        };
        if self.is_open && is_part {
            self.parts.push((tag.clone(), TileData::new(xml.content())));
            self.is_listing = true;
        } else if self.is_listing
            && let Some((_, data)) = self.parts.last_mut()
        {
            data.push_element(tag);
        }
    }

    /// Decodes the layer of a map that has this size, or that is infinite.
    pub(super) fn finish(
        self,
        text: &str,
        finite_size: Option<[usize; 2]>,
    ) -> Result<TileLayer, LevelError> {
        let [(data_tag, data), chunks @ ..] = &self.parts[..] else {
            return Err(LevelError::new("the layer has no data").at(text, self.tag.offset));
        };
        let encoding = Encoding::of(data_tag);
        let (corner, size, filled) = if let Some([width, height]) = finite_size {
            let filled = encoding.decode(data, width * height);
            let filled = filled.map_err(|error| error.at(text, data_tag.offset))?;
            (IVec2::ZERO, IVec2::new(width as i32, height as i32), filled)
        } else {
            let tiles = chunk_tiles(text, chunks, &encoding)?;
            let (corner, size) = bounds(&tiles)?;
            let filled = cells(corner, size).map(|cell| tiles.contains(&cell)).collect();
            (corner, size, filled)
        };
        let name = quoted(&self.tag.get("name"));
        Ok(TileLayer { name, shift: self.shift, corner, size, filled })
    }
}

/// The cells that have a tile. Where chunks overlap, the later one counts.
fn chunk_tiles(
    text: &str,
    chunks: &[(Tag<'_>, TileData<'_>)],
    encoding: &Encoding,
) -> Result<BTreeSet<[i32; 2]>, LevelError> {
    let mut decoded = Vec::new();
    let mut area = 0;
    for (tag, data) in chunks {
        let here = |error: LevelError| error.at(text, tag.offset);
        let [width, height] = attributes::size(tag).map_err(here)?;
        area += width.next_multiple_of(CHUNK_SIDE) * height.next_multiple_of(CHUNK_SIDE);
        if decoded.len() == MOST_CHUNKS || area > MOST_CHUNK_CELLS {
            return Err(here(LevelError::new("the layer is over the limit of 512×512")));
        }
        let corner = attributes::corner(tag).map_err(here)?.into();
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
    let (first, last) = corners.ok_or_else(|| LevelError::new(MazeError::NoRoom(0)))?;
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
