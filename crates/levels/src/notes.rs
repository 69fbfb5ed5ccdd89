//! Collects what a file's author should know about how it was read.

use crate::error::printable;
use crate::outline::Outline;

/// What the readers have to tell the player so far.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) understood: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// What the road was shaped from.
    pub(crate) outline: Option<Outline>,
    /// If the start line was moved, the share of the lap at which the file began.
    pub(crate) file_start: Option<f32>,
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
        (self.outline, self.file_start) = (more.outline, more.file_start);
    }
}
