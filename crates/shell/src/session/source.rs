//! Where a session's controls come from: people and bots here, an online room, or a replay.

use norimono_cabinet::{Frame, ViewOptions};
use norimono_net::Follower;
use norimono_sim::{Entrant, Game, Marks, Playback, Replay, Report, Run, Setup, Ticks};

pub(super) enum ControlSource<G: Game> {
    Live(Run<G>),
    Room(Box<Follower<G>>),
    Replay(Playback<G>),
}

impl<G: Game> ControlSource<G> {
    /// The run that is being recorded, which in a room is the confirmed one; or else the playback.
    pub fn run(&self) -> Result<&Run<G>, &Playback<G>> {
        match self {
            Self::Live(run) => Ok(run),
            Self::Room(follower) => Ok(follower.run()),
            Self::Replay(playback) => Err(playback),
        }
    }

    pub fn setup(&self) -> &Setup<G> {
        self.run().map_or_else(|playback| playback.replay().setup(), Run::setup)
    }

    pub fn entrants(&self) -> &[Entrant] {
        self.run().map_or_else(|playback| playback.replay().entrants(), Run::entrants)
    }

    pub fn marks(&self) -> Marks {
        self.run().map_or_else(|playback| playback.replay().marks(), Run::marks)
    }

    /// The state, and the ticks played to reach it.
    pub fn now(&self) -> (&G, Ticks) {
        self.run().map_or_else(|it| (it.game(), it.tick()), |run| (run.game(), run.tick()))
    }

    /// The same for the state to draw, which in a room is a prediction.
    pub fn shown(&self) -> (&G, Ticks) {
        if let Self::Room(follower) = self {
            (follower.shown(), follower.tick())
        } else {
            self.now()
        }
    }

    pub fn events(&self) -> &[G::Event] {
        self.run().map_or_else(Playback::events, Run::events)
    }

    pub fn report(&self) -> Report {
        self.run().map_or_else(Playback::report, Run::report)
    }

    /// The run so far, or the whole replay.
    pub fn replay(&self) -> Replay<G> {
        self.run().map_or_else(|playback| playback.replay().clone(), Run::replay)
    }

    /// A moment with no past.
    pub fn frame<'a>(
        &'a self,
        (game, tick): (&'a G, Ticks),
        view_options: &'a ViewOptions,
    ) -> Frame<'a, G> {
        let (setup, entrants) = (self.setup(), self.entrants());
        Frame { setup, entrants, game, previous: game, blend: 1.0, tick, view_options }
    }
}
