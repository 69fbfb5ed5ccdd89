//! A game on the screen: being played, paused, over or watched.

mod autosave;
mod deck;
mod event_results;
mod ghost;
mod hands_off;
mod hints;
mod in_room;
mod level_file;
mod next;
mod orbiter;
mod paused;
mod playing;
mod results;
mod show;
mod standings;
mod target;
mod watching;

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use norimono_audio::Tune;
use norimono_cabinet::Imported;
use norimono_render::{Quality, Scene};
use norimono_sim::{Options, TICKS_PER_SECOND, seconds};
use norimono_store::RunId;

use self::event_results::EventOver;
pub(super) use self::hands_off::HandsOff;
pub(super) use self::hints::StartHints;
pub(super) use self::in_room::{RoomGame, Way};
use self::level_file::LevelFile;
use self::next::Next;
use self::paused::Paused;
use self::playing::Playing;
use self::results::Over;
pub(super) use self::show::{Author, Show};
use self::watching::Watching;
use super::{Go, Load, Screen, Shell};
use crate::input::Context;
use crate::session::{Catalogue, OwnLevel, RunRequest, Session, files};
use crate::ui::{Ui, sounds};

enum Phase {
    Playing(Playing),
    Paused(Paused),
    Over(Box<Over>),
    EventOver(Box<EventOver>),
    Watching(Watching),
}

impl Phase {
    fn name(&self) -> &'static str {
        match self {
            Self::Playing(_) => "playing",
            Self::Paused(_) => "paused",
            Self::Over(_) | Self::EventOver(_) => "over",
            Self::Watching(_) => "being watched",
        }
    }
}

pub(crate) struct GameScreen {
    show: Show,
    phase: Phase,
    /// The name of the phase that was logged last. Tests of the real window follow the log.
    logged: &'static str,
    /// Where the level came from, if it is the player's own.
    file: Option<LevelFile>,
}

impl GameScreen {
    /// Plays a live session.
    pub fn playing(session: Box<dyn Session>) -> Self {
        let phase = Phase::Playing(Playing::default());
        Self { show: Show::new(session, None), phase, logged: "", file: None }
    }

    /// Waits, paused, at the end of a stored run, which is saved under the same `id` as it grows.
    pub(super) fn continuing(mut session: Box<dyn Session>, id: RunId) -> Self {
        session.resume();
        Self {
            show: Show::continuing(session, id),
            phase: Phase::Paused(Paused::default()),
            logged: "",
            file: None,
        }
    }

    /// Watches a replay from its start.
    pub(super) fn watching(mut session: Box<dyn Session>, author: Author) -> Self {
        session.seek(0);
        let phase = Phase::Watching(Watching::default());
        Self { show: Show::new(session, Some(author)), phase, logged: "", file: None }
    }

    /// Just before a seat's best lap begins, if it takes these milliseconds: a record may be the last of many.
    pub(super) fn at_lap(mut self, seat: usize, lap_ms: i64) -> Self {
        const LEAD_IN: f32 = 2.0;
        let session = &mut self.show.session;
        let Some(length) = session.length().filter(|_| seat < session.seats()) else { return self };
        let ticks = Vec::from_iter((0..length).step_by(TICKS_PER_SECOND as usize).chain([length]));
        // Once it has been driven it stays the best, so its end is found by bisection.
        let end = ticks.partition_point(|&tick| {
            session.seek(tick);
            session.seat_result(seat).best_lap_ms.map(i64::from) != Some(lap_ms)
        });
        let before = seconds(lap_ms as f32 / 1000.0 + LEAD_IN);
        session.seek(ticks.get(end).map_or(0, |end| end.saturating_sub(before)));
        self
    }

    /// Watches the replay in a file.
    pub fn on_replay(catalogue: &Catalogue, path: &Path) -> Result<Self> {
        let (session, initials) = files::open_replay(catalogue, path)?;
        let author = initials.map_or_else(|| Author::File(files::title(path)), Author::Initials);
        Ok(Self::watching(session, author))
    }

    /// Plays on the level in a file, and again whenever that is saved.
    pub fn on_file(catalogue: &Catalogue, request: RunRequest, path: &Path) -> Result<Self> {
        let imported = files::open_level(catalogue, path, Some(request.game))?;
        Self::on_imported(catalogue, request, path, imported)
    }

    /// Watches a replay, or plays a level in the first game that takes it.
    pub fn open(catalogue: &Catalogue, path: &Path) -> Result<Self> {
        if !files::is_level(catalogue, path) {
            return Self::on_replay(catalogue, path);
        }
        let imported = files::open_level(catalogue, path, None)?;
        let (game, level) = (imported.level.game, imported.level.clone());
        let request = match level.file {
            Some(_) => catalogue.workbench(game.name)?.trial_request(level, "")?,
            None => RunRequest::new(game, Options::default()).in_window(None)?,
        };
        Self::on_imported(catalogue, request, path, imported)
    }

    fn on_imported(
        catalogue: &Catalogue,
        request: RunRequest,
        path: &Path,
        imported: Imported<OwnLevel>,
    ) -> Result<Self> {
        let request = files::on_level(request, path, imported.level)?;
        let session = catalogue.start(&request)?;
        let file = Some(LevelFile::new(request, path, imported.warnings));
        let mut screen = Self { file, ..Self::playing(session) };
        if files::is_code(path) {
            // Whoever has just pasted it has no hand on the controls yet.
            screen.phase = Phase::Playing(Playing::resuming());
        }
        Ok(screen)
    }

    /// Setting out to beat the replay that it was to watch, if that can be done.
    pub(super) fn challenged(mut self) -> Self {
        if self.show.set_out_to_beat(None) {
            self.phase = Phase::Playing(Playing::default());
        }
        self
    }

    /// With its models built, which is slow enough to do in the background.
    pub fn with_cabinet(mut self, quality: Quality) -> Self {
        self.show.session.build_cabinet(quality);
        self
    }

    /// Takes the step that a phase asked for, and gives the phase that it leads to.
    fn follow(&mut self, next: Next, shell: &mut Shell) -> ControlFlow<Go, Phase> {
        let show = &mut self.show;
        ControlFlow::Continue(match next {
            Next::Go(go) => return ControlFlow::Break(go),
            // The cup's own screen is below, and has the results. A round that is finished stands.
            Next::Results if show.is_round() => return ControlFlow::Break(Go::Back),
            Next::Retry if show.is_round() && show.session.outcome().is_some() => {
                return ControlFlow::Break(Go::Back);
            }
            Next::Edit => {
                let load = match &self.file {
                    Some(file) => Load::Edit(file.path.clone()),
                    None => {
                        let options = Options::default().with_level(&show.session.options().level);
                        let request = RunRequest::new(show.session.game(), options);
                        Load::EditCopy(Box::new(RunRequest {
                            level: show.session.own_level(),
                            ..request
                        }))
                    }
                };
                return ControlFlow::Break(Go::Load(load.afresh()));
            }
            Next::Start => Phase::Playing(Playing::default()),
            // Nothing moves behind the cards of a choice, so they need no count.
            Next::Resume if show.session.pick(0).is_some() => {
                Phase::Playing(Playing::without_hints())
            }
            Next::Resume => Phase::Playing(Playing::resuming()),
            Next::Retry => {
                show.retry(shell);
                Phase::Playing(Playing::without_hints())
            }
            Next::Pause => {
                show.save(shell);
                shell.play(&sounds::PAUSE);
                Phase::Paused(Paused::default())
            }
            Next::Results => {
                let is_from_play = matches!(self.phase, Phase::Playing(_));
                match EventOver::begin(show, is_from_play, shell) {
                    Some(over) => Phase::EventOver(Box::new(over)),
                    None => Phase::Over(Box::new(Over::begin(show, is_from_play, shell))),
                }
            }
        })
    }
}

impl Screen for GameScreen {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        if let Some(session) = self.file.as_mut().and_then(|file| file.remade(shell)) {
            self.show.finish(shell);
            (self.show, self.phase) =
                (Show::new(session, None), Phase::Playing(Playing::default()));
        }
        let was_watched = matches!(self.phase, Phase::Watching(_));
        loop {
            self.show.prepare(shell);
            let (phase, session) = (self.phase.name(), &self.show.session);
            if std::mem::replace(&mut self.logged, phase) != phase {
                log::debug!("{} is {phase} at tick {}", session.game().name, session.tick());
            }
            let next = match &mut self.phase {
                Phase::Playing(playing) => playing.run(&mut self.show, ui, shell),
                Phase::Paused(paused) => paused.run(&mut self.show, ui, shell),
                Phase::Over(over) => over.run(&mut self.show, ui, shell),
                Phase::EventOver(over) => over.run(&mut self.show, ui, shell),
                Phase::Watching(watching) => watching.run(&mut self.show, ui, shell),
            };
            match self.follow(next, shell) {
                ControlFlow::Continue(phase) => {
                    (self.phase, ui.command, ui.seconds) = (phase, None, 0.0)
                }
                ControlFlow::Break(_) if was_watched && self.show.is_live() => {
                    return Go::Supersede;
                }
                ControlFlow::Break(go) => return go,
            }
        }
    }

    fn context(&self) -> Context {
        match &self.phase {
            Phase::Playing(_) => Context::Play,
            Phase::Paused(_) | Phase::EventOver(_) => Context::Menu,
            Phase::Over(over) => over.context(),
            Phase::Watching(watching) => watching.context(),
        }
    }

    fn is_still(&self) -> bool {
        match &self.phase {
            Phase::Playing(_) => false,
            Phase::Paused(_) => true,
            Phase::Over(over) => over.is_still(),
            Phase::EventOver(over) => over.is_still(),
            Phase::Watching(watching) => watching.is_still(),
        }
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.show.session)
    }

    fn draw_scene(&mut self, scene: &mut Scene) {
        self.show.session.draw(self.show.blend, scene);
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        let is_on = match &self.phase {
            Phase::Playing(_) => self.show.session.outcome().is_none(),
            Phase::Watching(watching) => !watching.is_paused,
            Phase::Paused(_) | Phase::Over(_) | Phase::EventOver(_) => false,
        };
        Some(self.show.info().tune.filter(|_| is_on))
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.show.finish(shell);
    }
}
