//! Online play, with no socket and no clock: both are handed in, so all of it runs in a test.
//!
//! The server puts the controls in order. It seals each tick on its own clock and waits for
//! nobody. Each client plays a little ahead of it on a guess, and rolls back when it hears what
//! was really pressed. Only controls travel: a late joiner plays the tape from its start.
//!
//! Start reading at `protocol.rs`. Then `server/seat.rs` and `server/contest.rs` seal a tick, and
//! `follower/mod.rs` predicts it. `docs/online.md` has the figures.

mod client;
mod code;
mod follower;
pub mod limits;
mod lobby;
pub mod protocol;
mod rate;
pub mod rows;
mod server;
pub mod simulated;
mod text;

pub use client::{Client, Connection, Dial, Farewell, Feed, News, Received, Socket};
pub use code::Code;
pub use follower::{Due, Fault, Follower, Hands, Progress, Stage};
pub use lobby::{Change, Competitor, CupTable, Lobby, Member, MemberId, Presence, Programme};
pub use rate::TokenBucket;
pub use server::{
    Capacity, Census, Hub, Job, Prepared, Rulebook, SocketId, Sockets, Testimony, Witnessed,
    version,
};
pub use text::{ChatLine, Name, Text};
