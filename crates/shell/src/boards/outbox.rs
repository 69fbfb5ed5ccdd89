//! Sending new bests by themselves, one at a time, and waiting while that can't be done.
//!
//! There is no queue to lose: what is due follows from the records, and from the note of what has been sent.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use norimono_boards::api::Receipt;
use norimono_boards::{Reason, Refusal};
use norimono_store::{Membership, Record, Records, Storage, Task};
use web_time::Instant;

use super::parcel::{Parcel, due, room_key};
use super::{Answer, Api};
use crate::session::Catalogue;

/// After a failure it waits this long, and twice as long after each more, up to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// What has become of a run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Delivery {
    /// It is about to be sent, or is being checked.
    UnderWay,
    /// It will be sent again.
    Waiting(Refusal),
    Refused(Refusal),
    /// The server has it, or has no need of it.
    Settled,
}

/// Its replay is read in the store's queue, which then starts the request and goes on with other work.
enum Sending {
    Reading(Task<Task<Answer<Receipt>>>),
    Asking(Task<Answer<Receipt>>),
}

#[derive(Default)]
pub(super) struct Outbox {
    /// As of a revision of the records.
    due: Vec<Parcel>,
    revision: Option<u32>,
    in_hand: Option<(Parcel, Sending)>,
    /// Runs that this server may take another day, by their states: it is of another version, say.
    passed_over: BTreeMap<String, Refusal>,
    /// What went wrong last, how long is being waited, and since when.
    failure: Option<(Refusal, Duration, Instant)>,
}

impl Outbox {
    /// How many runs have yet to go, and what is stopping them.
    pub fn backlog(&self) -> (usize, Option<&Refusal>) {
        (
            self.due.len(),
            self.failure.as_ref().map(|(refusal, ..)| refusal).filter(|_| !self.due.is_empty()),
        )
    }

    /// Why runs that belong on a board are not there. A level that is not published has none.
    pub fn refusals(&self, membership: &Membership) -> Vec<Refusal> {
        let for_good =
            membership.refused.values().filter_map(|it| serde_json::from_value(it.clone()).ok());
        let all = for_good.chain(self.passed_over.values().cloned());
        all.filter(|it| !matches!(it.reason, Reason::NotFound | Reason::NoBoard)).collect()
    }

    pub fn delivery(&self, run: &Record, membership: &Membership, records: &Records) -> Delivery {
        let state = run.state();
        let refused =
            membership.refused.get(&state).and_then(|it| serde_json::from_value(it.clone()).ok());
        let is_due = self.due.iter().any(|parcel| parcel.run.id == run.id);
        match (refused.or_else(|| self.passed_over.get(&state).cloned()), &self.failure) {
            (Some(refusal), _) => Delivery::Refused(refusal),
            (_, Some((refusal, ..))) if is_due => Delivery::Waiting(refusal.clone()),
            _ if is_due || self.revision != Some(records.revision()) => Delivery::UnderWay,
            _ => Delivery::Settled,
        }
    }

    /// Gives all that was passed over another try, at once.
    pub fn try_again(&mut self) {
        (self.revision, self.failure) = (None, None);
        self.passed_over.clear();
    }

    /// Starts on the next run, if one is due and it is time.
    pub fn send_next(
        &mut self,
        membership: &Membership,
        records: &Records,
        storage: &Storage,
        catalogue: &Catalogue,
    ) {
        if self.in_hand.is_some() || !records.is_current() {
            return;
        }
        if self.revision.replace(records.revision()) != Some(records.revision()) {
            let latest = self.due.first().map(|parcel| parcel.run.state());
            self.due = due(records, membership, catalogue, |run| {
                self.passed_over.contains_key(&run.state())
            });
            // Its player is waiting to see a new best's rank.
            self.failure.take_if(|_| self.due.first().map(|parcel| parcel.run.state()) != latest);
        }
        let is_waiting =
            self.failure.as_ref().is_some_and(|(_, wait, since)| since.elapsed() < *wait);
        let Some(parcel) = self.due.first().filter(|_| !is_waiting).cloned() else { return };
        let (api, checker, sent) =
            (Api::of(membership), catalogue.checker().clone(), parcel.clone());
        let room_key = api
            .as_ref()
            .ok()
            .and_then(|api| room_key(storage, &api.server))
            .filter(|_| parcel.run.marks.online);
        let reading = records.with_replay(&parcel.run.id, async move |replay, _| {
            Task::start(async move || {
                let replay =
                    replay.map_err(|_| Reason::NotFound.because("its file can't be read"))?;
                checker.admit(&replay)?;
                if sent.run.marks.online && room_key.is_none() {
                    return Err(Reason::NotWitnessed.because("it was played on another server"));
                }
                sent.send(replay, &api?, room_key).await
            })
        });
        self.in_hand = Some((parcel, Sending::Reading(reading)));
    }

    /// Notes the server's answer in the `membership`, and gives it, once it has come.
    pub fn take_answer(
        &mut self,
        membership: &mut Membership,
        records: &Records,
    ) -> Option<Answer<Receipt>> {
        let (parcel, sending) = self.in_hand.as_mut()?;
        let answer = match sending {
            Sending::Reading(task) => {
                *sending = Sending::Asking(task.poll()?);
                return None;
            }
            Sending::Asking(task) => task.poll()?,
        };
        let (state, last_wait) = (parcel.run.state(), self.failure.take().map(|(_, wait, _)| wait));
        match answer.clone() {
            Ok(_) => drop(membership.sent.insert(state)),
            Err(refusal)
                if refusal.reason.is_temporary() || refusal.reason == Reason::UnknownSecret =>
            {
                let wait = last_wait.map_or(FIRST_WAIT, |wait| LONGEST_WAIT.min(2 * wait));
                self.failure = Some((refusal, wait, Instant::now()));
            }
            Err(refusal)
                if matches!(
                    refusal.reason,
                    Reason::OtherVersion | Reason::NotFound | Reason::TooEarly
                ) =>
            {
                self.passed_over.insert(state, refusal);
            }
            Err(refusal) => drop(membership.refused.insert(state, serde_json::json!(refusal))),
        }
        let stored = BTreeSet::from_iter(records.all().map(Record::state));
        membership.sent.retain(|state| stored.contains(state));
        membership.refused.retain(|state, _| stored.contains(state));
        (self.in_hand, self.revision) = (None, None);
        Some(answer)
    }
}
