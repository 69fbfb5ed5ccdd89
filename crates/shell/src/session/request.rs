//! What is asked for when a run is started.

use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::sync::Arc;

use norimono_cabinet::{Cabinet, Info, LevelOf, MAX_VIEWERS};
use norimono_sim::{Game, Mode, Options, Setup, SetupError, Skill};
use norimono_store::levels::LevelFile;
use norimono_tour::Event;

/// What the menus and the command line know of a game.
#[derive(Clone, Copy)]
pub(crate) struct GameListing {
    pub name: &'static str,
    pub modes: &'static [Mode],
    pub info: &'static Info,
}

impl GameListing {
    pub(super) fn of<C: Cabinet>() -> Self {
        Self { name: C::Game::NAME, modes: C::Game::MODES, info: &C::INFO }
    }

    pub fn mode(&self, name: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }

    /// Each of its levels once, with the first mode that has it.
    pub fn built_in_levels(&self) -> Vec<(&'static str, &'static Mode)> {
        let mut levels = Vec::<(&str, &Mode)>::new();
        for (name, mode) in
            self.modes.iter().flat_map(|mode| mode.levels.iter().map(move |&name| (name, mode)))
        {
            if levels.iter().all(|&(known, _)| known != name) {
                levels.push((name, mode));
            }
        }
        levels
    }

    /// The options that some values give, which go by the names of the game's flags.
    pub fn options(
        &self,
        parameter: impl Fn(&str) -> Option<String>,
    ) -> Result<Options, SetupError> {
        let difficulty = parameter("difficulty").map(|name| name.parse()).transpose()?;
        let mut options = Options::mode(&parameter("mode").unwrap_or_default())
            .with_level(&parameter("level").unwrap_or_default())
            .with_players(number("players", &parameter)?.unwrap_or(1))
            .with_difficulty(difficulty.unwrap_or_default());
        let extras = self.modes.iter().flat_map(|mode| mode.extras);
        options
            .extras
            .extend(extras.filter_map(|extra| Some((extra.name.into(), parameter(extra.name)?))));
        options.completed(self.modes)
    }
}

/// A level from a player's file. Only its own game knows its type.
#[derive(Clone)]
pub(crate) struct OwnLevel {
    pub game: GameListing,
    pub(super) level: Arc<dyn Any + Send + Sync>,
    /// Its name, maker and design, if it came from the editor or from a code.
    pub file: Option<Arc<LevelFile>>,
    /// The options that such a level's result to beat is for.
    pub(super) trial: Option<Options>,
}

impl OwnLevel {
    pub(super) fn new<C: Cabinet>(level: Arc<LevelOf<C>>) -> Self {
        Self { game: GameListing::of::<C>(), level, file: None, trial: None }
    }

    pub(super) fn typed<C: Cabinet>(&self) -> Result<Arc<LevelOf<C>>, SetupError> {
        let misfit = |_| SetupError::new(format!("not a level for {}", C::Game::NAME));
        Arc::clone(&self.level).downcast().map_err(misfit)
    }

    /// Its maker and their result, if a setup is the one that that was set in.
    pub(super) fn to_beat<G: Game>(&self, setup: &Setup<G>) -> Option<(&str, i64)> {
        let file = self.file.as_ref()?;
        let result = file.to_beat.as_ref()?.result;
        let trial = Setup::<G>::on_level(self.trial.clone()?, Arc::clone(&setup.level)).ok()?;
        let compares = trial.tuning == setup.tuning
            && (trial.options.mode, trial.options.players)
                == (setup.options.mode.clone(), setup.options.players);
        compares.then_some((&file.maker, result))
    }
}

/// A request for a run.
#[derive(Clone)]
pub(crate) struct RunRequest {
    pub game: GameListing,
    pub options: Options,
    /// The player's own level, in place of the one that the options name.
    pub level: Option<OwnLevel>,
    /// The skill of bots that take the players' seats.
    pub bot: Option<Skill>,
    /// Whether the player named the seed, so that a retry keeps it.
    pub keeps_seed: bool,
    /// The event whose whole setup it is for.
    pub event: Option<Arc<Event>>,
}

impl RunRequest {
    pub fn new(game: GameListing, options: Options) -> Self {
        Self { game, options, level: None, bot: None, keeps_seed: false, event: None }
    }

    pub(super) fn setup<C: Cabinet>(&self) -> Result<Setup<C::Game>, SetupError> {
        if let Some(event) = &self.event {
            return event.setup();
        }
        let options = self.options.clone();
        let Some(own) = &self.level else { return Setup::new(options) };
        Setup::on_level(options, own.typed::<C>()?)
    }

    /// This request for people at this machine, with the seed that they named or else a new one.
    pub fn in_window(mut self, seed: Option<u64>) -> Result<Self, SetupError> {
        if usize::from(self.options.players) > MAX_VIEWERS {
            return Err(SetupError::new(format!("at most {MAX_VIEWERS} can play at one machine")));
        }
        (self.options.seed, self.keeps_seed) = (seed.unwrap_or_else(fresh_seed), seed.is_some());
        Ok(self)
    }
}

/// A seed that differs each time, and is short enough to tell a friend.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(norimono_store::now_ms()) % 1_000_000
}

/// The number that goes by a name, if one does.
pub(crate) fn number<T: FromStr>(
    name: &str,
    parameter: impl Fn(&str) -> Option<String>,
) -> Result<Option<T>, SetupError> {
    let refusal = |text: &str| SetupError::new(format!("{name} can't be {text:?}"));
    parameter(name).map(|text| text.parse().map_err(|_| refusal(&text))).transpose()
}
