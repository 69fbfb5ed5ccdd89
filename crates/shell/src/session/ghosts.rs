//! The runs that a session shows as ghosts, until its cabinet has been built and has them.

use norimono_cabinet::{Cabinet, Opponent};
use norimono_sim::{Game, Replay};

pub(super) enum Ghosts<G: Game> {
    /// The player's own record, or a run that someone is named for.
    One(Box<Replay<G>>, Option<String>),
    Several(Vec<Opponent<G>>),
}

impl<G: Game> Ghosts<G> {
    pub fn give_to(&self, cabinet: &mut impl Cabinet<Game = G>) {
        match self {
            Self::One(replay, rival) => cabinet.set_ghost(replay, rival.as_deref()),
            Self::Several(opponents) => cabinet.set_ghosts(opponents),
        }
    }
}
