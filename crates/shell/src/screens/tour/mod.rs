//! The screens of things to win: the tour's tiers, the day's challenges and the trophy room.

mod card;
mod daily;
mod front;

mod tiers;
mod trophies;
mod trophy_room;

pub(super) use daily::DailyScreen;
pub(super) use front::{Resumption, daily_note, describe_tour};
pub(super) use tiers::TourScreen;
pub(super) use trophy_room::TrophyRoom;
