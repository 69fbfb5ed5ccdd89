//! The browser's half of the platform. The page's own half is the JavaScript in `web/`.

mod store;

pub(crate) use store::{FileWatch, Store, read_file};

use super::Job;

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
