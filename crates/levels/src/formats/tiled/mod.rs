//! Reads a maze from a Tiled map: tiles are walls, and objects are marks.
//!
//! Records are keyed by the maze, so a change to how any map is read costs its players theirs.

mod attributes;
mod companions;
mod element;
mod encoding;
mod layer;
mod map;
mod object;
mod tmj;
mod tmx;
mod walls;

use std::collections::BTreeSet;

use glam::Vec2;
use norimono_rally::{Mark, Marks, Maze};

use super::maze::{add_mark, checked_maze};
use crate::LevelError;
use crate::error::{count, line_of, quoted};
use crate::notes::Notes;
pub(crate) use companions::Opener;
use layer::TileLayer;
use object::{MapObject, ObjectReader};
pub(super) use tmj::is_json_map;

pub(super) fn read(text: &str, open: Opener<'_>, notes: &mut Notes) -> Result<Maze, LevelError> {
    let map = if element::is_json(text) { tmj::read(text)? } else { tmx::read(text)? };
    let in_header = |error: LevelError| error.at(text, map.header.offset());
    let size = attributes::finite_size(&map.header).map_err(in_header)?;
    let tile_size = attributes::tile_size(&map.header).map_err(in_header)?;
    let walls = walls::choose(&map.layers, |layer| layer.decode(text, size), notes)?;
    notes.tell(format!("a Tiled map, with walls from the layer {}", walls.name));

    let mut reader = ObjectReader::new(&map.tile_sets, tile_size, open);
    let (mut marked, mut strangers) = (Vec::new(), Vec::new());
    for (element, layer) in &map.objects {
        let object =
            reader.read(element, layer).map_err(|error| error.at(text, element.offset()))?;
        match object.names.iter().find_map(|name| mark_named(name)) {
            Some(mark) => marked.push((mark, object)),
            None => strangers.push(object.offset),
        }
    }
    guess_at_missing_templates(&mut marked, &walls, tile_size, notes);

    let (mut marks, mut sources) = (Marks::default(), Vec::new());
    for (mark, object) in marked {
        let here = |error: LevelError| error.at(text, object.offset);
        let outside = || here(LevelError::new(format!("the {mark} is outside the map")));
        let cell = walls.cell_at(object.centre, tile_size).ok_or_else(outside)?;
        add_mark(&mut marks, mark, cell).map_err(here)?;
        sources.push((cell, object.offset));
    }
    if let Some(&first) = strangers.first() {
        notes.warn(format!(
            "line {}: left out {} whose name, class or layer is not start, red, flag or rock",
            line_of(text, first),
            count(strangers.len(), "object"),
        ));
    }
    let source = |cell| sources.iter().rfind(|source| source.0 == cell);
    let line = |cell| source(cell).map(|&(_, offset)| line_of(text, offset));
    let size = walls.size.to_array().map(|cells| cells as usize);
    // The likeliest slip is a floor that was taken for the walls.
    checked_maze(size, &walls.filled, marks, line, notes).map_err(|error| {
        let cause = format!("{} (every tile in the layer {} is a wall)", error.cause, walls.name);
        LevelError::new(cause).on_line(error.line)
    })
}

/// A place between two rows marks the cell above it if its template is a tile, and the cell below
/// if it is a shape. Without the template, it is a tile unless that puts one of its marks in a wall.
fn guess_at_missing_templates(
    marked: &mut [(Mark, MapObject)],
    walls: &TileLayer,
    tile_size: Vec2,
    notes: &mut Notes,
) {
    let above = |object: &MapObject| object.centre - 0.5 * tile_size * Vec2::Y;
    let (mut missing, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for (_, object) in marked.iter() {
        missing.extend(object.missing_template.clone());
        if object.is_between_rows && !walls.is_road_at(above(object), tile_size) {
            shapes.extend(object.missing_template.clone());
        }
    }
    for (_, object) in marked.iter_mut().filter(|(_, object)| object.is_between_rows) {
        if object.missing_template.as_ref().is_some_and(|file| !shapes.contains(file)) {
            object.centre = above(object);
        }
    }
    if let Some(file) = missing.first() {
        notes.warn(format!(
            "the template {} can't be opened, so its marks may be a cell off; export the map with \
             Tiled's option \"Detach templates\"",
            quoted(file)
        ));
    }
}

/// The mark that a name such as `Flag 3` or `red_cars` stands for.
fn mark_named(name: &str) -> Option<Mark> {
    let letters = name.replace(|letter: char| !letter.is_alphabetic(), "").to_lowercase();
    match letters.strip_suffix('s').unwrap_or(&letters) {
        "start" | "player" | "playerstart" => Some(Mark::Start),
        "red" | "redcar" | "enemy" | "enemie" => Some(Mark::RedCar),
        "flag" => Some(Mark::Flag),
        "rock" => Some(Mark::Rock),
        _ => None,
    }
}
