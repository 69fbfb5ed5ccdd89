//! The levels in the player's folder, read one at a time in the background.

use std::path::PathBuf;

use norimono_levels::Level;

use crate::arcade::Entry;
use crate::files;
use crate::platform::{Storage, Task};

/// A file, and its level or what is wrong with it.
pub(super) struct OwnLevel {
    pub path: PathBuf,
    pub title: String,
    pub level: Result<Level, String>,
}

pub(super) struct OwnLevels {
    /// Those read so far that are this game's, or that can't be read and so may be.
    pub found: Vec<OwnLevel>,
    unread: std::vec::IntoIter<PathBuf>,
    reading: Option<Task<OwnLevel>>,
}

impl OwnLevels {
    pub fn new(game: Entry, storage: &Storage) -> Self {
        let paths = if game.info.has_own_levels { storage.levels() } else { Vec::new() };
        Self { found: Vec::new(), unread: paths.into_iter(), reading: None }
    }

    pub fn update(&mut self, game: Entry) {
        if let Some(own) = self.reading.as_mut().and_then(Task::poll) {
            self.reading = None;
            if own.level.as_ref().ok().is_none_or(game.takes) {
                self.found.push(own);
            }
        }
        if self.reading.is_none() {
            self.reading = self.unread.next().map(|path| Task::spawn(move || read(path)));
        }
    }
}

fn read(path: PathBuf) -> OwnLevel {
    let level = files::open_level(&path).map(|loaded| loaded.level);
    OwnLevel {
        title: files::title(&path),
        level: level.map_err(|error| format!("{error:#}")),
        path,
    }
}
