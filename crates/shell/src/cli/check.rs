//! The `check` command: what a level file was taken to say.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::UVec2;
use norimono_cabinet::Imported;
use norimono_sim::Options;
use serde_json::Value;

use super::destination::Destination;
use super::output::for_each_file;
use crate::session::{Catalogue, RunRequest, files};

const MAP_SIZE: UVec2 = UVec2::new(1200, 900);

pub(super) fn check(
    catalogue: &Catalogue,
    levels: &[PathBuf],
    map: Option<&Path>,
    as_json: bool,
) -> Result<()> {
    let inputs = Vec::from_iter(levels.iter().map(PathBuf::as_path));
    let maps =
        map.map(|map| Destination::numbered(map, levels.len(), &inputs, catalogue)).transpose()?;
    for_each_file(levels, as_json, |index, path| {
        let Imported { level, kind, figures, understood, warnings, .. } =
            files::open_level(catalogue, path, None)?;
        let game = level.game;
        if let Some(maps) = &maps {
            let request = files::on_level(RunRequest::new(game, Options::default()), path, level)?;
            let map = catalogue.map(&request, MAP_SIZE);
            maps[index]
                .write_picture(&map.with_context(|| format!("{} has no maps", game.name))?)?;
        }
        let mut lines = vec![format!("{}: a {kind} for the {}", path.display(), game.name)];
        lines.extend(understood.iter().map(|phrase| format!("  {phrase}")));
        lines.extend(warnings.iter().map(|phrase| format!("  warning: {phrase}")));
        let mut object = Value::Object(figures);
        object["kind"] = kind.into();
        (object["understood"], object["warnings"]) = (understood.into(), warnings.into());
        Ok((object, lines))
    })
}
