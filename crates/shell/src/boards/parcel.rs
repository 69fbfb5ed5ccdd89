//! One run on its way to a server, and the choosing of the next.

use std::collections::BTreeMap;

use norimono_boards::api::Receipt;
use norimono_boards::{Board, Reason};
use norimono_store::{Membership, Record, Records, Storage};

use super::{Answer, Api};
use crate::online::{Invitation, ServerUrl};
use crate::session::Catalogue;

/// A stored run that belongs on a board.
#[derive(Clone)]
pub(super) struct Parcel {
    pub run: Record,
    pub board: Board,
}

impl Parcel {
    pub fn of(run: &Record, catalogue: &Catalogue) -> Option<Self> {
        let is_alone = run.is_ranked() && run.table.players == 1;
        let is_in_room =
            run.marks.online && !run.marks.bot && run.round.is_none() && run.own_seat.is_some();
        let counts = (is_alone || is_in_room) && run.result() > Some(0);
        let board =
            counts.then(|| catalogue.board(&run.table, run.measure, &run.level_title))??;
        Some(Self { run: run.clone(), board })
    }

    /// Sends it. A level of the player's own is in its replay, so that goes only where the level is public.
    pub async fn send(&self, replay: Vec<u8>, api: &Api, room_key: Option<u64>) -> Answer<Receipt> {
        if let Some(key) = self.board.level_key() {
            let unpublished = || Reason::NotFound.because("its level is not published");
            (api.level(key).await?.board.name == self.board.name)
                .then_some(())
                .ok_or_else(unpublished)?;
        }
        api.enter(replay, room_key, self.run.own_seat).await
    }
}

/// The runs that would better what the server has from this player, the latest first. On each board that
/// is their best, and their best without aids, of those that have not been refused or `passed_over`.
pub(super) fn due(
    records: &Records,
    membership: &Membership,
    catalogue: &Catalogue,
    passed_over: impl Fn(&Record) -> bool,
) -> Vec<Parcel> {
    let is_open =
        |run: &&Record| !membership.refused.contains_key(&run.state()) && !passed_over(run);
    let mut boards = BTreeMap::<_, Vec<_>>::new();
    for parcel in records.all().filter(is_open).filter_map(|run| Parcel::of(run, catalogue)) {
        boards.entry(parcel.board.name.clone()).or_default().push(parcel);
    }
    let mut due = Vec::new();
    for mut runs in boards.into_values() {
        let is_sent = |run: &Record| membership.sent.contains(&run.state());
        runs.sort_by_key(|Parcel { run, .. }| {
            (
                run.result().map(|it| run.measure.rank(it)),
                run.marks.aided,
                !is_sent(run),
                run.ended_ms,
            )
        });
        let unaided = runs.iter().position(|it| !it.run.marks.aided);
        let bests =
            runs.into_iter().enumerate().filter(|&(place, _)| place == 0 || Some(place) == unaided);
        due.extend(bests.map(|(_, best)| best).filter(|best| !is_sent(&best.run)));
    }
    due.sort_by_key(|parcel| std::cmp::Reverse(parcel.run.ended_ms));
    due
}

/// The key to the player's place in their last room, if that was on this server.
pub(crate) fn room_key(storage: &Storage, server: &ServerUrl) -> Option<u64> {
    let (link, key) = storage.last_room()?;
    (Invitation::parse(&link)?.server == *server).then_some(key)
}
