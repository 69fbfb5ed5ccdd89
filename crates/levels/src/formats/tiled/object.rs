//! Reads an object of a Tiled map: what it is called, and where its middle is.

use std::path::Path;
use std::str::FromStr;

use glam::Vec2;

use super::encoding::is_tile;
use crate::LevelError;
use crate::error::quoted;
use crate::formats::xml::Tag;

/// What an object layer gives to its objects.
#[derive(Default)]
pub(super) struct ObjectLayer {
    name: String,
    /// How far it is moved, in pixels.
    shift: Vec2,
}

impl ObjectLayer {
    pub(super) fn new(tag: &Tag<'_>, shift: Vec2) -> Self {
        Self { name: clipped(&tag.get("name")), shift }
    }
}

pub(super) struct MapObject {
    pub(super) class: String,
    /// Its own name, or else that of its template's file, which is not at hand.
    pub(super) name: String,
    pub(super) layer_name: String,
    /// The middle of its box before any rotation, in pixels from the map's origin.
    pub(super) centre: Vec2,
    /// Where its tag starts in the text.
    pub(super) offset: usize,
}

impl MapObject {
    pub(super) fn read(tag: &Tag<'_>, layer: &ObjectLayer) -> Result<Self, LevelError> {
        let [name, kind, class, template] =
            tag.get_each(["name", "type", "class", "template"]).map(|value| clipped(&value));
        let stem = Path::new(&template).file_stem().unwrap_or_default();
        let name = if name.is_empty() { stem.to_string_lossy().into_owned() } else { name };
        // An object's class is written as `type` or as `class`. Beside a template only `type`
        // counts: heeding `class` there would add marks to mazes that have records.
        let class = if kind.is_empty() && template.is_empty() { class } else { kind };

        let place = Vec2::new(number(tag, "x")?, number(tag, "y")?);
        let size = Vec2::new(number(tag, "width")?, number(tag, "height")?);
        // A tile stands on its place, and a shape hangs from it.
        let downward = if is_tile(number(tag, "gid")?) { -1.0 } else { 1.0 };
        let centre = layer.shift + place + 0.5 * size * Vec2::new(1.0, downward);
        Ok(Self { class, name, layer_name: layer.name.clone(), centre, offset: tag.offset })
    }
}

/// The number in an attribute, or zero if there is none.
fn number<T: FromStr + Default>(tag: &Tag<'_>, name: &str) -> Result<T, LevelError> {
    let written = clipped(&tag.get(name));
    if written.is_empty() {
        return Ok(T::default());
    }
    written.parse().map_err(|_| {
        LevelError::new(format!("the object is damaged: its {name} is {}", quoted(&written)))
    })
}

/// The start of an attribute's value. Thousands of objects may each hold a copy of one.
fn clipped(value: &str) -> String {
    const LONGEST: usize = 200;
    value[..value.floor_char_boundary(LONGEST)].to_owned()
}
