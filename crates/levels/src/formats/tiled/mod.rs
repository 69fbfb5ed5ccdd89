//! Reads a maze from a Tiled map: tiles are walls, and objects are marks.

mod packing;
mod screen;

use std::convert::Infallible;
use std::io::Cursor;
use std::path::Path;

use glam::{IVec2, Vec2};
use norimono_rally::{Cell, Mark, Marks, Maze, MazeError};
use tiled::{ChunkData, Layer, Loader, Map, Object, ObjectShape, TileLayer};

use super::{add_mark, checked_maze};
use crate::error::{count, line_of};
use crate::{LevelError, Notes};

/// The name under which the loader asks for the map.
const MAP_PATH: &str = "/\0map";

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Maze, LevelError> {
    let screened = screen::screen(text)?;
    let map = parse(&screened.xml)?;
    let layer = map.layers().find_map(Layer::as_tile_layer);
    let layer = layer.ok_or_else(|| LevelError::new("the map has no tile layer"))?;
    notes.tell(format!("a Tiled map, with walls from the layer {}", screened.layer));

    let (corner, size) = bounds(&map, &layer)?;
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| corner + IVec2::new(x, y)));
    let walls = Vec::from_iter(cells.map(|cell| layer.get_tile(cell.x, cell.y).is_some()));

    let objects = map.layers().flat_map(|layer| {
        let group = layer.as_object_layer().into_iter();
        group.flat_map(|group| group.objects()).map(move |object| (layer, object))
    });
    let (mut marks, mut sources, mut strangers) = (Marks::default(), Vec::new(), Vec::new());
    for ((layer, object), &offset) in objects.zip(&screened.objects) {
        let names = [&object.user_type, &object.name, &layer.name];
        let Some(mark) = names.into_iter().find_map(|name| mark_named(name)) else {
            strangers.push(offset);
            continue;
        };
        let tile = Vec2::new(map.tile_width as f32, map.tile_height as f32);
        let place = ((centre(&layer, &object) - screened.shift) / tile).floor() - corner.as_vec2();
        if !(place.cmpge(Vec2::ZERO).all() && place.cmplt(size.as_vec2()).all()) {
            return Err(LevelError::new(format!("the {mark} is outside the map")).at(text, offset));
        }
        let cell = Cell::new(place.x as u16, place.y as u16);
        add_mark(&mut marks, mark, cell).map_err(|error| error.at(text, offset))?;
        sources.push((cell, offset));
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
    let maze = checked_maze([size.x as usize, size.y as usize], &walls, marks, line, notes);
    // The likeliest slip is a floor that was taken for the walls.
    maze.map_err(|error| {
        let layer = &screened.layer;
        let cause = format!("{} (every tile in the layer {layer} is a wall)", error.cause);
        LevelError::new(cause).on_line(error.line)
    })
}

/// Parses a screened map. An object's template is not at hand, so its file's name stands for it.
fn parse(xml: &str) -> Result<Map, LevelError> {
    let files = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.replace(|letter: char| !letter.is_alphanumeric(), " ");
        let template = format!(r#"<template><object name="{name}"/></template>"#);
        let file = if path == Path::new(MAP_PATH) { xml.to_owned() } else { template };
        Ok::<_, Infallible>(Cursor::new(file))
    };
    let map = Loader::with_reader(files).load_tmx_map(MAP_PATH);
    map.map_err(|error| LevelError::new(format!("the map is damaged: {error}")))
}

/// The maze's top left cell and its size. An infinite map's are those of its walls.
fn bounds(map: &Map, layer: &TileLayer<'_>) -> Result<(IVec2, IVec2), LevelError> {
    let TileLayer::Infinite(layer) = layer else {
        return Ok((IVec2::ZERO, IVec2::new(map.width as i32, map.height as i32)));
    };
    let side = IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let walls = layer.chunks().flat_map(|(place, chunk)| {
        let cells = (0..side.y).flat_map(move |y| (0..side.x).map(move |x| IVec2::new(x, y)));
        let filled = cells.filter(move |cell| chunk.get_tile(cell.x, cell.y).is_some());
        filled.map(move |cell| IVec2::from(place) * side + cell)
    });
    let corners = walls.map(|cell| (cell, cell)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (first, last) = corners.ok_or_else(|| LevelError::new(MazeError::NoRoom(0)))?;
    let size = last - first + 1;
    if size.max_element() as usize > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(size.x as usize, size.y as usize));
    }
    Ok((first, size))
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

/// An object's middle, in pixels. A tile stands on its place, and a shape hangs from it.
fn centre(layer: &Layer<'_>, object: &Object<'_>) -> Vec2 {
    let size = match object.shape {
        ObjectShape::Rect { width, height } => Vec2::new(width, height),
        _ => Vec2::ZERO,
    };
    let downward = if object.tile_data().is_some() { -1.0 } else { 1.0 };
    Vec2::new(layer.offset_x + object.x, layer.offset_y + object.y)
        + 0.5 * size * Vec2::new(1.0, downward)
}
