//! The levels in the player's folder, read one at a time in the background.

use std::path::PathBuf;

use norimono_store::Task;

use super::Shell;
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
    reading: Option<Task<LevelChoice>>,
}

impl OwnLevels {
    pub fn new(game: GameListing, shell: &Shell) -> Self {
        let paths = shell.storage.levels().into_iter().rev();
        let unread = paths.filter(|path| files::has_extension(path, game.info.level_extensions));
        Self { game, found: Vec::new(), unread: unread.collect(), reading: None }
    }

    pub fn update(&mut self, catalogue: &Catalogue) {
        let game = self.game;
        if let Some(choice) = self.reading.as_mut().and_then(Task::poll) {
            self.reading = None;
            if choice.level.as_ref().ok().is_none_or(|level| level.game.name == game.name) {
                self.found.push(choice);
            }
        }
        if self.reading.is_none()
            && let Some(path) = self.unread.pop()
        {
            let catalogue = catalogue.clone();
            self.reading = Some(Task::spawn(move || {
                let level = files::open_level(&catalogue, &path, Some(game));
                let level = level.map(|it| it.level).map_err(|error| format!("{error:#}"));
                LevelChoice { title: files::title(&path), level, path }
            }));
        }
    }
}
