//! Turns the flags that describe a setup into an order for a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ArgMatches;
use norimono_sim::Options;

use super::args::{DriverArgs, SetupArgs};
use super::output::{bad_usage, complain};
use super::script::Script;
use crate::arcade::{Arcade, Order};
use crate::files;
use crate::session::Session;
use crate::settings::Quality;

/// What every command shares.
pub(super) struct Request {
    pub arcade: Arcade,
    pub quality: Option<Quality>,
    /// The values of the flags that the games added.
    pub extras: BTreeMap<String, String>,
}

impl Request {
    pub fn new(arcade: Arcade, matches: &ArgMatches, quality: Option<Quality>) -> Self {
        let given = |name: &str| matches.subcommand()?.1.try_get_one::<String>(name).ok()?;
        let offered = arcade.games.iter().flat_map(|game| game.modes).flat_map(|mode| mode.extras);
        let extras =
            offered.filter_map(|extra| Some((extra.name.into(), given(extra.name)?.clone())));
        Self { extras: extras.collect(), arcade, quality }
    }

    /// The order, and the file that its level is to be read from, if any.
    pub fn order(
        &self,
        game: &str,
        setup: &SetupArgs,
        default_seed: u64,
    ) -> Result<(Order, Option<PathBuf>)> {
        let game = self.arcade.game(game).map_err(bad_usage)?;
        let mut options = Options::mode(setup.mode.as_deref().unwrap_or_default())
            .with_seed(setup.seed.unwrap_or(default_seed))
            .with_difficulty(setup.difficulty.unwrap_or_default())
            .with_players(setup.players.unwrap_or(1));
        options.extras.clone_from(&self.extras);
        let mut order = Order::new(game, options.completed(game.modes).map_err(bad_usage)?);
        let Some(level) = &setup.level else { return Ok((order, None)) };
        let is_built_in =
            game.modes.iter().flat_map(|mode| mode.levels).any(|name| level == Path::new(name));
        if is_built_in || !names_a_file(level) {
            order.options.level = level.to_string_lossy().into();
            return Ok((order, None));
        }
        Ok((order, Some(level.clone())))
    }

    /// A run with a bot or a script in the player's seat.
    pub fn unattended(
        &self,
        game: &str,
        setup: &SetupArgs,
        driver: &DriverArgs,
    ) -> Result<(Box<dyn Session>, Script)> {
        let (mut order, file) = self.order(game, setup, Options::default().seed)?;
        if let Some(path) = file {
            let loaded = files::open_level(&path)?;
            for warning in loaded.warnings {
                complain(format_args!("{}: {warning}", path.display()));
            }
            order = files::on_level(order, &path, loaded.level)?;
        }
        let script = driver.inputs.as_deref().map(Script::open).transpose()?;
        order.bot = script.is_none().then(|| driver.bot.unwrap_or_default());
        Ok((order.start().map_err(bad_usage)?, script.unwrap_or_default()))
    }
}

/// Whether a word is meant as a file, rather than a mistyped name.
pub(super) fn names_a_file(word: &Path) -> bool {
    word.exists() || word.extension().is_some() || word.components().count() > 1
}
