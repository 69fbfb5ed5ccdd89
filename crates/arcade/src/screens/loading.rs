//! Waiting, usually for less than a blink, while a game or a replay is made ready.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use norimono_render::{Anchor, Quality, TextStyle};
use norimono_sim::Options;

use super::{GameScreen, Go, Screen};
use crate::app::{Shell, fresh_seed};
use crate::arcade::{Arcade, Order};
use crate::audio::sounds::menu::REFUSE;
use crate::files;
use crate::platform::{Notice, Task};
use crate::session::Packer;
use crate::ui::Ui;

/// A wait shorter than this, in seconds, isn't worth a word.
const UNNOTICED: f32 = 0.25;

crate::phrases! {
    LOADING = "Loading", "読み込み中";
}

/// What to do with a replay once it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Watch,
    Beat,
}

enum Work {
    /// A stored replay's bytes are on their way.
    Fetching(Task<Result<Vec<u8>, Notice>>, Purpose),
    Building(Task<Result<GameScreen>>),
}

pub(crate) struct Loading {
    work: Work,
    /// Where the finished screen goes.
    arrive: fn(Box<dyn Screen>) -> Go,
    waited: f32,
}

impl Loading {
    /// A new run. `file` is where its level came from, if from the player.
    pub fn order(order: Order, file: Option<PathBuf>, shell: &Shell) -> Self {
        Self::building(shell.quality, move || match file {
            Some(path) => GameScreen::on_file(order, &path),
            None => Ok(GameScreen::new(order.start()?)),
        })
    }

    /// A replay in memory.
    pub fn replay(packer: Packer, purpose: Purpose, shell: &Shell) -> Self {
        let arcade = shell.arcade.clone();
        Self::building(shell.quality, move || {
            let mut session = arcade.open_replay(&packer())?;
            if purpose == Purpose::Beat {
                session.challenge();
            }
            Ok(GameScreen::new(session))
        })
    }

    /// A replay in the records.
    pub fn stored(bytes: Task<Result<Vec<u8>, Notice>>, purpose: Purpose) -> Self {
        Self { work: Work::Fetching(bytes, purpose), arrive: Go::Instead, waited: 0.0 }
    }

    /// A replay or a level in any file. If it opens, it takes the place of whatever was going on.
    pub fn file(path: &Path, shell: &Shell) -> Self {
        let (arcade, path) = (shell.arcade.clone(), path.to_owned());
        Self {
            arrive: Go::Afresh,
            ..Self::building(shell.quality, move || open_file(&arcade, &path))
        }
    }

    fn building(
        quality: Quality,
        build: impl FnOnce() -> Result<GameScreen> + Send + 'static,
    ) -> Self {
        let task = Task::spawn(move || Ok(build()?.switched_on(quality)));
        Self { work: Work::Building(task), arrive: Go::Instead, waited: 0.0 }
    }
}

/// The screen for a replay, or for a level in the first game that takes it.
pub(crate) fn open_file(arcade: &Arcade, path: &Path) -> Result<GameScreen> {
    if !files::is_level(path) {
        return Ok(GameScreen::new(files::open_replay(arcade, path)?));
    }
    let loaded = files::open_level(path)?;
    let game = arcade.games.iter().find(|game| (game.takes)(&loaded.level));
    let game =
        game.with_context(|| format!("{}: no game here plays this kind of level", path.display()))?;
    GameScreen::on_loaded(
        Order::new(*game, Options::default().with_seed(fresh_seed())),
        path,
        loaded,
    )
}

impl Screen for Loading {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        let done = match &mut self.work {
            Work::Building(task) => {
                task.poll().map(|built| built.map(|screen| (self.arrive)(Box::new(screen))))
            }
            Work::Fetching(task, purpose) => task.poll().map(|fetched| {
                let bytes = fetched.map_err(|notice| anyhow!("{notice}"))?;
                Ok(Go::Instead(Box::new(Self::replay(Box::new(move || bytes), *purpose, shell))))
            }),
        };
        self.waited += ui.seconds;
        if self.waited > UNNOTICED {
            ui.overlay.text(
                ui.overlay.bounds().center(),
                TextStyle::display(30.0).anchor(Anchor::CENTER),
                LOADING,
            );
        }
        match done {
            Some(Ok(go)) => go,
            Some(Err(error)) => {
                shell.tell(format_args!("{error:#}"));
                shell.play(&REFUSE);
                Go::Back
            }
            None if ui.goes_back() => Go::Back,
            None => Go::Stay,
        }
    }

    fn is_still(&self) -> bool {
        false
    }
}
