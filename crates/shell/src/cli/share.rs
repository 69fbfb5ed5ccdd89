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

/// One of the player's own levels, or else a built-in one, by its name.
fn named(catalogue: &Catalogue, name: &Path) -> Result<LevelFile> {
    let name = &*name.to_string_lossy();
    let paths = Storage::new(Store::open()).latest_levels().into_iter();
    let candidates = paths.filter(|path| files::is_design(path) || files::title(path) == name);
    let mut own = candidates.filter_map(|path| files::open_design(catalogue, &path).ok());
    if let Some(file) = own.find(|file| file.name == name) {
        return Ok(file);
    }
    for bench in catalogue.workbenches() {
        if let Some((_, mode)) =
            bench.game.built_in_levels().into_iter().find(|level| level.0 == name)
        {
            let request = RunRequest::new(bench.game, Options::mode(mode.name).with_level(name));
            let design = (bench.design_of)(&request, Source::BuiltIn(name)).map_err(Error::msg)?;
            return Ok(bench.new_file(bench.game.info.word(name), design));
        }
    }
    Err(bad_usage(format!("there is no file, and no level that can be shared, called {name:?}")))
}
