//! Collects the parts of a Tiled map in JSON.

use glam::Vec2;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::attributes;
use super::element::Element;
use super::encoding::TileData;
use super::layer::{LayerSource, Part};
use super::map::{ObjectLayer, TiledMap};
use crate::LevelError;

/// How deeply groups may nest.
const DEEPEST: usize = 16;

/// Whether a JSON file is a Tiled map, sound or damaged. The oldest don't give their type.
pub(in crate::formats) fn is_json_map(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Signs {
        tilewidth: Option<IgnoredAny>,
        layers: Option<IgnoredAny>,
    }
    match serde_json::from_str::<Signs>(text) {
        Ok(signs) => signs.tilewidth.and(signs.layers).is_some(),
        Err(_) => text.contains("\"tilewidth\""),
    }
}

pub(super) fn read(text: &str) -> Result<TiledMap<'_>, LevelError> {
    let header = Element::parse(text, text)?;
    let (tile_sets, layers) = (header.list("tilesets")?, header.list("layers")?);
    let mut map = TiledMap::new(header);
    for tile_set in tile_sets {
        map.add_tile_set(tile_set?)?;
    }
    for layer in layers {
        add_layer(text, &mut map, layer?, Vec2::ZERO, 0)?;
    }
    Ok(map)
}

/// Adds a layer of any type, inside `depth` groups that move it by `shift` pixels.
fn add_layer<'a>(
    text: &str,
    map: &mut TiledMap<'a>,
    layer: Element<'a>,
    shift: Vec2,
    depth: usize,
) -> Result<(), LevelError> {
    let here = |error: LevelError| error.at(text, layer.offset());
    let shift = shift + attributes::own_shift(&layer).map_err(here)?;
    match layer.get("type").into_owned().as_str() {
        "group" if depth == DEEPEST => Err(here(LevelError::new("groups nest too deeply"))),
        "group" => layer
            .list("layers")?
            .try_for_each(|inner| add_layer(text, map, inner?, shift, depth + 1)),
        "objectgroup" => {
            let holder = ObjectLayer::new(&layer, shift);
            layer.list("objects")?.try_for_each(|object| map.add_object(object?, &holder))
        }
        "tilelayer" => {
            let (mut source, mut chunks) = (LayerSource::new(&layer, shift), layer.list("chunks")?);
            source.parts.push(with_data(layer));
            while let Some(chunk) = chunks.next().filter(|_| source.takes_chunks()) {
                source.parts.push(with_data(chunk?));
            }
            map.add_layer(source)
        }
        _ => Ok(()),
    }
}

/// A list of tiles is CSV between brackets, and packed tiles are a string.
fn with_data(element: Element<'_>) -> Part<'_> {
    let list = element.member("data").and_then(|data| data.strip_prefix('[')?.strip_suffix(']'));
    let data = list.map_or_else(|| TileData::new(element.get("data").into_owned()), TileData::new);
    (element, data)
}
