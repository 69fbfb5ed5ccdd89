//! Fetching the player's best lap, for modes that race against it.

use crate::app::Shell;
use crate::platform::{Notice, Task};
use crate::records::RunId;
use crate::session::Session;

#[derive(Default)]
pub(super) struct Ghost {
    /// The revision of the records that was looked at last.
    revision: Option<u32>,
    run: Option<RunId>,
    fetching: Option<Task<Result<Vec<u8>, Notice>>>,
}

impl Ghost {
    pub fn update(&mut self, session: &mut dyn Session, shell: &Shell) {
        let is_news = self.revision.replace(shell.records_revision) != Some(shell.records_revision);
        if is_news && session.wants_ghost() {
            let best = shell.records.best_lap(&session.table()).map(|run| run.id.clone());
            if best != self.run {
                self.fetching = best.as_ref().map(|id| shell.records.replay(id));
                self.run = best;
            }
        }
        match self.fetching.as_mut().and_then(Task::poll) {
            Some(Ok(bytes)) => session.set_ghost(&bytes),
            Some(Err(notice)) => shell.storage.tell(notice),
            None => {}
        }
    }
}
