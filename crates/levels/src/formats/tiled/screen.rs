//! Cuts a Tiled map down to what a maze needs, and checks its sizes on the way.
//!
//! The `tiled` crate unpacks layers without a cap, panics on one that is short, and wants every
//! tile set's file. So it is shown a copy with one tile set, one checked layer and the objects.

use std::ops::RangeInclusive;

use glam::Vec2;
use norimono_rally::Maze;
use quick_xml::escape::escape;

use super::packing::Packing;
use crate::LevelError;
use crate::error::quoted;
use crate::formats::finite;
use crate::formats::xml::{Tag, Xml};

/// The most objects in a map, and the most chunks in an infinite map's layer.
const MOST_OBJECTS: usize = 5_000;
const MOST_CHUNKS: usize = 2_000;
/// The most cells in those chunks. They overhang the maze, so that is more than its area.
const MOST_CHUNK_CELLS: usize = 2 * Maze::MAX_SIDE * Maze::MAX_SIDE;
/// How far from the origin a chunk may be, in cells, and how large a tile, in pixels.
const FURTHEST: i64 = 1_000_000;

/// A map that is safe for the `tiled` crate.
pub(super) struct Screened {
    pub(super) xml: String,
    /// The name of its one tile layer.
    pub(super) layer: String,
    /// How far that layer is moved, in pixels.
    pub(super) shift: Vec2,
    /// Where each of its objects is in the original text.
    pub(super) objects: Vec<usize>,
}

pub(super) fn screen(text: &str) -> Result<Screened, LevelError> {
    let (mut xml, map) = Xml::open(text, "map")?;
    let (head, size) = head(&map).map_err(|error| error.at(text, map.offset))?;
    let (mut first, mut walls) = (None, None);
    let (mut groups, mut objects) = (String::new(), Vec::new());
    let (mut in_tile_set, mut group) = (false, None);
    // How far each open element is moved, in pixels. A group moves all that is in it.
    let mut shifts = vec![Vec2::ZERO];
    while let Some(tag) = xml.next_tag()? {
        shifts.truncate(tag.depth);
        let own = own_shift(&tag).map_err(|error| error.at(text, tag.offset))?;
        let shift = shifts.last().copied().unwrap_or_default() + own;
        shifts.push(shift);
        in_tile_set = if tag.depth == 1 { tag.name() == b"tileset" } else { in_tile_set };
        match tag.name() {
            // A tile's collision shapes are objects too.
            _ if in_tile_set => {}
            b"layer" if tag.get("name").trim().eq_ignore_ascii_case("walls") => {
                walls.get_or_insert((tag.offset, shift));
            }
            b"layer" => _ = first.get_or_insert((tag.offset, shift)),
            b"objectgroup" => {
                let (name, Vec2 { x, y }) = (copy(&tag, &["name"]), shift);
                group = Some(format!(r#"{name} offsetx="{x}" offsety="{y}""#));
            }
            b"object" if objects.len() == MOST_OBJECTS => {
                return Err(LevelError::new(format!("the map has over {MOST_OBJECTS} objects")));
            }
            b"object" => {
                let kept =
                    ["name", "type", "class", "template", "gid", "x", "y", "width", "height"];
                let (group, object) = (group.as_deref().unwrap_or(""), copy(&tag, &kept));
                groups += &format!("<objectgroup{group}><object{object}/></objectgroup>");
                objects.push(tag.offset);
            }
            _ => {}
        }
    }
    let (start, shift) =
        walls.or(first).ok_or_else(|| LevelError::new("the map has no tile layer"))?;
    let (name, layer) = layer(text, start, size)?;
    Ok(Screened { xml: format!("{head}{layer}{groups}</map>"), layer: name, shift, objects })
}

/// How far a layer or group is moved within the one that holds it, in pixels.
fn own_shift(tag: &Tag<'_>) -> Result<Vec2, LevelError> {
    if !matches!(tag.name(), b"layer" | b"objectgroup" | b"group") {
        return Ok(Vec2::ZERO);
    }
    let pixels = |name| match tag.get(name) {
        written if written.is_empty() => Ok(0.0),
        written => finite(name, &written, written.parse().ok()),
    };
    Ok(Vec2::new(pixels("offsetx")? as f32, pixels("offsety")? as f32))
}

/// The map's opening with a tile set that holds every tile, and its size unless it is infinite.
fn head(map: &Tag<'_>) -> Result<(String, Option<[usize; 2]>), LevelError> {
    let orientation = map.get("orientation");
    if orientation != "orthogonal" {
        let orientation = quoted(&orientation);
        return Err(LevelError::new(format!("the orientation is {orientation}, not orthogonal")));
    }
    let size = if map.get("infinite") == "1" { None } else { Some(size(map)?) };
    let [width, height] = size.unwrap_or([0, 0]);
    let (infinite, pixels) = (u8::from(size.is_none()), |name| whole(map, name, 1..=FURTHEST));
    let tile =
        format!(r#"tilewidth="{}" tileheight="{}""#, pixels("tilewidth")?, pixels("tileheight")?);
    let head = format!(
        r#"<map version="1.10" orientation="orthogonal" infinite="{infinite}" width="{width}"
           height="{height}" {tile}><tileset firstgid="1" tilecount="0" columns="0" {tile}/>"#
    );
    Ok((head, size))
}

/// The name of the layer that starts at an offset, and a checked copy of it.
fn layer(
    text: &str,
    start: usize,
    finite_size: Option<[usize; 2]>,
) -> Result<(String, String), LevelError> {
    let (mut xml, _) = Xml::open(text, "map")?;
    let (mut name, mut depth) = (String::new(), usize::MAX);
    let (mut packing, mut body) = (None, String::new());
    let (mut chunks, mut cells) = (0, 0);
    // The `tiled` crate keeps an infinite layer in square pages, however thin its chunks are.
    let paged = |cells: usize| cells.next_multiple_of(tiled::ChunkData::WIDTH as usize);
    while let Some(tag) = xml.next_tag()? {
        let here = |error: LevelError| error.at(text, tag.offset);
        match (tag.name(), &packing, finite_size) {
            _ if tag.offset < start => {}
            _ if tag.offset == start => (name, depth) = (quoted(&tag.get("name")), tag.depth),
            _ if tag.depth <= depth => break,
            (b"data", None, _) => {
                let found = packing.insert(Packing::of(&tag));
                if let Some([width, height]) = finite_size {
                    body += &found.tiles(&xml, width * height).map_err(here)?;
                }
            }
            (b"chunk", Some(packing), None) => {
                let [width, height] = size(&tag).map_err(here)?;
                (chunks, cells) = (chunks + 1, cells + paged(width) * paged(height));
                if chunks > MOST_CHUNKS || cells > MOST_CHUNK_CELLS {
                    return Err(here(LevelError::new("the layer is over the limit of 512×512")));
                }
                let place = |axis| whole(&tag, axis, -FURTHEST..=FURTHEST).map_err(here);
                let (x, y) = (place("x")?, place("y")?);
                let tiles = packing.tiles(&xml, width * height).map_err(here)?;
                body += &format!(
                    r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{tiles}</chunk>"#
                );
            }
            _ => {}
        }
    }
    let no_data = || LevelError::new("the layer has no data").at(text, start);
    let attributes = packing.ok_or_else(no_data)?.attributes();
    let [width, height] = finite_size.unwrap_or([0, 0]);
    let data = format!("<data{attributes}>{body}</data>");
    Ok((name, format!(r#"<layer width="{width}" height="{height}">{data}</layer>"#)))
}

/// Those of some attributes that a tag has, as XML.
fn copy(tag: &Tag<'_>, names: &[&str]) -> String {
    const LONGEST: usize = 200;
    let written = |name: &&str| {
        let value = tag.get(name);
        let value = escape(&value[..value.floor_char_boundary(LONGEST)]);
        (!value.is_empty()).then(|| format!(r#" {name}="{value}""#))
    };
    names.iter().filter_map(written).collect()
}

fn size(tag: &Tag<'_>) -> Result<[usize; 2], LevelError> {
    let side = |name| whole(tag, name, 1..=u32::MAX.into()).map(|cells| cells as usize);
    let (width, height) = (side("width")?, side("height")?);
    if width.max(height) > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(width, height));
    }
    Ok([width, height])
}

fn whole(tag: &Tag<'_>, name: &str, range: RangeInclusive<i64>) -> Result<i64, LevelError> {
    let written = tag.get(name);
    let number = finite(name, &written, written.parse().ok())? as i64;
    norimono_sim::SetupError::within(name, number, range).map_err(LevelError::new)?;
    Ok(number)
}
