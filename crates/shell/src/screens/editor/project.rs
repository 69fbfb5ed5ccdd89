//! The level in the editor, with its history, its file and its proof kept in step.

use anyhow::{Error, Result};
use norimono_cabinet::editing::{Editor, Fault};
use norimono_store::Storage;
use norimono_store::levels::{Draft, LevelFile};

use super::history::History;
use crate::screens::proof::Proof;
use crate::session::{Catalogue, Workbench};

pub(super) struct Project {
    pub bench: Workbench,
    pub editor: Box<dyn Editor>,
    pub draft: Draft,
    pub history: History,
    pub proof: Proof,
    /// The latest saved design that had no fault.
    last_sound: Option<String>,
}

impl Project {
    pub fn new(catalogue: &Catalogue, draft: Draft) -> Result<Self> {
        let LevelFile { game, design, .. } = draft.read(LevelFile::clone);
        let bench = catalogue.workbench(&game)?;
        let editor = (bench.editor)(&design).map_err(Error::msg)?;
        let mut proof = Proof::default();
        proof.lapse();
        Ok(Self {
            bench,
            history: History::new(editor.design()),
            editor,
            draft,
            proof,
            last_sound: None,
        })
    }

    /// Makes what has been done since the last call one step of undo, and saves it.
    pub fn commit(&mut self) {
        if self.history.record(self.editor.design()) {
            self.save();
        }
    }

    /// Drops what has been done since then.
    pub fn revert(&mut self) {
        self.editor.restore(self.history.now());
    }

    /// Takes a step back or forth through the history, if there is one to take.
    pub fn travel(&mut self, step: fn(&mut History) -> bool) -> bool {
        let has_moved = step(&mut self.history);
        if has_moved {
            self.revert();
            self.save();
        }
        has_moved
    }

    /// The design as it stands, if the level has a result to beat.
    pub fn timed_design(&self) -> Option<String> {
        self.draft.read(|file| file.to_beat.is_some()).then(|| self.history.now().into())
    }

    /// Notes the design as sound, if the editor has just found no fault in it.
    pub fn note_if_sound(&mut self) {
        let is_new = self.last_sound.as_deref() != Some(self.history.now());
        if is_new && self.editor.faults().is_empty() && self.draft.path().is_some() {
            self.last_sound = Some(self.history.now().into());
        }
    }

    /// Undo ends with the editor, so a level that is left broken also keeps its last sound design,
    /// as another level. Gives that one's name.
    pub fn rescue(&mut self, storage: &Storage) -> Option<String> {
        let design = self.last_sound.take().filter(|_| !self.editor.faults().is_empty())?;
        let file = self.draft.read(LevelFile::clone);
        let name = storage.free_title(&file.name);
        Draft::new(storage, LevelFile { name: name.clone(), design, ..file }).save();
        Some(name)
    }

    /// What can't be built, or else what stopped the bot.
    pub fn faults(&self) -> &[Fault] {
        match (self.editor.faults(), self.proof.verdict()) {
            ([], Some(Ok(proven))) => proven.fault.as_slice(),
            (faults, _) => faults,
        }
    }

    fn save(&mut self) {
        self.draft.change(|file| file.design = self.history.now().into());
        self.proof.lapse();
        log::info!("the level has changed: {}", self.editor.summary(false));
    }
}
