//! A game on the screen: being played, paused, over or watched.

mod deck;
mod ghost;
mod level_file;
mod paused;
mod playing;
mod results;
mod show;
#[cfg(test)]
mod tests;
mod viewer;

use std::path::Path;

use anyhow::Result;
use norimono_levels::Loaded;
use norimono_render::{Color, Quality, Scene};

use self::level_file::LevelFile;
use self::paused::Paused;
use self::playing::Playing;
use self::results::Over;
pub(super) use self::results::{BEAT, EXPORT, WATCH};
use self::show::Show;
use self::viewer::Viewer;
use super::{Go, Screen};
use crate::app::Shell;
use crate::arcade::Order;
use crate::audio::Tune;
use crate::files;
use crate::input::Context;
use crate::session::Session;
use crate::ui::Ui;

enum Phase {
    Playing(Playing),
    Paused(Paused),
    Over(Box<Over>),
    Watching(Viewer),
}

impl Phase {
    fn name(&self) -> &'static str {
        match self {
            Self::Playing(_) => "playing",
            Self::Paused(_) => "paused",
            Self::Over(_) => "over",
            Self::Watching(_) => "being watched",
        }
    }
}

/// What a phase asks for.
enum Next {
    Phase(Phase),
    Screen(Go),
}

const STAY: Next = Next::Screen(Go::Stay);

pub(crate) struct GameScreen {
    show: Show,
    phase: Phase,
    /// The name of the phase that was logged last. Tests of the real window follow the log.
    logged: &'static str,
    /// Where the level came from, if it is the player's own.
    file: Option<LevelFile>,
}

impl GameScreen {
    /// Plays a live session, or watches a replay, which is at its end, from its start.
    pub fn new(mut session: Box<dyn Session>) -> Self {
        let phase = if session.length().is_some() {
            let viewer = Viewer::new(session.report().result);
            session.seek(0);
            Phase::Watching(viewer)
        } else {
            Phase::Playing(Playing::default())
        };
        Self { show: Show::new(session), phase, logged: "", file: None }
    }

    /// Plays on the level in a file, and again whenever that is saved.
    pub fn on_file(order: Order, path: &Path) -> Result<Self> {
        Self::on_loaded(order, path, files::open_level(path)?)
    }

    pub fn on_loaded(order: Order, path: &Path, loaded: Loaded) -> Result<Self> {
        let order = files::on_level(order, path, loaded.level)?;
        let session = order.start()?;
        Ok(Self { file: Some(LevelFile::new(order, path, loaded.warnings)), ..Self::new(session) })
    }

    /// With its models built, which is slow enough to do in the background.
    pub fn switched_on(mut self, quality: Quality) -> Self {
        self.show.session.switch_on(quality);
        self
    }
}

impl Screen for GameScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if let Some(remade) = self.file.as_mut().and_then(|file| file.remade(shell)) {
            return Go::Instead(Box::new(remade));
        }
        self.show.prepare(shell);
        loop {
            let (phase, session) = (self.phase.name(), &self.show.session);
            if std::mem::replace(&mut self.logged, phase) != phase {
                log::debug!("{} is {phase} at tick {}", session.game().name, session.tick());
            }
            let next = match &mut self.phase {
                Phase::Playing(playing) => playing.run(&mut self.show, ui, shell),
                Phase::Paused(paused) => paused.run(&mut self.show, ui, shell),
                Phase::Over(over) => over.run(&mut self.show, ui, shell),
                Phase::Watching(viewer) => viewer.run(&mut self.show, ui, shell),
            };
            match next {
                Next::Phase(phase) => (self.phase, ui.command, ui.seconds) = (phase, None, 0.0),
                Next::Screen(go) => return go,
            }
        }
    }

    fn context(&self) -> Context {
        match &self.phase {
            Phase::Playing(_) => Context::Play,
            Phase::Paused(_) => Context::Menu,
            Phase::Over(over) => over.context(),
            Phase::Watching(_) => Context::Viewer,
        }
    }

    fn is_still(&self) -> bool {
        match &self.phase {
            Phase::Playing(_) => false,
            Phase::Paused(_) => true,
            Phase::Over(over) => over.is_still(),
            Phase::Watching(viewer) => viewer.is_still(),
        }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.show.session.draw(self.show.blend, scene);
    }

    fn accent(&self) -> Option<Color> {
        Some(self.show.info().accent)
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        let is_on = match &self.phase {
            Phase::Playing(_) => self.show.session.outcome().is_none(),
            Phase::Watching(viewer) => !viewer.is_paused,
            Phase::Paused(_) | Phase::Over(_) => false,
        };
        Some(self.show.info().tune.filter(|_| is_on))
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.show.save(shell);
    }
}
