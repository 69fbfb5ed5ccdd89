//! Reads an object of a Tiled map: what it is called, and where its middle is.

use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use glam::Vec2;

use super::companions::{Attributes, Companions, Opener};
use super::element::Element;
use super::encoding::{is_tile, unflipped};
use super::map::{ObjectLayer, clipped};
use crate::LevelError;
use crate::error::quoted;

pub(super) struct MapObject {
    /// All that it goes by, the most telling first.
    pub(super) names: Vec<String>,
    /// The middle of its box, in pixels from the map's origin.
    pub(super) centre: Vec2,
    /// The file of its template, if that is not at hand and may make a tile of it.
    pub(super) missing_template: Option<String>,
    /// Whether it has nothing but a place, and that on a line between two rows of cells.
    pub(super) is_between_rows: bool,
    /// Where it starts in the text.
    pub(super) offset: usize,
}

pub(super) struct ObjectReader<'a> {
    /// Each of the map's tile sets, with its first gid.
    tile_sets: Vec<(u32, Rc<Attributes>)>,
    /// The size of a cell, in pixels.
    cell: Vec2,
    companions: Companions<'a>,
}

impl<'a> ObjectReader<'a> {
    pub(super) fn new(tile_sets: &[Element<'_>], cell: Vec2, open: Opener<'a>) -> Self {
        let numbered = |tile_set: &Element<'_>| {
            Some((tile_set.get("firstgid").parse().ok()?, Rc::new(Attributes::of(tile_set))))
        };
        let tile_sets = tile_sets.iter().filter_map(numbered).collect();
        Self { tile_sets, cell, companions: Companions::new(open) }
    }

    pub(super) fn read(
        &mut self,
        object: &Element<'_>,
        layer: &ObjectLayer,
    ) -> Result<MapObject, LevelError> {
        let own = |name: &str| clipped(&object.get(name));
        let file = own("template");
        let found = self.companions.template(Path::new(&file));
        let template = found.clone().unwrap_or_default();
        let inherited = |name: &str| match own(name) {
            value if value.is_empty() => template.get(name).to_owned(),
            value => value,
        };
        let pair = |[x, y]: [&str; 2]| -> Result<Vec2, LevelError> {
            Ok(Vec2::new(number(x, &inherited(x))?, number(y, &inherited(y))?))
        };
        let (place, mut size) = (pair(["x", "y"])?, pair(["width", "height"])?);
        let gid = number("gid", &inherited("gid"))?;
        let rotation = number::<f32>("rotation", &inherited("rotation"))?.to_radians();

        // A shape hangs from its place by its top left corner. A tile's set says how it stands.
        let mut anchor = Vec2::ZERO;
        if is_tile(gid) {
            let tile_set = if own("gid").is_empty() {
                self.companions.tile_set(&Path::new(&file).with_file_name(template.get("source")))
            } else {
                self.tile_set_of(gid)
            };
            let tile_set = tile_set.unwrap_or_default();
            anchor = tile_anchor(tile_set.get("objectalignment"));
            if size == Vec2::ZERO {
                let side = |name, usual| tile_set.get(name).parse().unwrap_or(usual);
                size = Vec2::new(side("tilewidth", self.cell.x), side("tileheight", self.cell.y));
            }
        }
        let to_middle = Vec2::from_angle(rotation).rotate((0.5 - anchor) * size);
        let is_unsure = !file.is_empty() && found.is_none() && !is_tile(gid);
        Ok(MapObject {
            names: names(object, layer, &template),
            centre: layer.shift + place + to_middle,
            missing_template: is_unsure.then_some(file),
            is_between_rows: size == Vec2::ZERO && place.y % self.cell.y == 0.0,
            offset: object.offset(),
        })
    }

    fn tile_set_of(&mut self, gid: u32) -> Option<Rc<Attributes>> {
        let earlier = self.tile_sets.iter().filter(|(first, _)| *first <= unflipped(gid));
        let (_, tile_set) = earlier.max_by_key(|(first, _)| *first)?;
        match tile_set.get("source") {
            "" => Some(Rc::clone(tile_set)),
            source => self.companions.tile_set(Path::new(source)),
        }
    }
}

/// An object's class, its name or else its template's file's, its layer's, and its template's own.
fn names(object: &Element<'_>, layer: &ObjectLayer, template: &Attributes) -> Vec<String> {
    let [name, kind, class, file] =
        ["name", "type", "class", "template"].map(|name| clipped(&object.get(name)));
    let stem = Path::new(&file).file_stem().unwrap_or_default();
    let name = if name.is_empty() { stem.to_string_lossy().into_owned() } else { name };
    // An object's class is written as `type` or as `class`. Beside a template only `type`
    // counts: heeding `class` there would change marks in mazes that have records.
    let class = if kind.is_empty() && file.is_empty() { class } else { kind };
    let inherited = ["type", "class", "name"].map(|name| template.get(name).to_owned());
    [class, name, layer.name.clone()].into_iter().chain(inherited).collect()
}

/// The point of a tile's box that is on the object's place, from (0, 0) at its top left to (1, 1).
fn tile_anchor(alignment: &str) -> Vec2 {
    let (x, y) = match alignment {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    };
    Vec2::new(x, y)
}

/// The number in an attribute, or zero if there is none.
fn number<T: FromStr + Default>(name: &str, written: &str) -> Result<T, LevelError> {
    if written.is_empty() {
        return Ok(T::default());
    }
    written.parse().map_err(|_| {
        LevelError::new(format!("the object is damaged: its {name} is {}", quoted(written)))
    })
}
