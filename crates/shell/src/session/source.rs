//! Where a session's controls come from: people and bots, or a replay.

use norimono_cabinet::{Frame, ViewOptions};
use norimono_sim::{Entrant, Game, Marks, Playback, Replay, Report, Run, Setup, Ticks};

pub(super) enum ControlSource<G: Game> {
    Live(Run<G>),
    Replay(Playback<G>),
}

impl<G: Game> ControlSource<G> {
    pub fn setup(&self) -> &Setup<G> {
        match self {
            Self::Live(run) => run.setup(),
            Self::Replay(playback) => playback.replay().setup(),
        }
    }

    pub fn entrants(&self) -> &[Entrant] {
        match self {
            Self::Live(run) => run.entrants(),
            Self::Replay(playback) => playback.replay().entrants(),
        }
    }

    pub fn marks(&self) -> Marks {
        match self {
            Self::Live(run) => run.marks(),
            Self::Replay(playback) => playback.replay().marks(),
        }
    }

    /// The state, and the ticks played to reach it.
    pub fn now(&self) -> (&G, Ticks) {
        match self {
            Self::Live(run) => (run.game(), run.tick()),
            Self::Replay(playback) => (playback.game(), playback.tick()),
        }
    }

    pub fn events(&self) -> &[G::Event] {
        match self {
            Self::Live(run) => run.events(),
            Self::Replay(playback) => playback.events(),
        }
    }

    pub fn report(&self) -> Report {
        match self {
            Self::Live(run) => run.report(),
            Self::Replay(playback) => playback.report(),
        }
    }

    /// The run so far, or the whole replay.
    pub fn replay(&self) -> Replay<G> {
        match self {
            Self::Live(run) => run.replay(),
            Self::Replay(playback) => playback.replay().clone(),
        }
    }

    /// This moment, with no past.
    pub fn frame<'a>(&'a self, view_options: &'a ViewOptions) -> Frame<'a, G> {
        let (setup, entrants, (game, tick)) = (self.setup(), self.entrants(), self.now());
        Frame { setup, entrants, game, previous: game, blend: 1.0, tick, view_options }
    }
}
