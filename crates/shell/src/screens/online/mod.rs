//! The screens of online play: hosting or joining, and then the room.

mod front;
mod invite;
mod join;
mod lobby;
mod members;
mod people;
mod room;

pub(super) use front::OnlineScreen;
pub(crate) use room::RoomScreen;
