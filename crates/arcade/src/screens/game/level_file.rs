//! The file behind a player's level. Saving it starts a new run; a faulty save changes nothing.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::GameScreen;
use crate::app::Shell;
use crate::arcade::Order;
use crate::platform::{FileWatch, Task};

pub(super) struct LevelFile {
    order: Order,
    path: PathBuf,
    watch: FileWatch,
    /// Those that the player has yet to be told.
    warnings: Vec<String>,
    remaking: Option<Task<Result<GameScreen>>>,
}

impl LevelFile {
    pub fn new(order: Order, path: &Path, warnings: Vec<String>) -> Self {
        Self { order, path: path.into(), watch: FileWatch::new(path), warnings, remaking: None }
    }

    /// A game on the file's new level, once there is one.
    pub fn remade(&mut self, shell: &Shell) -> Option<GameScreen> {
        for warning in self.warnings.drain(..) {
            shell.tell(format_args!("{}: {warning}", self.order.options.level));
        }
        if self.watch.changed() {
            let (order, path, quality) = (self.order.clone(), self.path.clone(), shell.quality);
            self.remaking = Some(Task::spawn(move || {
                Ok(GameScreen::on_file(order, &path)?.switched_on(quality))
            }));
        }
        self.remaking.as_mut()?.poll()?.map_err(|error| shell.tell(format_args!("{error:#}"))).ok()
    }
}
