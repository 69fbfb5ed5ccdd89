//! The desktop's half of the platform: real files, windows and threads.

mod font;
mod player_files;
mod store;
pub(crate) mod window;

use std::sync::mpsc::{Sender, channel};
use std::thread;

pub(crate) use font::japanese_font;
pub(crate) use player_files::{FileWatch, read_file};
pub(crate) use store::Store;

use super::Job;

/// Whether the system's first language is Japanese.
pub(crate) fn prefers_japanese() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ja"))
}

/// Runs a job beside everything else.
pub(super) fn spawn(job: Job) {
    thread::spawn(job);
}

/// Runs jobs one after another, off the caller's thread.
pub(super) struct Queue(Sender<Job>);

impl Queue {
    pub(super) fn start() -> Self {
        let (sender, jobs) = channel::<Job>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        Self(sender)
    }

    pub(super) fn push(&self, job: Job) {
        self.0.send(job).expect("jobs catch their panics, so the thread outlives its queue");
    }
}
