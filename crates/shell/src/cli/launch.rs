//! The commands that open the window: the menu, `play`, `watch` and `edit`.

use std::path::Path;

use anyhow::{Context, Result};
use norimono_render::Quality;
use norimono_store::{Storage, Store};

use super::args::SetupArgs;
use super::invocation::{Invocation, names_a_file};
use super::output::bad_usage;
use crate::app::{self, App, RealDevices};
use crate::screens::{BuildScreen, EditorScreen, GameScreen, Screen, is_export};
use crate::session::files;
use crate::settings::Settings;

pub(super) fn play(invocation: &Invocation, game: &str, setup: &SetupArgs) -> Result<()> {
    let (catalogue, (request, file)) = (&invocation.catalogue, invocation.request(game, setup)?);
    let request = request.in_window(setup.seed).map_err(bad_usage)?;
    let screen = match file {
        Some(path) => GameScreen::on_file(catalogue, request, &path)?,
        None => GameScreen::playing(catalogue.start(&request).map_err(bad_usage)?),
    };
    window(invocation, Some(screen), None)
}

pub(super) fn watch(invocation: &Invocation, replay: &Path) -> Result<()> {
    window(invocation, Some(GameScreen::on_replay(&invocation.catalogue, replay)?), None)
}

/// The editor on a level, or else the cards that begin one.
pub(super) fn edit(invocation: &Invocation, level: Option<&Path>) -> Result<()> {
    let (catalogue, storage) = (&invocation.catalogue, Storage::new(Store::open()));
    // A fault in the file is told before any window opens.
    level.map(|path| files::open_design(catalogue, path)).transpose()?;
    let event_loop = app::event_loop()?;
    let mut app = App::new(catalogue.clone(), storage.clone(), RealDevices::new());
    app.enter(Box::new(BuildScreen::new(catalogue).context("no game here has an editor")?));
    if let Some(path) = level {
        app.enter(EditorScreen::on_file(catalogue, &storage, path, Quality::Low)?);
    }
    app::run(event_loop, app, invocation.quality)
}

/// With no command: the menu, or a replay, a level or an export.
pub(super) fn open(invocation: &Invocation, file: Option<&Path>) -> Result<()> {
    match file {
        Some(file) if !names_a_file(file) => {
            Err(bad_usage(format!("there is no command or file {file:?}; try --help")))
        }
        Some(file) if !is_export(file) => {
            window(invocation, Some(GameScreen::open(&invocation.catalogue, file)?), None)
        }
        export => window(invocation, None, export),
    }
}

/// Opens the window on a game, or else on the menu.
fn window(invocation: &Invocation, first: Option<GameScreen>, export: Option<&Path>) -> Result<()> {
    window_on(invocation, export, |_| Ok(first.map(|screen| Box::new(screen) as _)))
}

/// The same on any screen, which is made once there is a display and the settings are read.
pub(super) fn window_on(
    invocation: &Invocation,
    export: Option<&Path>,
    first: impl FnOnce(&Settings) -> Result<Option<Box<dyn Screen>>>,
) -> Result<()> {
    let event_loop = app::event_loop()?;

    let storage = Storage::new(Store::open());
    let mut app = App::new(invocation.catalogue.clone(), storage, RealDevices::new());
    if let Some(screen) = first(&app.shell.settings)? {
        app.enter(screen);
    }
    if let Some(export) = export {
        app.open(export);
    }
    app::run(event_loop, app, invocation.quality)
}
