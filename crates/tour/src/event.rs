//! An event as its file has it, and the setup that it makes.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use norimono_sim::{Game, Options, Patch, Setup, SetupError, Skill};
use serde::Deserialize;

use crate::Goal;

/// Something to say, in every language.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    /// In English.
    pub en: String,
    /// In Japanese.
    pub ja: String,
}

/// A short run with a fixed seed and four medals.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// What it goes by in `--event` and in the records: the name of its file.
    #[serde(skip)]
    pub name: String,
    /// What players see it called.
    pub title: Words,
    /// What to do, in a line.
    pub line: Words,
    /// What its figure is called, if that is one of the game's stats.
    pub label: Option<Words>,
    /// From 1. A daily challenge has none.
    pub tier: Option<u8>,
    /// The game's name.
    pub game: String,
    /// Whether the game can show another run of it as a ghost.
    #[serde(default)]
    pub ghost: bool,
    /// Whether it is played as in free play, for the same medal.
    #[serde(default)]
    pub shares_medal: bool,
    /// Whether Fire does nothing, and so is left out of the hints.
    #[serde(default)]
    pub lacks_fire: bool,
    /// The second of the expert's run that its card shows.
    pub picture: u32,
    /// What ends it, and what wins its medals.
    pub goal: Goal,
    /// For a daily challenge, a hash of its level, seed and targets, to compare between machines.
    #[serde(skip)]
    pub fingerprint: Option<String>,
    options: Choices,
    #[serde(default)]
    level: Patch,
    #[serde(default)]
    tuning: Patch,
    /// A level that was made for it, in place of a built-in one. Only its game knows the type.
    #[serde(skip)]
    own_level: Option<Arc<dyn Any + Send + Sync>>,
}

/// [`Options`] for one player, any of which but the mode and the seed may be left out.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Choices {
    mode: String,
    seed: u64,
    #[serde(default)]
    level: String,
    #[serde(default)]
    difficulty: Skill,
    #[serde(default)]
    extras: BTreeMap<String, String>,
}

impl Event {
    /// Reads the text of the file that has this name.
    pub fn parse(name: &str, text: &str) -> Result<Self, SetupError> {
        let refusal = |cause: String| SetupError::new(format!("event {name}: {cause}"));
        let event: Self = toml::from_str(text).map_err(|cause| refusal(cause.to_string()))?;
        event.goal.check().map_err(|cause| refusal(cause.to_string()))?;
        Ok(Self { name: name.into(), ..event })
    }

    /// Its options, without the defaults that its game fills in.
    pub fn options(&self) -> Options {
        let Choices { mode, seed, level, difficulty, extras } = &self.options;
        let mut options =
            Options::mode(mode).with_seed(*seed).with_level(level).with_difficulty(*difficulty);
        options.extras.clone_from(extras);
        options
    }

    /// All that decides a run of it.
    pub fn setup<G: Game>(&self) -> Result<Setup<G>, SetupError> {
        let other_game = || SetupError::new(format!("event {} is for {}", self.name, self.game));
        let preset = match self.own_level.clone() {
            _ if self.game != G::NAME => Err(other_game()),
            Some(level) => {
                Setup::on_level(self.options(), level.downcast().map_err(|_| other_game())?)
            }
            None => Setup::new(self.options()),
        };
        preset?.patched(&self.level, &self.tuning)
    }

    /// Whether a setup is this event's, in every number.
    pub fn is_played_by<G: Game>(&self, setup: &Setup<G>) -> bool {
        // These tell nearly every setup apart without making a level.
        let is_likely =
            (setup.options.seed, &setup.options.mode) == (self.options.seed, &self.options.mode);
        is_likely && self.setup().is_ok_and(|own| own == *setup)
    }

    /// This event under another name, from another seed, and perhaps on a level of its own.
    pub(crate) fn variant(
        &self,
        name: &str,
        seed: u64,
        level: Option<Arc<dyn Any + Send + Sync>>,
    ) -> Self {
        let mut event = Self { name: name.into(), own_level: level, ..self.clone() };
        event.options.seed = seed;
        if event.own_level.is_some() {
            event.options.level = name.into();
        }
        event
    }
}
