//! The server's side. A [`Hub`] holds rooms, a room holds a roster and a contest, and a contest
//! holds a seat for each player.

mod contest;
mod hub;
mod room;
mod roster;
mod rulebook;
mod seat;
mod series;
mod sockets;
mod testimony;

pub use hub::{Capacity, Census, Hub};
pub use rulebook::{Job, Prepared, Rulebook, version};
pub use sockets::{SocketId, Sockets};
pub use testimony::{Testimony, Witnessed};
