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
        let (game, file) = (level.game, level.file.clone());
        if let Some(maps) = &maps {
            let request = files::on_level(RunRequest::new(game, Options::default()), path, level)?;
            let map = catalogue.map(&request, MAP_SIZE);
            maps[index]
                .write_picture(&map.with_context(|| format!("{} has no maps", game.name))?)?;
        }
        let article = if kind.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        let mut lines =
            vec![format!("{}: {article} {kind} for the {}", files::describe(path), game.name)];
        lines.extend(understood.iter().map(|phrase| format!("  {phrase}")));
        lines.extend(warnings.iter().map(|phrase| format!("  warning: {phrase}")));
        let mut object = Value::Object(figures);
        object["kind"] = kind.into();
        if let Some(file) = file {
            let maker = Some(file.maker.as_str()).filter(|maker| !maker.is_empty());
            lines.insert(
                1,
                format!(
                    "  \"{}\"{}",
                    file.name,
                    maker.map(|it| format!(", by {it}")).unwrap_or_default()
                ),
            );
            (object["name"], object["maker"]) = (file.name.as_str().into(), maker.into());
            object["to_beat"] = file.to_beat.as_ref().map(|it| it.result).into();
        }
        (object["understood"], object["warnings"]) = (understood.into(), warnings.into());
        Ok((object, lines))
    })
}
