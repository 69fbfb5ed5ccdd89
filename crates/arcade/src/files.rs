//! Opening the files that players name or drop: levels and replays. Errors name the file.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use norimono_levels::{Level, Loaded, MAX_FILE_BYTES};

use crate::arcade::{Arcade, Order};
use crate::platform::read_file;
use crate::printable::printable;
use crate::session::Session;

/// A replay file can't be much larger than the 256 MiB that it may unpack to.
const MAX_REPLAY_MIB: u64 = 256;

/// Whether a file's extension is a level's. Any other file may be a replay.
pub(crate) fn is_level(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    norimono_levels::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The name that a level goes by.
pub(crate) fn title(path: &Path) -> String {
    printable(path.file_stem().unwrap_or_default().display())
}

pub(crate) fn open_level(path: &Path) -> Result<Loaded> {
    let read = || {
        let bytes = read_file(path, MAX_FILE_BYTES as u64 >> 20)?;
        anyhow::Ok(norimono_levels::load(&path.to_string_lossy(), &bytes)?)
    };
    read().with_context(|| path.display().to_string())
}

/// An order moved onto the level that was read from a file.
pub(crate) fn on_level(mut order: Order, path: &Path, level: Level) -> Result<Order> {
    ensure!((order.game.takes)(&level), "{}: not a level for {}", path.display(), order.game.name);
    (order.options.level, order.level) = (title(path), Some(level));
    Ok(order)
}

/// A verified replay, at its end.
pub(crate) fn open_replay(arcade: &Arcade, path: &Path) -> Result<Box<dyn Session>> {
    let read = || anyhow::Ok(arcade.open_replay(&read_file(path, MAX_REPLAY_MIB)?)?);
    let session = read().with_context(|| path.display().to_string())?;
    log::info!("{}: verified: {}", path.display(), serde_json::json!(session.report()));
    Ok(session)
}
