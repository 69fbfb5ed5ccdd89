//! A player's choices for a run.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Mode, Round, SetupError, Skill, within};

/// What a player chooses. An empty mode or level stands for the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The mode's name.
    pub mode: String,
    /// A built-in level's name, or the title of an imported one.
    pub level: String,
    /// The start of all random numbers.
    pub seed: u64,
    /// How hard the opposition is.
    pub difficulty: Skill,
    /// How many of the seats are players' rather than opponents'.
    pub players: u8,
    /// Values for the mode's [`Extra`](crate::Extra)s, by name.
    pub extras: BTreeMap<String, String>,
    /// Each player's team, 0 or 1, in a mode that has teams. With none, each plays alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<u8>,
    /// Its place in a cup, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

impl Default for Options {
    fn default() -> Self {
        let (mode, level, extras, teams) = Default::default();
        Self {
            mode,
            level,
            seed: 1,
            difficulty: Skill::Normal,
            players: 1,
            extras,
            teams,
            round: None,
        }
    }
}

impl Options {
    /// The defaults for a mode.
    pub fn mode(name: &str) -> Self {
        Self { mode: name.into(), ..Self::default() }
    }

    /// These options on another level.
    #[must_use]
    pub fn with_level(self, name: &str) -> Self {
        Self { level: name.into(), ..self }
    }

    /// These options with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// These options at another difficulty.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Skill) -> Self {
        Self { difficulty, ..self }
    }

    /// These options for another number of players.
    #[must_use]
    pub fn with_players(self, players: u8) -> Self {
        Self { players, ..self }
    }

    /// These options with an extra set.
    #[must_use]
    pub fn with_extra(mut self, name: &str, value: impl Display) -> Self {
        self.extras.insert(name.into(), value.to_string());
        self
    }

    /// An extra's value, if the mode has that extra.
    pub fn extra<T: FromStr>(&self, name: &str) -> Result<Option<T>, SetupError> {
        let parse = |text: &String| {
            text.parse().map_err(|_| SetupError::new(format!("{name} can't be {text:?}")))
        };
        self.extras.get(name).map(parse).transpose()
    }

    /// These options with the defaults of their mode, which is one of `modes`, filled in.
    pub fn completed(mut self, modes: &[Mode]) -> Result<Self, SetupError> {
        let mode = self.find_mode(modes)?;
        self.mode = mode.name.into();
        if self.level.is_empty() {
            self.level = mode.levels.first().copied().unwrap_or_default().into();
        }
        within!(self.players => 1..=mode.max_players);
        let is_offered = |name: &&String| mode.extras.iter().any(|extra| extra.name == *name);
        if let Some(name) = self.extras.keys().find(|name| !is_offered(name)) {
            return Err(SetupError::new(format!("mode {} has no option {name:?}", mode.name)));
        }
        for extra in mode.extras {
            self.extras.entry(extra.name.into()).or_insert_with(|| extra.default.into());
        }
        Ok(self)
    }

    pub(crate) fn find_mode<'a>(&self, modes: &'a [Mode]) -> Result<&'a Mode, SetupError> {
        let mode = modes.iter().find(|mode| self.mode.is_empty() || mode.name == self.mode);
        mode.ok_or_else(|| SetupError::unknown("mode", &self.mode, modes.iter().map(|m| m.name)))
    }
}
