//! Collects the parts of a Tiled map in XML, in one pass over its tags.

use glam::Vec2;

use super::attributes;
use super::element::Element;
use super::encoding::TileData;
use super::layer::LayerSource;
use super::map::{ObjectLayer, TiledMap};
use crate::LevelError;
use crate::formats::xml::{Tag, XmlReader};

pub(super) fn read(text: &str) -> Result<TiledMap<'_>, LevelError> {
    let (mut xml, header) = XmlReader::open(text, "map")?;
    let mut map = TiledMap::new(Element::Xml(header));
    let mut object_layer = ObjectLayer::default();
    let mut in_tile_set = false;
    let mut in_layer_at = None;
    // How far each open element is moved, in pixels. A group moves all that is in it.
    let mut shifts = vec![Vec2::ZERO];
    while let Some(tag) = xml.next_tag()? {
        let element = Element::Xml(tag.clone());
        shifts.truncate(tag.depth);
        let mut shift = shifts.last().copied().unwrap_or_default();
        if matches!(tag.name(), b"layer" | b"objectgroup" | b"group") {
            shift += attributes::own_shift(&element).map_err(|error| error.at(text, tag.offset))?;
        }
        shifts.push(shift);
        in_tile_set = if tag.depth == 1 { tag.name() == b"tileset" } else { in_tile_set };
        in_layer_at = in_layer_at.filter(|&depth| tag.depth > depth);
        match tag.name() {
            b"tileset" => map.add_tile_set(element)?,
            // A tile's collision shapes are objects too.
            _ if in_tile_set => {}
            b"layer" => {
                map.add_layer(LayerSource::new(&element, shift))?;
                in_layer_at = Some(tag.depth);
            }
            b"objectgroup" => object_layer = ObjectLayer::new(&element, shift),
            b"object" => map.add_object(element, &object_layer)?,
            _ => {
                if let Some(layer) = map.layers.last_mut().filter(|_| in_layer_at.is_some()) {
                    add_to_layer(layer, tag, &xml);
                }
            }
        }
    }
    Ok(map)
}

fn add_to_layer<'a>(layer: &mut LayerSource<'a>, tag: Tag<'a>, xml: &XmlReader<'a>) {
    let is_part = match tag.name() {
        b"data" => layer.parts.is_empty(),
        b"chunk" => layer.takes_chunks(),
        _ => false,
    };
    if is_part {
        layer.parts.push((Element::Xml(tag), TileData::new(xml.content())));
    } else if let (b"tile", Some((_, data))) = (tag.name(), layer.parts.last_mut()) {
        data.push_element(&tag);
    }
}
