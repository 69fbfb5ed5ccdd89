//! What makes a run one round of a cup.

use serde::{Deserialize, Serialize};

use crate::Game;

/// A round's place in its cup, and who is in it. The rounds of one try at a cup share their seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The cup's name.
    pub cup: String,
    /// From 1 to [`COUNT`](Self::COUNT).
    pub number: u8,
    /// What the rules call the opponents, in the order of their seats.
    pub rivals: Vec<String>,
    /// Every seat, from the front of the grid to the back.
    pub grid: Vec<u8>,
}

impl Round {
    /// How many rounds a cup has.
    pub const COUNT: usize = 4;

    /// Each seat's place as a game stands. Those that are still out keep the order that they are in.
    pub fn places(game: &impl Game) -> Vec<u8> {
        (0..game.seats()).map(|seat| game.seat_result(seat).place).collect()
    }
}
