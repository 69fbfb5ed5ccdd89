//! The ways to play a game, from which its menus and flags are made.

use serde::{Deserialize, Serialize};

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
    /// How many of its seats can be players'.
    pub max_players: u8,
    /// Whether the difficulty changes anything.
    pub has_difficulty: bool,
    /// Whether its players can form two teams.
    pub has_teams: bool,
    /// Whether it takes so long that a run which was left can be continued.
    pub is_long: bool,
    /// Whether a result is one player's best try, such as a lap. It then compares with any other at the
    /// same [pace](Extra::sets_pace), however many tries and players each run had.
    pub is_best_try: bool,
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
        Self {
            name,
            measure,
            levels,
            max_players: 1,
            has_difficulty: true,
            has_teams: false,
            is_long: false,
            is_best_try: false,
            extras: &[],
        }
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

    /// This mode with [teams](crate::Options::teams) on offer.
    #[must_use]
    pub const fn with_teams(self) -> Self {
        Self { has_teams: true, ..self }
    }

    /// This mode as one that can be left and continued.
    #[must_use]
    pub const fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    /// This mode as one whose result is a [best try](Self::is_best_try).
    #[must_use]
    pub const fn best_try(self) -> Self {
        Self { is_best_try: true, ..self }
    }

    /// This mode with further choices.
    #[must_use]
    pub const fn extras(self, extras: &'static [Extra]) -> Self {
        Self { extras, ..self }
    }

    /// Whether its menu has a value for an extra.
    pub fn offers(&self, extra: &str, value: &str) -> bool {
        self.extras.iter().any(|it| it.name == extra && it.choices.contains(&value))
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
    /// The values that a menu offers. [`Game::tuning`](crate::Game::tuning) may accept more.
    pub choices: &'static [&'static str],
    /// Whether lap times and medals compare only between runs that agree in it.
    pub sets_pace: bool,
}

impl Extra {
    /// The flags and link parameters that stand beside a mode's extras, or are kept free to.
    pub const RESERVED_NAMES: &[&str] = &[
        "bot",
        "difficulty",
        "event",
        "every",
        "frames",
        "game",
        "help",
        "inputs",
        "json",
        "level",
        "listen",
        "mode",
        "name",
        "out",
        "players",
        "quality",
        "record",
        "room",
        "seat",
        "seed",
        "server",
        "size",
        "tick",
        "ticks",
        "version",
        "view",
        "wait-for",
        "watch",
    ];

    /// An extra with its default and the values for a menu.
    ///
    /// # Panics
    /// If its name is one of the [`RESERVED_NAMES`](Self::RESERVED_NAMES). In a `const`, that is
    /// a compile error:
    ///
    /// ```compile_fail,E0080
    /// const SIZE: norimono_sim::Extra = norimono_sim::Extra::new("size", "9", &["9", "19"]);
    /// ```
    pub const fn new(
        name: &'static str,
        default: &'static str,
        choices: &'static [&'static str],
    ) -> Self {
        let mut reserved = Self::RESERVED_NAMES;
        while let [flag, rest @ ..] = reserved {
            assert!(!name.eq_ignore_ascii_case(flag), "a flag has this name already");
            reserved = rest;
        }
        Self { name, default, choices, sets_pace: false }
    }

    /// This extra as one that makes a lap quicker or slower, as the choice of vehicle does.
    #[must_use]
    pub const fn setting_pace(self) -> Self {
        Self { sets_pace: true, ..self }
    }
}

/// The value of an [`Extra`] that a level is meant for. It takes the place of the default, in a mode
/// that offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The extra's name.
    pub extra: &'static str,
    /// Its value.
    pub value: &'static str,
    /// Whether it also takes the place of the player's choice, as no other value makes sense.
    pub is_fixed: bool,
}

impl Suggestion {
    /// A value that the player may change.
    pub const fn new(extra: &'static str, value: &'static str) -> Self {
        Self { extra, value, is_fixed: false }
    }

    /// The same as the only value.
    #[must_use]
    pub const fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }
}
