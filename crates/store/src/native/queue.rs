//! Background work, on threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use crate::listing::Job;

/// Runs work beside everything else.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

/// The same for work that waits. Here it simply blocks its thread.
pub(crate) fn start(work: impl AsyncFnOnce() + Send + 'static) {
    spawn(|| pollster::block_on(work()));
}

/// Frames have a thread of their own.
pub(crate) async fn yield_to_frames() {}

/// Runs jobs one after another, off the caller's thread.
pub(crate) struct Queue(Sender<Job>);

impl Queue {
    pub fn start() -> Self {
        let (sender, jobs) = channel::<Job>();
        // One job's panic must not stop the saves that are queued behind it.
        let run = |job: Job| drop(catch_unwind(AssertUnwindSafe(|| pollster::block_on(job()))));
        thread::spawn(move || jobs.into_iter().for_each(run));
        Self(sender)
    }

    pub fn push(&self, job: Job) {
        self.0.send(job).expect("the thread outlives its queue");
    }
}
