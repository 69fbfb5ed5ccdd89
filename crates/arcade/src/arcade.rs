//! The list of games, behind which nothing knows one game from another.

use std::process::ExitCode;

use glam::UVec2;
use norimono_levels::Level;
use norimono_render::Picture;
use norimono_sim::{Game, Mode, Options, ReplayError, ReplayFile, SetupError, Skill};

use crate::cabinet::{Cabinet, Info};
use crate::session::{Session, Sitting};
use crate::settings::Settings;

/// Some games, with the window, menus, replays and command line round them.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     norimono::Arcade::new().run()
/// }
/// ```
#[derive(Clone)]
pub struct Arcade {
    pub(crate) games: Vec<Entry>,
}

impl Arcade {
    /// The arcade with its four games.
    pub fn new() -> Self {
        crate::cabinets::built_in()
    }

    pub(crate) fn empty() -> Self {
        Self { games: Vec::new() }
    }

    /// This arcade with one more game.
    #[must_use]
    pub fn with<C: Cabinet>(mut self) -> Self {
        self.games.push(Entry {
            name: C::Game::NAME,
            modes: C::Game::MODES,
            info: &C::INFO,
            start: Sitting::<C>::start,
            watch: Sitting::<C>::watch,
            takes: |level| C::import(level).is_some(),
            map: |options, size| C::map(&*C::Game::level(options).ok()?, size),
        });
        self
    }

    /// Does what the program's arguments ask, or in a browser what the page's link does.
    pub fn run(self) -> ExitCode {
        cfg_select! {
            target_arch = "wasm32" => crate::link::follow(self),
            _ => crate::cli::run(self),
        }
    }

    pub(crate) fn game(&self, name: &str) -> Result<Entry, SetupError> {
        let game = self.games.iter().find(|game| game.name == name).copied();
        game.ok_or_else(|| {
            SetupError::unknown("game", name, self.games.iter().map(|game| game.name))
        })
    }

    /// Reads and verifies a replay of any of the games. It is left at its end.
    pub(crate) fn open_replay(&self, bytes: &[u8]) -> Result<Box<dyn Session>, ReplayError> {
        let file = ReplayFile::open(bytes)?;
        let game =
            self.game(file.game()).map_err(|_| ReplayError::OtherGame(file.game().into()))?;
        (game.watch)(game, file)
    }

    pub(crate) fn default_settings(&self) -> Settings {
        let aids = self.games.iter().flat_map(|game| game.info.aids);
        Settings::new(aids.map(|aid| (aid.name, aid.is_default)))
    }
}

impl Default for Arcade {
    fn default() -> Self {
        Self::new()
    }
}

type Started<Error> = Result<Box<dyn Session>, Error>;

/// One game, with its types erased.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: &'static str,
    pub modes: &'static [Mode],
    pub info: &'static Info,
    start: fn(&Order) -> Started<SetupError>,
    watch: fn(Entry, ReplayFile) -> Started<ReplayError>,
    /// Whether a player's level is of this game's kind.
    pub takes: fn(&Level) -> bool,
    /// The map of the built-in level that some options name.
    pub map: fn(&Options, UVec2) -> Option<Picture>,
}

/// A request for a run.
#[derive(Clone)]
pub(crate) struct Order {
    pub game: Entry,
    pub options: Options,
    /// The player's own level, in place of the one that the options name.
    pub level: Option<Level>,
    /// The skill of a bot that takes the players' seats.
    pub bot: Option<Skill>,
}

impl Order {
    pub fn new(game: Entry, options: Options) -> Self {
        Self { game, options, level: None, bot: None }
    }

    pub fn start(&self) -> Started<SetupError> {
        (self.game.start)(self)
    }
}
