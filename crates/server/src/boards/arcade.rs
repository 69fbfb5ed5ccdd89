//! What the boards need of the games, which the server itself doesn't know.

use norimono_boards::{Board, Evidence, Proof, Refusal};
use norimono_sim::Measure;

use crate::database::Exhibit;

/// The games, events and editors of an arcade.
pub trait Arcade: Send + Sync {
    /// Proves a replay.
    fn check(&self, replay: &[u8], evidence: &Evidence) -> Result<Proof, Refusal>;
    /// Builds the level in a share code, and has a bot show that it can be finished.
    fn exhibit(&self, code: &str) -> Result<Exhibit, Refusal>;
    /// Its games, in order.
    fn games(&self) -> Vec<Billing>;
    /// A board in words.
    fn heading(&self, board: &Board) -> Heading;
    /// A result in words.
    fn figure(&self, measure: Measure, result: i64) -> String;
}

/// A game, for a list of them.
pub struct Billing {
    /// Its name in addresses.
    pub name: &'static str,
    /// What players call it.
    pub title: &'static str,
    /// Its colour, as red, green and blue.
    pub accent: [u8; 3],
}

/// What a page says of a board.
pub struct Heading {
    /// Its event, or its mode and level.
    pub title: String,
    /// The rest of its setup.
    pub details: String,
    /// Whether its runs can be driven against as ghosts.
    pub has_ghosts: bool,
}
