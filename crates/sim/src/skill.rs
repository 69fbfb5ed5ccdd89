//! The four levels of play.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::SetupError;

/// How well a bot plays, or how hard the opposition is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// For a newcomer.
    Easy,
    /// For someone who has played a little.
    #[default]
    Normal,
    /// For a practised player.
    Hard,
    /// As good as it gets.
    Expert,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// This skill's entry in a table that runs from easy to expert.
    pub fn pick<T: Copy>(self, table: [T; 4]) -> T {
        table[self as usize]
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.pick(["easy", "normal", "hard", "expert"])
    }
}

impl Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Skill {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let skill = Self::ALL.into_iter().find(|skill| skill.name() == name);
        skill.ok_or_else(|| SetupError::unknown("skill", name, Self::ALL.map(Self::name)))
    }
}
