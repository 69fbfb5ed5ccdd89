//! The `check` command: what a level file was taken to say.

use std::path::{Path, PathBuf};

use anyhow::Result;
use glam::UVec2;
use norimono_levels::{Level, Loaded};
use serde_json::json;

use super::output::{for_each_file, save_picture};
use crate::files;

const MAP_SIZE: UVec2 = UVec2::new(1200, 900);

pub(super) fn check(levels: &[PathBuf], map: Option<&Path>, as_json: bool) -> Result<()> {
    for_each_file(levels, as_json, |index, path| {
        let Loaded { level, understood, warnings, .. } = files::open_level(path)?;
        if let Some(map) = map {
            save_picture(map, [index, levels.len()], MAP_SIZE, &level.map(MAP_SIZE.x, MAP_SIZE.y))?;
        }
        let (mut object, summary) = match &level {
            Level::Circuit(circuit) => {
                let length = (f64::from(circuit.length()) * 10.0).round() / 10.0;
                (
                    json!({ "kind": "circuit", "length_m": length }),
                    format!("a circuit of {length:.0} m"),
                )
            }
            Level::Maze(maze) => {
                let (width, height, road_cells) = (maze.width(), maze.height(), maze.road_cells());
                (
                    json!({ "kind": "maze", "width": width, "height": height, "road_cells": road_cells }),
                    format!(
                        "a maze of {width} by {height}, with {road_cells} cells of road in reach"
                    ),
                )
            }
        };
        let mut lines = vec![format!("{}: {summary}", path.display())];
        lines.extend(understood.iter().map(|phrase| format!("  {phrase}")));
        lines.extend(warnings.iter().map(|phrase| format!("  warning: {phrase}")));
        (object["understood"], object["warnings"]) = (understood.into(), warnings.into());
        Ok((object, lines))
    })
}
