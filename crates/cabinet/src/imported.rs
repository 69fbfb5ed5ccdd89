//! A level that was read from a player's file.

use serde_json::{Map, Value};

/// A level, and what its maker should know about how the file was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported<L> {
    /// The level, ready to play.
    pub level: L,
    /// What it is, in a word: the `kind` of `norimono check`.
    pub kind: &'static str,
    /// More keys for `norimono check --json`.
    pub figures: Map<String, Value>,
    /// What the file was taken to say, a short phrase each.
    pub understood: Vec<String>,
    /// What was guessed, mended or left out.
    pub warnings: Vec<String>,
}

impl<L> Imported<L> {
    /// A level of some kind, with nothing to say about it yet.
    pub fn new(level: L, kind: &'static str) -> Self {
        Self { level, kind, figures: Map::new(), understood: Vec::new(), warnings: Vec::new() }
    }

    /// With one more figure.
    #[must_use]
    pub fn figure(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.figures.insert(key.into(), value.into());
        self
    }

    /// With what was understood, and the warnings.
    #[must_use]
    pub fn notes(self, understood: Vec<String>, warnings: Vec<String>) -> Self {
        Self { understood, warnings, ..self }
    }

    /// The same with its level in another form.
    pub fn map<M>(self, change: impl FnOnce(L) -> M) -> Imported<M> {
        let Self { level, kind, figures, understood, warnings } = self;
        Imported { level: change(level), kind, figures, understood, warnings }
    }
}
