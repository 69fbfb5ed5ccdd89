//! What can be said about a run: its figures and its checksum.

use serde::{Deserialize, Serialize};

use crate::{Checksum, Game, Measure, Outcome, SeatResult, Setup, Stats, Ticks};

impl Checksum {
    /// The summary that checkpoints cover: the tick, the score and the seats' positions.
    pub(crate) fn of_game(game: &impl Game, tick: Ticks) -> u64 {
        let mut checksum = Self::default();
        checksum.integer(tick);
        checksum.integer(game.score());
        game.summarise(&mut checksum);
        checksum.value()
    }
}

/// Where a run stands. Its JSON is what `norimono sim` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// Ticks played.
    pub ticks: Ticks,
    /// Whether the game reached its end.
    pub finished: bool,
    /// How it ended.
    pub outcome: Option<Outcome>,
    /// The score, in the mode's measure.
    pub score: i64,
    /// The figure that the rules have awarded, if any. See also [`Report::earned`].
    pub result: Option<i64>,
    /// The last state's checksum, as 16 hexadecimal digits.
    pub checksum: String,
    /// The game's own counts.
    pub stats: Stats,
}

impl Report {
    pub(crate) fn new<G: Game>(setup: &Setup<G>, game: &G, ticks: Ticks) -> Self {
        Self {
            game: G::NAME.into(),
            mode: setup.options.mode.clone(),
            ticks,
            finished: game.outcome().is_some(),
            outcome: game.outcome(),
            score: game.score(),
            result: game.result(),
            checksum: format!("{:016x}", Checksum::of_game(game, ticks)),
            stats: game.stats(),
        }
    }

    /// The figure for the table of records, given the players' own results. Points and metres only
    /// ever rise, so they count however the run ended. A clock that was stopped early is no time,
    /// but that of a player who had finished by then is.
    pub fn earned(&self, measure: Measure, players: &[SeatResult]) -> Option<i64> {
        self.result.or(match measure {
            Measure::Time => players.iter().filter_map(|player| player.score).min(),
            _ => Some(self.score).filter(|&score| score > 0),
        })
    }

    /// Whether this report says all that `stated` does. It may have more stats, as a later
    /// version may count more.
    pub(crate) fn bears_out(&self, stated: &Self) -> bool {
        stated.stats.iter().all(|(name, value)| self.stats.get(name) == value)
            && *self == Self { stats: self.stats.clone(), ..stated.clone() }
    }
}
