//! Reads what a map's objects take from other files: their templates and their tile sets.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::element::{Element, is_json};
use super::map::clipped;
use crate::formats::text::decode;
use crate::formats::xml::XmlReader;

/// Gives the bytes of a file, by its path from the map's folder, if it is at hand.
pub(crate) type Opener<'a> = &'a dyn Fn(&Path) -> Option<Vec<u8>>;

/// How many files one map may have opened.
const MOST_FILES: usize = 100;
/// Only files with these extensions are opened, whatever a map asks for.
const EXTENSIONS: [&str; 6] = ["tx", "tj", "tsx", "tsj", "json", "xml"];
/// The attributes that matter, of an object and of a tile set.
const KEPT: [&str; 11] = [
    "name",
    "type",
    "class",
    "gid",
    "width",
    "height",
    "rotation",
    "source",
    "objectalignment",
    "tilewidth",
    "tileheight",
];

/// The attributes of a tile set, or those of a template's object and the `source` of its tile set.
#[derive(Default)]
pub(super) struct Attributes(BTreeMap<&'static str, String>);

impl Attributes {
    pub(super) fn of(element: &Element<'_>) -> Self {
        Self(KEPT.map(|name| (name, clipped(&element.get(name)))).into())
    }

    pub(super) fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }
}

/// The files beside a map, each read once.
pub(super) struct Companions<'a> {
    open: Opener<'a>,
    read: BTreeMap<PathBuf, Option<Rc<Attributes>>>,
}

impl<'a> Companions<'a> {
    pub(super) fn new(open: Opener<'a>) -> Self {
        Self { open, read: BTreeMap::new() }
    }

    pub(super) fn template(&mut self, path: &Path) -> Option<Rc<Attributes>> {
        self.file(path, template)
    }

    pub(super) fn tile_set(&mut self, path: &Path) -> Option<Rc<Attributes>> {
        self.file(path, |text| root(text, "tileset").map(|root| Attributes::of(&root)))
    }

    fn file(
        &mut self,
        path: &Path,
        parse: fn(&str) -> Option<Attributes>,
    ) -> Option<Rc<Attributes>> {
        let extension = path.extension()?;
        let is_tiled = EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        if is_tiled && !self.read.contains_key(path) && self.read.len() < MOST_FILES {
            let attributes = (self.open)(path).and_then(|bytes| parse(&decode(&bytes)));
            self.read.insert(path.into(), attributes.map(Rc::new));
        }
        self.read.get(path)?.clone()
    }
}

fn root<'a>(text: &'a str, name: &str) -> Option<Element<'a>> {
    if is_json(text) {
        return Element::parse(text, text).ok();
    }
    XmlReader::open(text, name).ok().map(|(_, tag)| Element::Xml(tag))
}

fn template(text: &str) -> Option<Attributes> {
    let mut object = Attributes::of(&child(text, "object")?);
    let source = child(text, "tileset").map(|tile_set| clipped(&tile_set.get("source")));
    object.0.insert("source", source.unwrap_or_default());
    Some(object)
}

/// The first element of a name in a template.
fn child<'a>(text: &'a str, name: &str) -> Option<Element<'a>> {
    if is_json(text) {
        return Element::parse(text, root(text, "template")?.member(name)?).ok();
    }
    let (mut xml, _) = XmlReader::open(text, "template").ok()?;
    let mut tags = std::iter::from_fn(|| xml.next_tag().ok()?);
    tags.find(|tag| tag.name() == name.as_bytes()).map(Element::Xml)
}
