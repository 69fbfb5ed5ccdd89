//! Turns the flags that describe a setup into a request for a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ArgMatches;
use norimono_sim::Options;

use super::args::{DriverArgs, SetupArgs, extra_id};
use super::output::{bad_usage, complain};
use super::script::Script;
use crate::session::Session;
use crate::session::files;
use crate::session::{Catalogue, RunRequest, find_event};
use crate::settings::QualitySetting;

/// What every command shares.
pub(super) struct Invocation {
    pub catalogue: Catalogue,
    pub quality: Option<QualitySetting>,
    /// The values of the flags that the games added.
    pub extras: BTreeMap<String, String>,
}

impl Invocation {
    pub fn new(
        catalogue: Catalogue,
        matches: &ArgMatches,
        quality: Option<QualitySetting>,
    ) -> Self {
        let given =
            |name: &str| matches.subcommand()?.1.try_get_one::<String>(&extra_id(name)).ok()?;
        let offered = catalogue.games().flat_map(|game| game.modes).flat_map(|mode| mode.extras);
        let extras =
            offered.filter_map(|extra| Some((extra.name.into(), given(extra.name)?.clone())));
        Self { extras: extras.collect(), catalogue, quality }
    }

    /// The request, and the file that its level is to be read from, if any.
    pub fn request(&self, game: &str, setup: &SetupArgs) -> Result<(RunRequest, Option<PathBuf>)> {
        if let Some(name) = &setup.event {
            return Ok((self.enter(name, game)?, None));
        }
        let game = self.catalogue.game(game).map_err(bad_usage)?;
        let mut options = Options::mode(setup.mode.as_deref().unwrap_or_default())
            .with_seed(setup.seed.unwrap_or(Options::default().seed))
            .with_difficulty(setup.difficulty.unwrap_or_default())
            .with_players(setup.players.unwrap_or(1));
        options.extras.clone_from(&self.extras);
        let mut request = RunRequest::new(game, options.completed(game.modes).map_err(bad_usage)?);
        // The rest may depend on the level.
        request.options.extras.clone_from(&self.extras);
        let Some(level) = &setup.level else { return Ok((request, None)) };
        let is_built_in =
            game.modes.iter().flat_map(|mode| mode.levels).any(|name| level == Path::new(name));
        if is_built_in || !names_a_file(level) {
            request.options.level = level.to_string_lossy().into();
            return Ok((request, None));
        }
        Ok((request, Some(level.clone())))
    }

    /// The request for an event. Its game need not be named.
    fn enter(&self, name: &str, game: &str) -> Result<RunRequest> {
        let event = find_event(&self.catalogue, name).map_err(|cause| {
            bad_usage(format_args!("{cause}; `norimono tour` and `norimono daily` list the events"))
        })?;
        if !game.is_empty() && game != event.game {
            return Err(bad_usage(format_args!(
                "{name} is an event of {}, not of {game}",
                event.game
            )));
        } else if let Some(flag) = self.extras.keys().next() {
            return Err(bad_usage(format_args!(
                "an event is a whole setup, so it takes no --{flag}"
            )));
        }
        Ok(self.catalogue.enter(event)?)
    }

    /// The request, with its level read if that is a file.
    pub fn request_with_level(&self, game: &str, setup: &SetupArgs) -> Result<RunRequest> {
        let (request, file) = self.request(game, setup)?;
        let Some(path) = file else { return Ok(request) };
        let loaded = files::open_level(&self.catalogue, &path, Some(request.game))?;
        for warning in loaded.warnings {
            complain(format_args!("{}: {warning}", files::describe(&path)));
        }
        files::on_level(request, &path, loaded.level)
    }

    /// A run with a bot or a script in the player's seat.
    pub fn unattended(
        &self,
        game: &str,
        setup: &SetupArgs,
        driver: &DriverArgs,
    ) -> Result<(Box<dyn Session>, Script)> {
        let mut request = self.request_with_level(game, setup)?;
        let script = driver.inputs.as_deref().map(Script::open).transpose()?;
        request.bot = script.is_none().then(|| driver.bot.unwrap_or_default());
        Ok((self.catalogue.start(&request).map_err(bad_usage)?, script.unwrap_or_default()))
    }
}

/// Whether a word is meant as a file, rather than a mistyped name.
pub(super) fn names_a_file(word: &Path) -> bool {
    word.exists()
        || files::is_code(word)
        || word.extension().is_some()
        || word.components().count() > 1
}
