//! The browser's half of the platform. The page's own half is the JavaScript in `web/`.

pub(crate) mod page;
mod store;
pub(crate) mod window;

pub(crate) use store::{FileWatch, Store, read_file};

use super::Job;

/// A page can't read the system's fonts, and one with Japanese would double the download.
pub(crate) fn japanese_font() -> Option<(Vec<u8>, u32)> {
    None
}

pub(crate) fn prefers_japanese() -> bool {
    false
}

/// A page has one thread, so a job is done at once.
pub(super) fn spawn(job: Job) {
    job();
}

/// Runs jobs one after another.
pub(super) struct Queue;

impl Queue {
    pub(super) fn start() -> Self {
        Self
    }

    pub(super) fn push(&self, job: Job) {
        job();
    }
}
