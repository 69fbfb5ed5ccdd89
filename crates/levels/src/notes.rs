//! Collects what a file's author should know about how it was read.

use crate::error::printable;

/// What the readers have to tell the player so far.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) understood: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Notes {
    pub(crate) fn tell(&mut self, phrase: impl AsRef<str>) {
        self.understood.push(printable(phrase.as_ref()));
    }

    pub(crate) fn warn(&mut self, phrase: impl AsRef<str>) {
        self.warnings.push(printable(phrase.as_ref()));
    }

    pub(crate) fn append(&mut self, more: Self) {
        self.understood.extend(more.understood);
        self.warnings.extend(more.warnings);
    }
}
