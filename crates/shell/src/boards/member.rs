//! The player as a member of a server: the name in use, and its outbox.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use norimono_boards::api::Player;
use norimono_boards::{Reason, Refusal};
use norimono_store::{Membership, Record, Records, Storage, Task, now_ms};

use super::outbox::{Delivery, Outbox};
use super::{Answer, Api};
use crate::online::ServerUrl;
use crate::platform::page;
use crate::session::Catalogue;

pub(crate) struct Member {
    membership: Membership,
    pub api: Api,
    /// Their number on the server.
    pub player: i64,
    outbox: Outbox,
    confirming: Option<Task<Answer<Player>>>,
    is_woken: Arc<AtomicBool>,
    /// It goes up whenever the server has taken a run, for screens that show ranks.
    pub deliveries: u32,
}

impl Member {
    /// The name that was chosen last. A page can reach no other server than its own.
    pub fn stored(storage: &Storage) -> Option<Self> {
        let own =
            page::address().and_then(|address| ServerUrl::parse(&address)).map(|it| it.to_string());
        let mut chosen = storage.memberships();
        chosen.retain(|it| {
            it.chosen_ms.is_some() && own.as_ref().is_none_or(|own| *own == it.server)
        });
        Self::new(chosen.into_iter().max_by_key(|it| it.chosen_ms)?)
    }

    /// Begins to play under a name that the server has given.
    pub fn choose(membership: Membership, storage: &Storage) -> Option<Self> {
        let mut member = Self::new(membership)?;
        member.change(storage, |it| (it.chosen_ms, it.is_paused) = (Some(now_ms()), false));
        Some(member)
    }

    fn new(membership: Membership) -> Option<Self> {
        let (api, player) = (Api::of(&membership).ok()?, membership.player?);
        Some(Self {
            membership,
            api,
            player,
            outbox: Outbox::default(),
            confirming: None,
            is_woken: Arc::default(),
            deliveries: 0,
        })
    }

    /// Stops playing under it. Its secret is kept, so it can be chosen again.
    pub fn leave(mut self, storage: &Storage) {
        self.change(storage, |it| it.chosen_ms = None);
    }

    /// Stops playing under a name that the server no longer has. Its secret can ask for one again.
    pub fn lapse(mut self, storage: &Storage) {
        self.change(storage, |it| (it.chosen_ms, it.player) = (None, None));
    }

    /// Asks whether the name still stands, as it may have been changed or deleted at another machine.
    pub fn confirm(&mut self) {
        self.confirming = Some(self.api.ask(async |api| api.me().await));
    }

    /// Deletes its secret, once the server has deleted the name.
    pub fn forget(self, storage: &Storage) {
        storage
            .later(async move |storage: &Storage| storage.drop_membership(&self.membership).await);
    }

    pub fn name(&self) -> &str {
        &self.membership.name
    }

    pub fn is_paused(&self) -> bool {
        self.membership.is_paused
    }

    /// Changes what is stored of it.
    pub fn change(&mut self, storage: &Storage, change: impl FnOnce(&mut Membership)) {
        change(&mut self.membership);
        let membership = self.membership.clone();
        storage.later(async move |storage: &Storage| storage.keep_membership(&membership).await);
    }

    /// Sends what is due, unless a run `is_in_play` and may yet grow. False once the server no longer knows the name.
    pub fn update(
        &mut self,
        is_in_play: bool,
        records: &Records,
        storage: &Storage,
        catalogue: &Catalogue,
    ) -> bool {
        match self.confirming.as_mut().and_then(Task::poll).inspect(|_| self.confirming = None) {
            Some(Ok(me)) if me.name != self.name() => self.change(storage, |it| it.name = me.name),
            Some(Err(refusal)) if refusal.reason == Reason::UnknownSecret => return false,
            _ => {}
        }
        match self.outbox.take_answer(&mut self.membership, records) {
            Some(Ok(receipt)) => {
                log::info!("ranked {} on {}", receipt.entry.rank, receipt.board.name);
                self.deliveries += 1;
                // It may have been changed at another machine.
                self.change(storage, |it| it.name = receipt.entry.name);
            }
            Some(Err(refusal)) if refusal.reason == Reason::UnknownSecret => return false,
            Some(Err(refusal)) if refusal.reason.is_temporary() => {
                log::info!("a run must wait: {refusal}")
            }
            Some(Err(refusal)) => {
                log::info!("a run is not ranked: {refusal}");
                self.change(storage, |_| {});
            }
            None => {}
        }
        if self.is_woken.swap(false, Ordering::Relaxed) {
            self.outbox.try_again();
        }
        if !is_in_play && !self.is_paused() {
            self.outbox.send_next(&self.membership, records, storage, catalogue);
        }
        true
    }

    pub fn delivery(&self, run: &Record, records: &Records) -> Delivery {
        if self.is_paused() {
            Delivery::Settled
        } else {
            self.outbox.delivery(run, &self.membership, records)
        }
    }

    /// How many bests have yet to go, and what is stopping them.
    pub fn backlog(&self) -> (usize, Option<&Refusal>) {
        self.outbox.backlog()
    }

    /// Why each run that the server would not take is not ranked.
    pub fn refusals(&self) -> Vec<Refusal> {
        self.outbox.refusals(&self.membership)
    }

    /// A function that has whatever is waiting tried again at once, as when a level has been published.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let is_woken = self.is_woken.clone();
        move || is_woken.store(true, Ordering::Relaxed)
    }
}
