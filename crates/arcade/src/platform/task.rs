//! Work that is done off the frame's path, and asked after each frame.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, channel};

use super::{Job, host};

/// A value on its way. Dropping the task drops the value, but the work is still done.
pub(crate) struct Task<T>(Receiver<std::thread::Result<T>>);

impl<T: Send + 'static> Task<T> {
    /// Starts `work` in the background.
    pub(crate) fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (task, job) = Self::with_job(work);
        host::spawn(job);
        task
    }

    /// A task, and the job that has to be run for it to finish.
    pub(super) fn with_job(work: impl FnOnce() -> T + Send + 'static) -> (Self, Job) {
        let (sender, receiver) = channel();
        let job = move || drop(sender.send(catch_unwind(AssertUnwindSafe(work))));
        (Self(receiver), Box::new(job))
    }

    /// The value, on the first call after it is ready. A panic in the work goes on from here.
    pub(crate) fn poll(&mut self) -> Option<T> {
        Some(self.0.try_recv().ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// Waits for the value, unless [`Task::poll`] has given it already.
    pub(crate) fn wait(self) -> Option<T> {
        Some(self.0.recv().ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_gives_its_value_once_and_only_when_the_work_is_done() {
        let (mut task, job) = Task::with_job(|| 7);
        assert_eq!(task.poll(), None);
        job();
        assert_eq!([task.poll(), task.poll()], [Some(7), None]);
        assert_eq!(Task::spawn(|| 8).wait(), Some(8));
    }
}
