//! Where Tiled's objects are, with their templates, alignments and rotations.

use std::fs;

use norimono_levels::{Level, load_beside};
use norimono_rally::Cell;

use crate::samples::*;
use crate::tiled::{TILES, layer, map};

const TILE_TEMPLATE: &str = r#"<template><tileset firstgid="1" source="marks.tsx"/>
    <object type="start" gid="1" width="16" height="16"/></template>"#;

fn with_object(attributes: &str) -> String {
    map(&format!("{}<objectgroup><object {attributes}/></objectgroup>", layer("walls", &TILES)))
}

fn start(text: &str) -> Option<Cell> {
    maze("a.tmx", text).marks().start
}

/// The start of a map whose one object stands at 16, 48 and is made from `parts/car.tx`.
fn start_beside(files: &[(&str, &str)]) -> Option<Cell> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("parts").join(name), text).unwrap();
    }
    let text = with_object(r#"template="parts/car.tx" x="16" y="48""#);
    let loaded =
        load_beside(folder.path().join("a.tmx").to_str().unwrap(), text.as_bytes()).unwrap();
    assert_eq!(loaded.warnings, [""; 0]);
    let Level::Maze(maze) = loaded.level else { panic!("not a maze") };
    maze.marks().start
}

#[test]
fn an_object_inherits_its_class_tile_and_size_from_its_template() {
    assert_eq!(start_beside(&[("car.tx", TILE_TEMPLATE)]), Some(Cell::new(1, 2)));
    let json = r#"{"object": {"name": "start", "gid": 1, "width": 16, "height": 16}}"#;
    assert_eq!(start_beside(&[("car.tx", json)]), Some(Cell::new(1, 2)));
    let shape = TILE_TEMPLATE.replace(r#" gid="1""#, "");
    assert_eq!(start_beside(&[("car.tx", &shape)]), Some(Cell::new(1, 3)));
}

#[test]
fn a_template_s_tile_set_aligns_it() {
    let files =
        [("car.tx", TILE_TEMPLATE), ("marks.tsx", r#"<tileset objectalignment="topright"/>"#)];
    assert_eq!(start_beside(&files), Some(Cell::new(0, 3)));
}

#[test]
fn a_missing_template_is_a_tile_unless_that_puts_it_in_a_wall() {
    let standing = with_object(r#"template="start.tx" x="16" y="48""#);
    assert_eq!(start(&standing), Some(Cell::new(1, 2)));
    assert_warned("a.tmx", standing, "\"start.tx\" can't be opened");
    assert_eq!(start(&with_object(r#"template="start.tx" x="32" y="48""#)), Some(Cell::new(2, 3)));
    assert_eq!(start(&with_object(r#"template="start.tx" x="24" y="52""#)), Some(Cell::new(1, 3)));
}

#[test]
fn a_tile_stands_as_its_tile_set_aligns_it() {
    let text = with_object(r#"name="start" gid="1" x="16" y="48" width="16" height="16""#);
    for (alignment, [x, y]) in [
        ("unspecified", [1, 2]),
        ("topleft", [1, 3]),
        ("topright", [0, 3]),
        ("bottomright", [0, 2]),
    ] {
        let aligned = format!(r#"objectalignment="{alignment}""#);
        assert_eq!(
            start(&text.replace(r#"source="missing.tsx""#, &aligned)),
            Some(Cell::new(x, y))
        );
    }
    assert_eq!(start(&with_object(r#"name="start" gid="1" x="16" y="48""#)), Some(Cell::new(1, 2)));
}

#[test]
fn an_object_turns_clockwise_about_its_place() {
    for (degrees, [x, y]) in [(90, [1, 3]), (180, [0, 3]), (-90, [0, 2])] {
        let tile = r#"name="start" gid="1" x="16" y="48" width="16" height="16""#;
        let text = with_object(&format!(r#"{tile} rotation="{degrees}""#));
        assert_eq!(start(&text), Some(Cell::new(x, y)), "{degrees}");
    }
}
