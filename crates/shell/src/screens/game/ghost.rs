//! Fetching the player's best lap, for modes that are played against it.

use norimono_store::{Notice, RunId, Task};

use crate::screens::Shell;
use crate::session::Session;

#[derive(Default)]
pub(super) struct GhostFetcher {
    /// The revision of the records that was looked at last.
    revision: Option<u32>,
    run: Option<RunId>,
    fetching: Option<Task<Result<Vec<u8>, Notice>>>,
}

impl GhostFetcher {
    /// `in_hand` is the record of the run that is being played, whose laps the cabinet has seen.
    pub fn update(&mut self, session: &mut dyn Session, in_hand: Option<&RunId>, shell: &Shell) {
        let (records, revision) = (&shell.records, shell.records.revision());
        if self.revision.replace(revision) != Some(revision) && session.wants_ghost() {
            let best = records.best_lap(session.table(), session.mode()).map(|run| run.id.clone());
            if best != self.run {
                let unseen = best.as_ref().filter(|&id| Some(id) != in_hand);
                self.fetching = unseen.map(|id| records.replay(id));
                self.run = best;
            }
        }
        match self.fetching.as_mut().and_then(Task::poll) {
            Some(Ok(bytes)) if session.wants_ghost() => session.set_ghost(&bytes, None),
            Some(Err(notice)) => shell.storage.tell(notice),
            _ => {}
        }
    }
}
