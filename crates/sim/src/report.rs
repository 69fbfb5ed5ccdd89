//! What can be said about a run: its figures and its checksum.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Game, Outcome, Setup, Ticks};

/// A game's named counts. `None` is a figure that doesn't exist yet, such as a best lap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats(BTreeMap<String, Option<i64>>);

impl Stats {
    /// These stats and one more.
    #[must_use]
    pub fn with(self, name: &str, value: impl Into<i64>) -> Self {
        self.with_optional(name, Some(value))
    }

    /// These stats and one that may not exist yet.
    #[must_use]
    pub fn with_optional(mut self, name: &str, value: Option<impl Into<i64>>) -> Self {
        self.0.insert(name.into(), value.map(Into::into));
        self
    }

    /// One figure, by name.
    pub fn get(&self, name: &str) -> Option<i64> {
        self.0.get(name).copied().flatten()
    }

    /// Every name and figure, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }
}

/// A 64-bit FNV-1a hash. It is part of the replay format, so it is spelled out here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    /// Adds bytes.
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Adds a whole number, as 8 little-endian bytes.
    pub fn integer(&mut self, value: impl Into<i64>) {
        self.bytes(&value.into().to_le_bytes());
    }

    /// Adds numbers bit for bit, as 4 little-endian bytes each.
    pub fn floats(&mut self, values: &[f32]) {
        for value in values {
            self.bytes(&value.to_le_bytes());
        }
    }

    /// The hash of all that was added.
    pub fn value(self) -> u64 {
        self.0
    }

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
    /// The figure for the table of records, if it earned one.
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

    /// Whether this report says all that `stated` does. It may have more stats, as a later
    /// version may count more.
    pub(crate) fn bears_out(&self, stated: &Self) -> bool {
        stated.stats.iter().all(|(name, value)| self.stats.get(name) == value)
            && *self == Self { stats: self.stats.clone(), ..stated.clone() }
    }
}
