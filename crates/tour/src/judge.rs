//! Holds a run to an event's goal.

use std::sync::Arc;

use norimono_sim::{Report, Ticks};

use crate::{Event, Standing};

/// The game plays on after its event is over, so the standing at that moment is kept.
#[derive(Clone)]
pub struct Judge {
    /// The event.
    pub event: Arc<Event>,
    verdict: Option<Standing>,
}

impl Judge {
    /// A judge for a run at its start.
    pub fn new(event: Arc<Event>) -> Self {
        Self { event, verdict: None }
    }

    /// Looks at a tick that has just been played.
    pub fn watch(&mut self, report: &Report) {
        let standing = self.standing(report);
        self.verdict = self.verdict.or(standing.outcome.map(|_| standing));
    }

    /// Forgets a verdict that play has gone back before.
    pub fn go_back_to(&mut self, tick: Ticks) {
        self.verdict.take_if(|verdict| verdict.tick > tick);
    }

    /// How the run stands at the tick of a report.
    pub fn standing(&self, report: &Report) -> Standing {
        let verdict = self.verdict.filter(|verdict| verdict.tick <= report.ticks);
        verdict.unwrap_or_else(|| self.event.goal.judge(report))
    }
}
