//! The commands that open the window: the menu, `play` and `watch`.

use std::path::Path;

use anyhow::Result;

use super::args::SetupArgs;
use super::output::bad_usage;
use super::request::{Request, names_a_file};
use crate::app::{self, App, fresh_seed};
use crate::files;
use crate::platform::{Storage, Store};
use crate::screens::{GameScreen, Screen, open_file};

pub(super) fn play(request: &Request, game: &str, setup: &SetupArgs) -> Result<GameScreen> {
    match request.order(game, setup, fresh_seed())? {
        (order, Some(path)) => GameScreen::on_file(order, &path),
        (order, None) => Ok(GameScreen::new(order.start().map_err(bad_usage)?)),
    }
}

pub(super) fn watch(request: &Request, replay: &Path) -> Result<GameScreen> {
    Ok(GameScreen::new(files::open_replay(&request.arcade, replay)?))
}

/// The only argument: a replay or a level.
pub(super) fn open(request: &Request, file: &Path) -> Result<GameScreen> {
    if !names_a_file(file) {
        return Err(bad_usage(format!("there is no command or file {file:?}; try --help")));
    }
    open_file(&request.arcade, file)
}

/// Opens the window on a game, or else on the menu.
pub(super) fn window(request: &Request, first: Option<GameScreen>) -> Result<()> {
    let event_loop = app::event_loop()?;
    let first = first.map(|screen| Box::new(screen) as Box<dyn Screen>);
    let app = App::new(request.arcade.clone(), Storage::new(Store::open()), first);
    app::run(event_loop, app, request.quality)
}
