//! What a room saw of a game, for the server's boards to hold a replay against.

use norimono_sim::{Options, Report, SeatResult};

use crate::protocol::Key;

/// A game that has ended.
#[derive(Clone, Debug)]
pub struct Testimony {
    /// What it was set up from.
    pub options: Options,
    /// How it ended.
    pub report: Report,
    /// One for each player's seat.
    pub seats: Vec<Witnessed>,
}

/// One player's part in it.
#[derive(Clone, Copy, Debug)]
pub struct Witnessed {
    /// The key to that player's place in the room, which nobody else there knows. It is gone if they are.
    pub key: Option<Key>,
    /// How they did.
    pub result: SeatResult,
    /// Whether a bot played for them for more than a moment.
    pub was_away: bool,
}
