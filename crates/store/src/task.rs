//! Work that is done off the frame's path, and asked after each frame.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use crate::host;

const FAILED: &str = "work in the background has panicked";

/// A value on its way. Dropping the task drops the value, but the work is still done.
pub struct Task<T>(Option<Receiver<T>>);

impl<T: Send + 'static> Task<T> {
    /// Starts `work` beside everything else, or in a browser does it at once.
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (task, sender) = Self::awaiting();
        host::spawn(move || drop(sender.send(work())));
        task
    }

    /// Starts `work` that mostly waits, as for a server. It holds up no frame, in a browser either.
    pub fn start(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let (task, sender) = Self::awaiting();
        host::start(async move || drop(sender.send(work().await)));
        task
    }

    /// A task, and where to send its value.
    pub(crate) fn awaiting() -> (Self, Sender<T>) {
        let (sender, receiver) = channel();
        (Self(Some(receiver)), sender)
    }

    /// The value, on the first call after it is ready.
    ///
    /// # Panics
    /// If the work did.
    pub fn poll(&mut self) -> Option<T> {
        let value = match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            done => done.expect(FAILED),
        };
        self.0 = None;
        Some(value)
    }

    /// Waits for the value, unless [`Task::poll`] has given it already. A browser can't wait.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait(self) -> Option<T> {
        Some(self.0?.recv().expect(FAILED))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_gives_its_value_once_and_only_when_the_work_is_done() {
        let (mut task, sender) = Task::awaiting();
        assert_eq!(task.poll(), None);
        sender.send(7).unwrap();
        drop(sender);
        assert_eq!([task.poll(), task.poll()], [Some(7), None]);
        assert_eq!(Task::spawn(|| 8).wait(), Some(8));
    }
}
