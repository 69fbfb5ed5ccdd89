//! Saves a run while it is played, as one record that grows, so that no way of ending loses it.

use norimono_sim::{Measure, Ticks, seconds};
use norimono_store::{RunId, pack};

use crate::screens::Shell;
use crate::session::Session;

/// A run given up sooner than this, with no points, is a false start, and isn't kept.
const SHORTEST_KEPT: Ticks = seconds(5.0);
/// The most play that a kill can lose, and the same while each point is a new best.
const EVERY: Ticks = seconds(30.0);
const WHILE_BEST: Ticks = seconds(3.0);

#[derive(Default)]
pub(super) struct Autosave {
    /// The run's place in the records, once it has one.
    pub id: Option<RunId>,
    /// How far the run had got at the last save.
    tick: Ticks,
    score: i64,
    best_lap_ms: Option<u32>,
    /// The best result of the table's other runs, and the revision of the records that said so.
    to_beat: (Option<i64>, Option<u32>),
    /// What plays on behind the results is not a part of the run.
    is_finished: bool,
}

impl Autosave {
    /// For a run that is stored as it stands.
    pub fn continuing(id: RunId, session: &dyn Session) -> Self {
        Self { id: Some(id), tick: session.tick(), score: session.score(), ..Self::default() }
    }

    /// Saves the run if a save is due. Call it each frame of play.
    pub fn update(&mut self, session: &dyn Session, shell: &mut Shell) {
        let records = &shell.records;
        if self.to_beat.1 != Some(records.revision()) {
            let mut ranked = records.ranked(session.table()).into_iter();
            let leader = ranked.find(|run| Some(&run.id) != self.id.as_ref());
            self.to_beat = (leader.and_then(|run| run.result()), Some(records.revision()));
        }
        // A long run is megabytes, which is too much to write every few seconds.
        let is_best = session.mode().measure != Measure::Time
            && session.table().event.is_none()
            && !session.mode().is_long
            && !session.marks().practice
            && session.score() > self.score.max(self.to_beat.0.unwrap_or(0));
        let is_due = session.tick().abs_diff(self.tick) >= if is_best { WHILE_BEST } else { EVERY };
        if is_due || (session.best_lap_ms() != self.best_lap_ms && !session.marks().practice) {
            self.save(session, shell);
        }
    }

    /// Saves the run now, unless it is saved as it is or is a false start.
    pub fn save(&mut self, session: &dyn Session, shell: &mut Shell) {
        let has_points = session.mode().measure == Measure::Points && session.score() > 0;
        let is_worth_keeping =
            session.tick() >= SHORTEST_KEPT || has_points || session.outcome().is_some();
        if self.is_finished || !is_worth_keeping || session.tick() == self.tick {
            return;
        }
        let Some(record) = session.record(shell.settings.initials) else { return };
        let packer = session.packer(None);
        self.id = Some(shell.records.save(self.id.as_ref(), record, async || pack(packer).await));
        (self.tick, self.score, self.best_lap_ms) =
            (session.tick(), session.score(), session.best_lap_ms());
        log::debug!("the run is saved at tick {}", self.tick);
    }

    /// Saves the run for the last time.
    pub fn finish(&mut self, session: &dyn Session, shell: &mut Shell) {
        self.save(session, shell);
        if !std::mem::replace(&mut self.is_finished, true) && self.id.is_some() {
            shell.records.prune();
        }
    }

    /// Lets a practice run that was rewound to before its end grow again.
    pub fn reopen(&mut self) {
        if self.is_finished {
            (self.is_finished, self.tick) = (false, 0);
        }
    }
}
