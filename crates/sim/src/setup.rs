//! All that decides a run before its first tick.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Game, Mode};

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

/// Why a setup can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

impl SetupError {
    /// An error with its cause in plain words.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// An error for a name that is not among the `known` ones.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known = Vec::from_iter(known).join(", ");
        Self(format!("there is no {what} {name:?}; choose from: {known}"))
    }

    /// Refuses a value outside `range`, or one that is not a number. See also [`within!`](crate::within).
    pub fn within<T: PartialOrd + Display>(
        name: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (name, low, high) = (name.trim_start_matches("self."), range.start(), range.end());
        Err(Self(format!("{name} is {value}, but must be from {low} to {high}")))
    }
}

/// Returns a [`SetupError`] that names the first value outside its range.
///
/// ```
/// # use norimono_sim::{SetupError, within};
/// fn check(mass: f32, lives: u8) -> Result<(), SetupError> {
///     within!(mass => 0.1..=100.0, lives => 1..=9);
///     Ok(())
/// }
/// assert_eq!(check(1.0, 0).unwrap_err().to_string(), "lives is 0, but must be from 1 to 9");
/// ```
#[macro_export]
macro_rules! within {
    ($($value:expr => $range:expr),+ $(,)?) => {
        $($crate::SetupError::within(stringify!($value), $value, $range)?;)+
    };
}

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
    /// How many people play.
    pub players: u8,
    /// Values for the mode's [`Extra`](crate::Extra)s, by name.
    pub extras: BTreeMap<String, String>,
}

impl Default for Options {
    fn default() -> Self {
        let (mode, level, extras) = Default::default();
        Self { mode, level, seed: 1, difficulty: Skill::Normal, players: 1, extras }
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
            text.parse().map_err(|_| SetupError(format!("{name} can't be {text:?}")))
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
            return Err(SetupError(format!("mode {} has no option {name:?}", mode.name)));
        }
        for extra in mode.extras {
            self.extras.entry(extra.name.into()).or_insert_with(|| extra.default.into());
        }
        Ok(self)
    }

    fn find_mode<'a>(&self, modes: &'a [Mode]) -> Result<&'a Mode, SetupError> {
        let mode = modes.iter().find(|mode| self.mode.is_empty() || mode.name == self.mode);
        mode.ok_or_else(|| SetupError::unknown("mode", &self.mode, modes.iter().map(|m| m.name)))
    }
}

/// The options, level and tuning of a run. Cloning it is cheap.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Setup<G: Game> {
    /// What the player chose, with every default filled in.
    pub options: Options,
    /// The ground.
    pub level: Arc<G::Level>,
    /// Whether the level came from a player's file.
    pub imported: bool,
    /// The rules' numbers.
    pub tuning: G::Tuning,
}

impl<G: Game> Setup<G> {
    /// The setup for these options, on a built-in level.
    pub fn new(options: Options) -> Result<Self, SetupError> {
        let options = options.completed(G::MODES)?;
        let levels = options.find_mode(G::MODES)?.levels;
        if !levels.contains(&options.level.as_str()) {
            return Err(SetupError::unknown("level", &options.level, levels.iter().copied()));
        }
        let (level, tuning) = (G::level(&options)?, G::tuning(&options)?);
        Self { options, level, imported: false, tuning }.checked()
    }

    /// The setup for these options, on a level of the player's own.
    pub fn on_level(options: Options, level: Arc<G::Level>) -> Result<Self, SetupError> {
        let options = options.completed(G::MODES)?;
        let tuning = G::tuning(&options)?;
        Self { options, level, imported: true, tuning }.checked()
    }

    /// The mode that it plays.
    pub fn mode(&self) -> &'static Mode {
        self.options.find_mode(G::MODES).unwrap_or(&G::MODES[0])
    }

    /// Whether the tuning, and the level unless imported, are what the options call for.
    pub fn is_standard(&self) -> bool {
        G::tuning(&self.options).is_ok_and(|preset| preset == self.tuning)
            && (self.imported || G::level(&self.options).is_ok_and(|level| level == self.level))
    }

    pub(crate) fn checked(self) -> Result<Self, SetupError> {
        let mode = self.options.find_mode(G::MODES)?;
        SetupError::within("players", self.options.players, 1..=mode.max_players)?;
        G::check(&self)?;
        Ok(self)
    }
}
