//! Opening the files that players name or drop: levels and replays. Errors name the file.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use norimono_cabinet::Imported;
use norimono_sim::printable;
use norimono_store::{Initials, read_file, read_label};

use super::{Catalogue, GameListing, OwnLevel, RunRequest, Session};

const MAX_LEVEL_MIB: u64 = 32;
/// A replay file can't be much larger than the 256 MiB that it may unpack to.
const MAX_REPLAY_MIB: u64 = 256;

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a game reads files with this extension, or can say how to convert them.
fn knows(game: GameListing, path: &Path) -> bool {
    has_extension(path, game.info.level_extensions)
        || has_extension(path, game.info.foreign_extensions)
}

/// Whether any game takes a file for a level, by its extension.
pub(crate) fn is_level(catalogue: &Catalogue, path: &Path) -> bool {
    catalogue.games().any(|game| knows(game, path))
}

/// The name that a file goes by.
pub(crate) fn title(path: &Path) -> String {
    printable(path.file_stem().unwrap_or_default().display())
}

/// The level in a file, as the first game that takes it reads it. A `preferred` game is asked first.
pub(crate) fn open_level(
    catalogue: &Catalogue,
    path: &Path,
    preferred: Option<GameListing>,
) -> Result<Imported<OwnLevel>> {
    let read = || {
        let bytes = read_file(path, MAX_LEVEL_MIB)?;
        let others = catalogue.games().filter(|it| Some(it.name) != preferred.map(|it| it.name));
        let games = preferred.into_iter().chain(others);
        let mut refusal = None;
        for game in games.filter(|&game| knows(game, path)) {
            match catalogue.import(game, &path.to_string_lossy(), &bytes) {
                Ok(Some(imported)) => return Ok(imported),
                Ok(None) => {}
                Err(cause) => refusal = refusal.or(Some(cause)),
            }
        }
        Err(anyhow!(refusal.unwrap_or_else(|| no_game_takes(catalogue, path))))
    };
    read().with_context(|| path.display().to_string())
}

fn no_game_takes(catalogue: &Catalogue, path: &Path) -> String {
    if is_level(catalogue, path) {
        return "no game here plays this kind of level".into();
    }
    let mut known = Vec::new();
    for extension in catalogue.games().flat_map(|game| game.info.level_extensions) {
        known.extend((!known.contains(extension)).then_some(*extension));
    }
    format!("a level file's name ends in one of .{}", known.join(", ."))
}

/// A request moved onto the level that was read from a file.
pub(crate) fn on_level(
    mut request: RunRequest,
    path: &Path,
    level: OwnLevel,
) -> Result<RunRequest> {
    let game = request.game.name;
    ensure!(level.game.name == game, "{}: not a level for {game}", path.display());
    (request.options.level, request.level) = (title(path), Some(level));
    Ok(request)
}

/// A verified replay at its end, and the initials on it if the file is one of somebody's records.
pub(crate) fn open_replay(
    catalogue: &Catalogue,
    path: &Path,
) -> Result<(Box<dyn Session>, Option<Initials>)> {
    let read = || {
        let bytes = read_file(path, MAX_REPLAY_MIB)?;
        anyhow::Ok((catalogue.open_replay(&bytes)?, read_label(&bytes).map(|run| run.initials)))
    };
    let opened = read().with_context(|| path.display().to_string())?;
    log::info!("{}: verified: {}", path.display(), opened.0.summary());
    Ok(opened)
}
