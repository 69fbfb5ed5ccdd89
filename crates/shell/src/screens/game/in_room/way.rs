//! Where a game in a room sends the player.

use crate::screens::Go;

pub(in crate::screens) enum Way {
    /// To the lobby, while the game goes on or once it is over.
    Lobby,
    Go(Go),
}

pub(super) const STAY: Way = Way::Go(Go::Stay);
