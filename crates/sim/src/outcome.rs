//! How a game went, for all of its players and for each seat.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The players won.
    Won,
    /// The players lost.
    Lost,
    /// It reached its end with neither a win nor a loss.
    Finished,
    /// The player in this seat beat the other players.
    WonBy(u8),
}

/// How one seat stands, during a game or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatResult {
    /// From 1. Seats that are level share a place.
    pub place: u8,
    /// Its own figure, in the mode's measure. A time is there only once it has been set.
    pub score: Option<i64>,
    /// Its quickest lap, in a game with laps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_lap_ms: Option<u32>,
}

impl SeatResult {
    /// A place and a score.
    pub fn new(place: u8, score: impl Into<Option<i64>>) -> Self {
        Self { place, score: score.into(), best_lap_ms: None }
    }

    /// The place of `own` among `all`, which include it, where more is better.
    pub fn place_among<T: PartialOrd>(own: T, all: impl IntoIterator<Item = T>) -> u8 {
        1 + all.into_iter().filter(|other| *other > own).count() as u8
    }

    /// This result with a best lap.
    #[must_use]
    pub fn with_best_lap(self, best_lap_ms: Option<u32>) -> Self {
        Self { best_lap_ms, ..self }
    }
}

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
