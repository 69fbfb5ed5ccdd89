//! The `check` command: what a level file was taken to say.

use std::path::{Path, PathBuf};

use anyhow::Result;
use glam::UVec2;
use norimono_levels::{Level, Loaded};
use serde_json::{Value, json};

use super::output::{for_each_file, save_picture};
use crate::files;
use crate::records::content_key;

const MAP_SIZE: UVec2 = UVec2::new(1200, 900);

pub(super) fn check(levels: &[PathBuf], map: Option<&Path>, as_json: bool) -> Result<()> {
    for_each_file(levels, as_json, |index, path| {
        let Loaded { level, understood, warnings, .. } = files::open_level(path)?;
        if let Some(map) = map {
            save_picture(map, [index, levels.len()], MAP_SIZE, &level.map(MAP_SIZE.x, MAP_SIZE.y))?;
        }
        let (mut object, summary) = describe(&level);
        let mut lines = vec![format!("{}: {summary}", path.display())];
        lines.extend(understood.iter().map(|phrase| format!("  {phrase}")));
        lines.extend(warnings.iter().map(|phrase| format!("  warning: {phrase}")));
        (object["understood"], object["warnings"]) = (understood.into(), warnings.into());
        Ok((object, lines))
    })
}

/// A level's figures, as JSON and in words. Files with the same `content` share their records.
fn describe(level: &Level) -> (Value, String) {
    match level {
        Level::Circuit(circuit) => {
            let length = (f64::from(circuit.length()) * 10.0).round() / 10.0;
            let content = content_key(circuit);
            let object = json!({ "kind": "circuit", "length_m": length, "content": content });
            (object, "a circuit for the race".into())
        }
        Level::Maze(maze) => {
            let object = json!({
                "kind": "maze",
                "width": maze.width(),
                "height": maze.height(),
                "road_cells": maze.road_cells(),
                "content": content_key(maze),
            });
            (object, "a maze for the rally".into())
        }
    }
}
