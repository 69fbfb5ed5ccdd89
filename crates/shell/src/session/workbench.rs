//! A game's workshop with its types erased: what the editor's screens and share codes use.

use std::sync::Arc;

use glam::Vec3;
use norimono_cabinet::Imported;
use norimono_cabinet::editing::{Editor, Fault, Source, Starter, Workshop};
use norimono_sim::{Options, SetupError, content_key};
use norimono_store::levels::LevelFile;

use super::game_session::GameSession;
use super::{GameListing, OwnLevel, RunRequest, Session};

type Started = Result<Box<dyn Session>, SetupError>;

/// The functions of a [`Workshop`].
#[derive(Clone, Copy)]
pub(crate) struct Workbench {
    pub game: GameListing,
    pub starters: &'static [Starter],
    pub editor: fn(&str) -> Result<Box<dyn Editor>, String>,
    /// The level in a file. A result to beat that was set on another level is left out.
    pub build: fn(LevelFile) -> Result<Imported<OwnLevel>, String>,
    /// A design for the level that a request is on.
    pub design_of: fn(&RunRequest, Source) -> Result<String, String>,
    /// The options that a level is shared for.
    pub trial: fn(&OwnLevel) -> Result<Options, SetupError>,
    /// The key of a level's records, if it is this game's.
    pub content: fn(&OwnLevel) -> Option<String>,
    /// What a server knows it by.
    #[cfg(not(target_arch = "wasm32"))]
    pub digest: fn(&OwnLevel) -> Result<[u8; 32], SetupError>,
    pub prove: fn(&OwnLevel) -> Result<(), Fault>,
    pub test_drive: fn(&OwnLevel, Option<Vec3>) -> Started,
}

impl Workbench {
    pub(super) fn of<W: Workshop>() -> Self {
        Self {
            game: GameListing::of::<W::Cabinet>(),
            starters: W::STARTERS,
            editor: W::editor,
            build: build::<W>,
            design_of: |request, source| {
                let setup = request.setup::<W::Cabinet>().map_err(|cause| cause.to_string())?;
                W::design_of(&setup.level, source)
            },
            trial: |level| Ok(W::trial(&*level.typed::<W::Cabinet>()?)),
            content: |level| Some(content_key(&level.typed::<W::Cabinet>().ok()?)),
            #[cfg(not(target_arch = "wasm32"))]
            digest: |level| Ok(norimono_boards::level_digest(&level.typed::<W::Cabinet>()?)),
            prove: |level| {
                let misfit = |cause: SetupError| Fault { place: None, reason: cause.to_string() };
                W::prove(&level.typed::<W::Cabinet>().map_err(misfit)?)
            },
            test_drive: |level, spot| {
                let setup = W::test_drive(level.typed::<W::Cabinet>()?, spot)?;
                let request = RunRequest::new(level.game, setup.options.clone());
                Ok(Box::new(GameSession::<W::Cabinet>::start(&request, setup)))
            },
        }
    }

    /// A level of this game that is in no file yet.
    pub fn new_file(&self, name: &str, design: String) -> LevelFile {
        let mut file = LevelFile { game: self.game.name.into(), design, ..LevelFile::default() };
        file.rename(name);
        file
    }

    /// The run that a level is shared for, under a title.
    pub fn trial_request(&self, level: OwnLevel, title: &str) -> Result<RunRequest, SetupError> {
        let options = (self.trial)(&level)?.with_level(title);
        RunRequest { level: Some(level), ..RunRequest::new(self.game, options) }.in_window(None)
    }
}

fn build<W: Workshop>(mut file: LevelFile) -> Result<Imported<OwnLevel>, String> {
    let imported = W::build(&file.design)?;
    file.to_beat.take_if(|to_beat| to_beat.content != content_key(&imported.level));
    Ok(imported.map(|level| OwnLevel {
        trial: Some(W::trial(&level)),
        file: Some(Arc::new(file)),
        ..OwnLevel::new::<W::Cabinet>(Arc::new(level))
    }))
}
