//! What a maze needs of a Tiled map, in either format, within the limits on its parts.

use glam::Vec2;

use super::element::Element;
use super::layer::LayerSource;
use crate::LevelError;

const MOST_OBJECTS: usize = 5_000;
const MOST_LAYERS: usize = 1_000;
const MOST_TILE_SETS: usize = 1_000;

/// What an object layer gives to its objects.
#[derive(Clone, Default)]
pub(super) struct ObjectLayer {
    pub(super) name: String,
    /// How far it is moved, in pixels.
    pub(super) shift: Vec2,
}

impl ObjectLayer {
    pub(super) fn new(layer: &Element<'_>, shift: Vec2) -> Self {
        Self { name: clipped(&layer.get("name")), shift }
    }
}

/// A map's parts, each kind in the file's order.
pub(super) struct TiledMap<'a> {
    pub(super) header: Element<'a>,
    pub(super) tile_sets: Vec<Element<'a>>,
    pub(super) layers: Vec<LayerSource<'a>>,
    pub(super) objects: Vec<(Element<'a>, ObjectLayer)>,
}

impl<'a> TiledMap<'a> {
    pub(super) fn new(header: Element<'a>) -> Self {
        Self { header, tile_sets: Vec::new(), layers: Vec::new(), objects: Vec::new() }
    }

    pub(super) fn add_tile_set(&mut self, tile_set: Element<'a>) -> Result<(), LevelError> {
        add(&mut self.tile_sets, tile_set, MOST_TILE_SETS, "tile sets")
    }

    pub(super) fn add_layer(&mut self, layer: LayerSource<'a>) -> Result<(), LevelError> {
        add(&mut self.layers, layer, MOST_LAYERS, "tile layers")
    }

    pub(super) fn add_object(
        &mut self,
        object: Element<'a>,
        layer: &ObjectLayer,
    ) -> Result<(), LevelError> {
        add(&mut self.objects, (object, layer.clone()), MOST_OBJECTS, "objects")
    }
}

fn add<T>(list: &mut Vec<T>, item: T, most: usize, plural: &str) -> Result<(), LevelError> {
    if list.len() == most {
        return Err(LevelError::new(format!("the map has over {most} {plural}")));
    }
    list.push(item);
    Ok(())
}

/// The start of an attribute's value. Thousands of objects may each hold a copy of one.
pub(super) fn clipped(value: &str) -> String {
    const LONGEST: usize = 200;
    value[..value.floor_char_boundary(LONGEST)].to_owned()
}
