//! The contract between a game's rules and everything else.

use std::fmt::Debug;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Checksum, Controls, Options, Setup, SetupError, Skill, Stats};

/// A game's whole state, and the rules that move it on.
///
/// The same setup and controls must give the same states on every machine, so the rules have no
/// clock or file, keep their [`Rng`](crate::Rng) in the state and use [`math`](crate::math).
pub trait Game: Clone + PartialEq + Send + Sync + 'static {
    /// The game's name on the command line and in replays.
    const NAME: &'static str;
    /// Its modes, the default first.
    const MODES: &'static [Mode];

    /// The ground that it is played on, baked to integers. Replays store it.
    type Level: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// Every number that the rules use. Replays store it, so new behaviour arrives as a new
    /// field whose `#[serde(default)]` means the old behaviour.
    type Tuning: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// Something that just happened, for pictures and sound to answer.
    type Event: Debug + Send + 'static;
    /// The computer player.
    type Bot: Bot<Self>;

    /// The built-in level that the options name.
    fn level(options: &Options) -> Result<Arc<Self::Level>, SetupError>;

    /// The preset for the options' mode, difficulty and extras.
    fn tuning(options: &Options) -> Result<Self::Tuning, SetupError>;

    /// Refuses a level or tuning out of range. Replays come from strangers: whatever passes
    /// must run without a panic, a NaN, a hang or unbounded memory.
    fn check(setup: &Setup<Self>) -> Result<(), SetupError>;

    /// The state before the first tick.
    fn new(setup: &Setup<Self>) -> Self;

    /// How many seats it has, which never changes. The players' come first; bots take the rest.
    fn seats(&self) -> usize {
        1
    }

    /// Plays one tick with one `Controls` for each seat, and adds what happened to `events`.
    /// It may be called after the game is over, which must change neither outcome nor score.
    fn step(&mut self, seats: &[Controls], events: &mut Vec<Self::Event>);

    /// How it ended for the players, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether nothing is left to play out. A race is over for its winner before it is settled.
    fn is_settled(&self) -> bool {
        self.outcome().is_some()
    }

    /// The figure so far, in the mode's [`Measure`].
    fn score(&self) -> i64;

    /// The figure for the table of records, if the run has earned one by now.
    fn result(&self) -> Option<i64> {
        self.outcome().map(|_| self.score())
    }

    /// Named counts for reports.
    fn stats(&self) -> Stats {
        Stats::default()
    }

    /// Feeds the seats' positions to a checkpoint. What it covers is part of the replay format
    /// and never changes, so that a new field in the state invalidates no replay.
    fn summarise(&self, checksum: &mut Checksum);
}

/// A computer player. It lives outside the state and presses the same controls as a person, so
/// it can't cheat, and improving it breaks no replay.
pub trait Bot<G>: Clone + Send + 'static {
    /// A bot that takes `seat`, in any state of the game.
    fn new(game: &G, seat: usize, skill: Skill, seed: u64) -> Self;

    /// What it presses in the next tick.
    fn controls(&mut self, game: &G) -> Controls;
}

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

/// What a mode's score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// Points; more is better.
    Points,
    /// Milliseconds; fewer is better.
    Time,
    /// Metres; more is better.
    Distance,
}

impl Measure {
    /// A key that sorts scores best first.
    pub fn rank(self, score: i64) -> i64 {
        if self == Self::Time { score } else { score.saturating_neg() }
    }
}

/// A way to play a game, and the choices that it offers. Menus and flags are made from these.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mode {
    /// Its name, as in `--mode`.
    pub name: &'static str,
    /// What its score counts.
    pub measure: Measure,
    /// Its built-in levels, the default first.
    pub levels: &'static [&'static str],
    /// How many people can play at once.
    pub max_players: u8,
    /// Whether the difficulty changes anything.
    pub has_difficulty: bool,
    /// Its further choices.
    pub extras: &'static [Extra],
}

impl Mode {
    /// A mode for one player, with a difficulty and no extras.
    pub const fn new(
        name: &'static str,
        measure: Measure,
        levels: &'static [&'static str],
    ) -> Self {
        Self { name, measure, levels, max_players: 1, has_difficulty: true, extras: &[] }
    }

    /// This mode for up to `max_players`.
    #[must_use]
    pub const fn players(self, max_players: u8) -> Self {
        Self { max_players, ..self }
    }

    /// This mode with nothing for the difficulty to change.
    #[must_use]
    pub const fn without_difficulty(self) -> Self {
        Self { has_difficulty: false, ..self }
    }

    /// This mode with further choices.
    #[must_use]
    pub const fn extras(self, extras: &'static [Extra]) -> Self {
        Self { extras, ..self }
    }
}

/// A choice that only some modes have, such as the number of laps.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Extra {
    /// Its name, which is also its flag.
    pub name: &'static str,
    /// Its value when none is given.
    pub default: &'static str,
    /// The values that a menu offers. [`Game::tuning`] may accept more.
    pub choices: &'static [&'static str],
}

impl Extra {
    /// An extra with its default and the values for a menu.
    pub const fn new(
        name: &'static str,
        default: &'static str,
        choices: &'static [&'static str],
    ) -> Self {
        Self { name, default, choices }
    }
}
