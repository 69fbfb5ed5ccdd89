//! The levels in the player's folder, read one at a time in the background.

use std::path::PathBuf;

use norimono_store::Task;

use crate::session::{Catalogue, GameListing, OwnLevel, files};

/// A file, and its level or what is wrong with it.
pub(super) struct LevelChoice {
    pub path: PathBuf,
    pub title: String,
    pub level: Result<OwnLevel, String>,
}

pub(super) struct OwnLevels {
    game: GameListing,
    /// Those read so far that are this game's, or that can't be read and so may be.
    pub found: Vec<LevelChoice>,
    unread: Vec<PathBuf>,
    reading: Option<Task<Option<LevelChoice>>>,
}

impl OwnLevels {
    /// `paths` are the folder's files, in the order to list them.
    pub fn new(game: GameListing, paths: Vec<PathBuf>) -> Self {
        let may_be_one = |path: &PathBuf| {
            files::is_design(path) || files::has_extension(path, game.info.level_extensions)
        };
        Self {
            game,
            found: Vec::new(),
            unread: paths.into_iter().rev().filter(may_be_one).collect(),
            reading: None,
        }
    }

    /// Whether all have been read, and none is this game's.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty() && self.unread.is_empty() && self.reading.is_none()
    }

    pub fn update(&mut self, catalogue: &Catalogue) {
        let game = self.game;
        if let Some(choice) = self.reading.as_mut().and_then(Task::poll) {
            self.reading = None;
            self.found.extend(choice);
        }
        if self.reading.is_none()
            && let Some(path) = self.unread.pop()
        {
            let catalogue = catalogue.clone();
            self.reading = Some(Task::spawn(move || read(&catalogue, path, game)));
        }
    }
}

/// A file as a choice, unless it is another game's.
fn read(catalogue: &Catalogue, path: PathBuf, game: GameListing) -> Option<LevelChoice> {
    // A design says whose it is and what it is called, even while it gives no level.
    let design =
        files::is_design(&path).then(|| files::open_design(catalogue, &path).ok()).flatten();
    if design.as_ref().is_some_and(|file| file.game != game.name) {
        return None;
    }
    let (title, level) = match design {
        Some(file) => (file.name.clone(), files::build(catalogue, file)),
        None => (files::title(&path), files::open_level(catalogue, &path, Some(game))),
    };
    let level = level.map(|it| it.level).map_err(|error| format!("{error:#}"));
    level.as_ref().ok().is_none_or(|level| level.game.name == game.name).then_some(LevelChoice {
        path,
        title,
        level,
    })
}
