//! Reads what a maze needs of a Tiled map, in one pass over its tags. Tile sets are passed over,
//! since any tile is a wall.

use glam::Vec2;

use super::attributes;
use super::layer::{LayerReader, TileLayer};
use super::object::{MapObject, ObjectLayer};
use crate::LevelError;
use crate::error::quoted;
use crate::formats::xml::{Tag, XmlReader};

/// The most objects in a map.
const MOST_OBJECTS: usize = 5_000;

pub(super) struct TiledMap {
    /// The size of a cell, in pixels.
    pub(super) tile_size: Vec2,
    /// The first tile layer named `walls`, or else the first of all.
    pub(super) walls: TileLayer,
    /// The objects of every layer, in the file's order.
    pub(super) objects: Vec<MapObject>,
}

impl TiledMap {
    pub(super) fn read(text: &str) -> Result<Self, LevelError> {
        let (mut xml, map) = XmlReader::open(text, "map")?;
        let in_header = |error: LevelError| error.at(text, map.offset);
        let size = finite_size(&map).map_err(in_header)?;
        let tile_size = attributes::tile_size(&map).map_err(in_header)?;

        let mut walls: Option<LayerReader<'_>> = None;
        let mut has_named_walls = false;
        let mut object_layer = ObjectLayer::default();
        let mut objects = Vec::new();
        let mut in_tile_set = false;
        // How far each open element is moved, in pixels. A group moves all that is in it.
        let mut shifts = vec![Vec2::ZERO];
        while let Some(tag) = xml.next_tag()? {
            let here = |error: LevelError| error.at(text, tag.offset);
            shifts.truncate(tag.depth);
            let own_shift = attributes::own_shift(&tag).map_err(here)?;
            let shift = shifts.last().copied().unwrap_or_default() + own_shift;
            shifts.push(shift);
            in_tile_set = if tag.depth == 1 { tag.name() == b"tileset" } else { in_tile_set };
            if let Some(walls) = &mut walls {
                walls.visit(&tag, &xml);
            }
            match tag.name() {
                // A tile's collision shapes are objects too.
                _ if in_tile_set => {}
                b"layer" if !has_named_walls => {
                    has_named_walls = tag.get("name").trim().eq_ignore_ascii_case("walls");
                    if has_named_walls || walls.is_none() {
                        walls = Some(LayerReader::new(tag, shift));
                    }
                }
                b"objectgroup" => object_layer = ObjectLayer::new(&tag, shift),
                b"object" if objects.len() == MOST_OBJECTS => {
                    let cause = format!("the map has over {MOST_OBJECTS} objects");
                    return Err(LevelError::new(cause));
                }
                b"object" => objects.push(MapObject::read(&tag, &object_layer).map_err(here)),
                _ => {}
            }
        }
        let walls = walls.ok_or_else(|| LevelError::new("the map has no tile layer"))?;
        let walls = walls.finish(text, size)?;
        // An object's fault is told last, since damage to the XML may be the cause of it.
        let objects = objects.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { tile_size, walls, objects })
    }
}

/// The size of an orthogonal map in cells, unless it is infinite.
fn finite_size(map: &Tag<'_>) -> Result<Option<[usize; 2]>, LevelError> {
    let orientation = map.get("orientation");
    if orientation != "orthogonal" {
        let orientation = quoted(&orientation);
        return Err(LevelError::new(format!("the orientation is {orientation}, not orthogonal")));
    }
    if map.get("infinite") == "1" { Ok(None) } else { attributes::size(map).map(Some) }
}
