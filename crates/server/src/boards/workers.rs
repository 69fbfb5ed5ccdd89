//! Threads that each have a connection to the database, behind a queue that refuses when it is full.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use norimono_boards::Reason;
use tokio::sync::oneshot;

use crate::database::Database;
use crate::refused::{Answer, Refused};

type Job = Box<dyn FnOnce(&Database) + Send>;

/// Its threads end once it has been dropped.
pub(super) struct Workers(SyncSender<Job>);

impl Workers {
    /// One thread for each connection, with room for `waiting` jobs besides those in hand.
    pub fn start(name: &str, connections: Vec<Database>, waiting: usize) -> Answer<Self> {
        let (sender, jobs) = sync_channel::<Job>(waiting);
        let jobs = Arc::new(Mutex::new(jobs));
        for database in connections {
            let jobs = jobs.clone();
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
            let work = move || {
                while let Ok(job) = next() {
                    // A panic rolls its transaction back, and fails only its own request.
                    _ = catch_unwind(AssertUnwindSafe(|| job(&database)));
                }
            };
            thread::Builder::new()
                .name(name.into())
                .spawn(work)
                .map_err(|cause| Refused::new(Reason::Failed, cause))?;
        }
        Ok(Self(sender))
    }

    /// Queues some work, and waits for its answer.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (sender, answer) = oneshot::channel();
        self.0
            .try_send(Box::new(move |database| drop(sender.send(work(database)))))
            .map_err(|_| busy())?;
        let answer = answer.await.unwrap_or_else(|_| {
            Err(Refused::new(Reason::Failed, "the server has failed on this request"))
        });
        answer.inspect_err(|refused| {
            if matches!(refused.0.reason, Reason::Failed | Reason::Full) {
                log::warn!("{refused}");
            }
        })
    }
}

pub(super) fn busy() -> Refused {
    Refused::new(Reason::Busy, "the server's queue is full; try again in a moment")
}
