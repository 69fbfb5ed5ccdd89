//! Reads a maze from a Tiled map: tiles are walls, and objects are marks.
//!
//! Records are keyed by the maze, so a change to how any map is read costs its players theirs.

mod attributes;
mod encoding;
mod layer;
mod map;
mod object;

use glam::Vec2;
use norimono_rally::{Cell, Mark, Marks, Maze};

use super::maze::{add_mark, checked_maze};
use crate::LevelError;
use crate::error::{count, line_of};
use crate::notes::Notes;
use map::TiledMap;

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Maze, LevelError> {
    let TiledMap { tile_size, walls, objects } = TiledMap::read(text)?;
    notes.tell(format!("a Tiled map, with walls from the layer {}", walls.name));

    let (mut marks, mut sources, mut strangers) = (Marks::default(), Vec::new(), Vec::new());
    for object in &objects {
        let names = [&object.class, &object.name, &object.layer_name];
        let Some(mark) = names.into_iter().find_map(|name| mark_named(name)) else {
            strangers.push(object.offset);
            continue;
        };
        let here = |error: LevelError| error.at(text, object.offset);
        let place = ((object.centre - walls.shift) / tile_size).floor() - walls.corner.as_vec2();
        if !(place.cmpge(Vec2::ZERO).all() && place.cmplt(walls.size.as_vec2()).all()) {
            return Err(here(LevelError::new(format!("the {mark} is outside the map"))));
        }
        let cell = Cell::new(place.x as u16, place.y as u16);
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
