//! The file behind a player's level. Saving it starts a new run; a faulty save changes nothing.

use std::path::{Path, PathBuf};

use anyhow::Result;
use norimono_store::{FileWatch, Task};

use crate::screens::Shell;
use crate::session::keep::KEPT;
use crate::session::{RunRequest, Session, files};

/// A run on the level as it now is, and the warnings about that level.
type Remade = (Box<dyn Session>, Vec<String>);

pub(super) struct LevelFile {
    request: RunRequest,
    pub path: PathBuf,
    watch: FileWatch,
    /// Those that the player has yet to be told.
    warnings: Vec<String>,
    is_kept: bool,
    remaking: Option<Task<Result<Remade>>>,
}

impl LevelFile {
    pub fn new(request: RunRequest, path: &Path, warnings: Vec<String>) -> Self {
        let watch = FileWatch::new(path);
        Self { request, path: path.into(), watch, warnings, is_kept: false, remaking: None }
    }

    /// A run on the file's new level, once there is one.
    pub fn remade(&mut self, shell: &mut Shell) -> Option<Box<dyn Session>> {
        if !std::mem::replace(&mut self.is_kept, true) {
            match self.request.level.as_ref().and_then(|level| level.file.as_deref()) {
                Some(file) if file.is_received && !shell.storage.has_level(&self.path) => {
                    shell.storage.keep_received(file.clone());
                    shell.tell(KEPT.with(&[&file.name]));
                }
                _ => shell.storage.keep_level(&self.path),
            }
        }
        for warning in self.warnings.drain(..) {
            shell.tell(format_args!("{}: {warning}", self.request.options.level));
        }
        if self.watch.changed() {
            let (request, path) = (self.request.clone(), self.path.clone());
            let (catalogue, quality) = (shell.catalogue.clone(), shell.quality);
            self.remaking = Some(Task::spawn(move || {
                let imported = files::open_level(&catalogue, &path, Some(request.game))?;
                let mut session =
                    catalogue.start(&files::on_level(request, &path, imported.level)?)?;
                session.build_cabinet(quality);
                Ok((session, imported.warnings))
            }));
        }
        let remade = self.remaking.as_mut()?.poll()?;
        let (session, warnings) =
            remade.map_err(|error| shell.tell(format_args!("{error:#}"))).ok()?;
        self.warnings = warnings;
        Some(session)
    }
}
