//! Opening the files that players name or drop: levels and replays. Errors name the file.
//!
//! A share code, or a link that carries one, goes wherever the path of a level file does.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use norimono_cabinet::Imported;
use norimono_cabinet::editing::Source;
use norimono_sim::{Options, printable};
use norimono_store::levels::{self, LevelFile, code};
use norimono_store::{Initials, read_file, read_label};

use super::{Catalogue, GameListing, OwnLevel, RunRequest, Session};

const MAX_LEVEL_MIB: u64 = 32;
/// A replay file can't be much larger than the 256 MiB that it may unpack to.
const MAX_REPLAY_MIB: u64 = 256;

/// What a level is called that has neither a name nor a file.
const UNNAMED: &str = "Untitled";

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a game reads files with this extension, or can say how to convert them.
fn knows(game: GameListing, path: &Path) -> bool {
    has_extension(path, game.info.level_extensions)
        || has_extension(path, game.info.foreign_extensions)
}

/// Whether what stands for a path is a code.
pub(crate) fn is_code(path: &Path) -> bool {
    code::is_in(&path.to_string_lossy()) && !path.exists()
}

/// Whether a file is in the editor's own format, by its extension.
pub(crate) fn is_design(path: &Path) -> bool {
    has_extension(path, &[levels::EXTENSION])
}

/// Whether any game takes a file for a level, by its extension.
pub(crate) fn is_level(catalogue: &Catalogue, path: &Path) -> bool {
    is_code(path) || is_design(path) || catalogue.games().any(|game| knows(game, path))
}

/// What a message calls a file.
pub(crate) fn describe(path: &Path) -> String {
    if is_code(path) { "the code".into() } else { path.display().to_string() }
}

/// The name that a file goes by.
pub(crate) fn title(path: &Path) -> String {
    printable(path.file_stem().unwrap_or_default().display())
}

/// What a level file was found to hold.
enum Contents {
    Design(LevelFile),
    /// The bytes of a format that is imported.
    Other(Vec<u8>),
}

fn read_level(path: &Path) -> Result<Contents> {
    let mut file = if is_code(path) {
        code::decode(&path.to_string_lossy()).context("there is none")??
    } else {
        let bytes = read_file(path, MAX_LEVEL_MIB)?;
        // A code that is too long for a command line or a message comes in a text file.
        let is_text = has_extension(path, &["txt"]) && bytes.len() <= 2 * code::MAX_LENGTH;
        match is_text.then(|| code::decode(&String::from_utf8_lossy(&bytes))).flatten() {
            Some(file) => file?,
            None if is_design(path) => LevelFile::parse(&bytes)?,
            None => return Ok(Contents::Other(bytes)),
        }
    };
    if file.name.is_empty() {
        file.rename(&if is_code(path) { UNNAMED.into() } else { title(path) });
    }
    Ok(Contents::Design(file))
}

/// The level in a file, as the first game that takes it reads it. A `preferred` game is asked first.
pub(crate) fn open_level(
    catalogue: &Catalogue,
    path: &Path,
    preferred: Option<GameListing>,
) -> Result<Imported<OwnLevel>> {
    let read = || match read_level(path)? {
        Contents::Design(file) => build(catalogue, file),
        Contents::Other(bytes) => import(catalogue, path, &bytes, preferred),
    };
    let imported = read().with_context(|| describe(path))?;
    if let Some(content) = imported.figures.get("content").and_then(|it| it.as_str()) {
        log::info!("a level is open, with the content {content}");
    }
    Ok(imported)
}

/// The design in a file, which need not give a level yet; or one for the level that it is imported as.
pub(crate) fn open_design(catalogue: &Catalogue, path: &Path) -> Result<LevelFile> {
    let read = || {
        let bytes = match read_level(path)? {
            Contents::Design(file) => return anyhow::Ok(file),
            Contents::Other(bytes) => bytes,
        };
        let level = import(catalogue, path, &bytes, None)?.level;
        let bench = catalogue.workbench(level.game.name)?;
        let request = on_level(RunRequest::new(level.game, Options::default()), path, level)?;
        let design = (bench.design_of)(&request, Source::File(&path.to_string_lossy(), &bytes));
        Ok(bench.new_file(&title(path), design.map_err(anyhow::Error::msg)?))
    };
    read().with_context(|| describe(path))
}

/// The level that a design gives.
pub(crate) fn build(catalogue: &Catalogue, file: LevelFile) -> Result<Imported<OwnLevel>> {
    (catalogue.workbench(&file.game)?.build)(file).map_err(anyhow::Error::msg)
}

fn import(
    catalogue: &Catalogue,
    path: &Path,
    bytes: &[u8],
    preferred: Option<GameListing>,
) -> Result<Imported<OwnLevel>> {
    let others = catalogue.games().filter(|it| Some(it.name) != preferred.map(|it| it.name));
    let mut refusal = None;
    for game in preferred.into_iter().chain(others).filter(|&game| knows(game, path)) {
        match catalogue.import(game, &path.to_string_lossy(), bytes) {
            Ok(Some(imported)) => return Ok(imported),
            Ok(None) => {}
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    Err(anyhow!(refusal.unwrap_or_else(|| no_game_takes(catalogue, path))))
}

fn no_game_takes(catalogue: &Catalogue, path: &Path) -> String {
    if is_level(catalogue, path) {
        return "no game here plays this kind of level".into();
    }
    let mut known = vec![levels::EXTENSION];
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
    ensure!(level.game.name == game, "{}: not a level for {game}", describe(path));
    request.options.level =
        level.file.as_ref().map_or_else(|| title(path), |file| file.name.clone());
    request.level = Some(level);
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
