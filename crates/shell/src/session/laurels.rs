//! What the player has won in events. It is read from the records, and kept nowhere else.

use std::collections::BTreeMap;
use std::sync::Arc;

use norimono_sim::{Measure, SetupError};
use norimono_store::{Record, Records, RunId};
use norimono_tour::{Date, Event, Medal, Progress, daily_name, streak};

use super::Catalogue;

/// The player's best run of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub medal: Option<Medal>,
    pub measure: Measure,
    pub result: i64,
    pub run: RunId,
}

#[derive(Default)]
pub(crate) struct Laurels {
    /// By the name of the event or the daily challenge.
    pub bests: BTreeMap<String, Best>,
    pub progress: Progress,
}

impl Laurels {
    pub fn read(records: &Records, catalogue: &Catalogue) -> Self {
        let mut bests = BTreeMap::<String, Best>::new();
        let mut offer = |name: &str, run: &Record, result: Option<i64>| {
            let Some(result) = result else { return };
            let best =
                Best { medal: run.medal(), measure: run.measure, result, run: run.id.clone() };
            let merit = |it: &Best| (it.medal, it.measure.rank(it.result).saturating_neg());
            if bests.get(name).is_none_or(|old| merit(&best) > merit(old)) {
                bests.insert(name.into(), best);
            }
        };
        for run in records.all().filter(|run| run.is_ranked()) {
            if let Some(name) = &run.table.event {
                offer(name, run, run.result());
            }
        }
        for event in catalogue.tour().events().iter().filter(|event| event.shares_medal) {
            for run in records.all().filter(|run| is_free_play_of(event, run, catalogue)) {
                offer(&event.name, run, run.result());
            }
        }
        // A medal that was won stays, and an old result wins what it would today.
        for event in catalogue.tour().events() {
            if let Some(best) = bests.get_mut(&event.name) {
                best.medal = best.medal.max(event.goal.medal(best.result));
            }
        }
        let progress = Progress::new(catalogue.tour(), |event| bests.get(&event.name)?.medal);
        Self { bests, progress }
    }

    pub fn medal(&self, event: &str) -> Option<Medal> {
        self.bests.get(event)?.medal
    }

    /// The days in a row, up to today, with a medal in any daily challenge.
    pub fn streak(&self, catalogue: &Catalogue) -> usize {
        streak(today(), |day| {
            catalogue.tour().daily_games().any(|game| self.medal(&daily_name(day, game)).is_some())
        })
    }
}

/// Whether a run outside the tour was on an event's level and at its pace.
fn is_free_play_of(event: &Event, run: &Record, catalogue: &Catalogue) -> bool {
    let table = &run.table;
    let has_its_pace = || {
        let options = event.options();
        let mode = catalogue.game(&event.game).ok().and_then(|game| game.mode(&options.mode));
        let mut paces =
            mode.into_iter().flat_map(|mode| mode.extras).filter(|extra| extra.sets_pace);
        (&table.mode, &table.level) == (&options.mode, &options.level)
            && paces.all(|extra| table.extras.get(extra.name) == options.extras.get(extra.name))
    };
    run.is_ranked()
        && table.event.is_none()
        && !table.changed_tuning
        && table.game == event.game
        && has_its_pace()
}

/// The date in UTC, so that a daily challenge changes at one moment for everyone.
pub(crate) fn today() -> Date {
    chrono::Utc::now().date_naive()
}

/// The event or the daily challenge of a name.
pub(crate) fn find_event(catalogue: &Catalogue, name: &str) -> Result<Arc<Event>, SetupError> {
    let event = catalogue.tour().find(name, today())?;
    if let Some(fingerprint) = &event.fingerprint {
        log::info!("{} has the fingerprint {fingerprint}", event.name);
    }
    Ok(event)
}
