//! The `levels` command: what there is to play on.

use anyhow::Result;
use glam::UVec2;
use norimono_sim::Options;
use norimono_store::{Storage, Store};
use serde_json::{Value, json};

use super::output::{bad_usage, complain, say, say_json};
use crate::session::{Catalogue, RunRequest, files};

pub(super) fn list(catalogue: &Catalogue, game: Option<&str>, as_json: bool) -> Result<()> {
    let games = match game {
        Some(name) => vec![catalogue.game(name).map_err(bad_usage)?],
        None => catalogue.games().collect(),
    };
    let mut own = Vec::new();
    for path in Storage::new(Store::open()).levels() {
        match files::open_level(catalogue, &path, None) {
            Ok(imported) => own.push((path, imported.level)),
            // A broken file is named, and hides none of the others.
            Err(cause)
                if files::is_design(&path)
                    || games
                        .iter()
                        .any(|game| files::has_extension(&path, game.info.level_extensions)) =>
            {
                complain(format_args!("{cause:#}"))
            }
            Err(_) => {}
        }
    }

    let print = |level: Value| if as_json { say_json(&level) } else { say(as_line(&level)) };
    for game in games {
        for (name, mode) in game.built_in_levels() {
            let request = RunRequest::new(game, Options::mode(mode.name).with_level(name));
            print(describe(catalogue, &request, None)?)?;
        }
        for (path, level) in own.iter().filter(|(_, level)| level.game.name == game.name) {
            let request =
                files::on_level(RunRequest::new(game, Options::default()), path, level.clone())?;
            print(describe(catalogue, &request, Some(&path.to_string_lossy()))?)?;
        }
    }
    Ok(())
}

fn describe(catalogue: &Catalogue, request: &RunRequest, file: Option<&str>) -> Result<Value> {
    let (card, name) = (catalogue.card(request, UVec2::ZERO)?, &request.options.level);
    let mut level = json!({
        "game": request.game.name,
        "name": name,
        "built_in": file.is_none(),
        "file": file,
        "title": if file.is_some() { name } else { request.game.info.word(name) },
        "targets": card.targets,
    });
    if let Some(file) = request.level.as_ref().and_then(|level| level.file.as_ref()) {
        level["maker"] = Some(file.maker.as_str()).filter(|it| !it.is_empty()).into();
        level["to_beat"] = file.to_beat.as_ref().map(|it| it.result).into();
    }
    for (key, value) in card.figures {
        level[key] = value;
    }
    Ok(level)
}

fn as_line(level: &Value) -> String {
    let word = |key: &str| level[key].as_str().unwrap_or_default();
    let about = level["file"].as_str().unwrap_or(word("title"));
    format!(
        "{:<10} {:<17} {:<8} {:<8} {about}",
        word("game"),
        word("name"),
        word("kind"),
        word("class")
    )
}
