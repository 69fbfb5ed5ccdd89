//! The `share` command: a level as a code.

use std::path::Path;

use anyhow::{Context, Error, Result};
use norimono_cabinet::editing::Source;
use norimono_sim::Options;
use norimono_store::levels::{LevelFile, code};
use norimono_store::{Storage, Store};
use serde_json::json;

use super::args::ShareArgs;
use super::invocation::names_a_file;
use super::output::{bad_usage, say, say_json};
use crate::online::ServerUrl;
use crate::session::{Catalogue, RunRequest, files};

pub(super) fn share(catalogue: &Catalogue, args: &ShareArgs) -> Result<()> {
    let site = |typed: &String| {
        ServerUrl::parse(typed).ok_or_else(|| bad_usage(format!("{typed:?} is no address")))
    };
    let site = args.server.as_ref().map(site).transpose()?;
    let file = match names_a_file(&args.level) {
        true => files::open_design(catalogue, &args.level)?,
        false => named(catalogue, &args.level)?,
    };
    // Only what can be played is shared, and as it would be played.
    let pack = || {
        let built = files::build(catalogue, file)?;
        let file = built.level.file.context("it has no design")?;
        anyhow::Ok((code::encode(&file)?, file))
    };
    let (code, file) = pack().with_context(|| files::describe(&args.level))?;
    let link = site.map(|site| format!("{site}#{code}"));
    match args.json {
        true => {
            say_json(&json!({ "code": code, "link": link, "game": file.game, "name": file.name }))
        }
        false => say(link.unwrap_or(code)),
    }
}

/// One of the player's own levels, or else a built-in one, by its name or as `GAME:NAME`.
fn named(catalogue: &Catalogue, name: &Path) -> Result<LevelFile> {
    let name = &*name.to_string_lossy();
    let is_it = |game: &str, level: &str| name == level || name == format!("{game}:{level}");
    let paths = Storage::new(Store::open()).levels().into_iter();
    let candidates =
        paths.filter(|path| files::is_design(path) || name.ends_with(&files::title(path)));
    let own =
        candidates.filter_map(|path| Some((files::open_design(catalogue, &path).ok()?, path)));
    let own = own.filter(|(file, _)| is_it(&file.game, &file.name));
    let mut found = Vec::from_iter(own.map(|(file, path)| (file, path.display().to_string())));
    let benches = if found.is_empty() { catalogue.workbenches() } else { &[] };
    for bench in benches {
        let game = bench.game;
        for (level, mode) in game.built_in_levels().into_iter().filter(|it| is_it(game.name, it.0))
        {
            let request = RunRequest::new(game, Options::mode(mode.name).with_level(level));
            let design = (bench.design_of)(&request, Source::BuiltIn(level)).map_err(Error::msg)?;
            found.push((
                bench.new_file(game.info.word(level), design),
                format!("{}:{level}", game.name),
            ));
        }
    }
    if found.len() > 1 {
        let ways = Vec::from_iter(found.into_iter().map(|(_, way)| way)).join(", ");
        return Err(bad_usage(format!("several levels are called {name:?}; name one of: {ways}")));
    }
    let missing =
        || bad_usage(format!("there is no file, and no level that can be shared, called {name:?}"));
    found.pop().map(|(file, _)| file).ok_or_else(missing)
}
