//! A recorded run. `docs/formats.md` describes its file.

pub(crate) mod read;
mod write;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use read::ReplayFile;
pub use write::Packer;

use crate::tape::Tape;
use crate::{Controls, Entrant, Game, Options, Report, Setup, SetupError, Ticks};

/// The first bytes of every replay file.
const MAGIC: &[u8; 4] = b"NORI";
/// The format version that is written, and the newest that is read.
const VERSION: u32 = 1;

/// A whole run: its setup, every seat's controls and how it ended. Cloning it is cheap.
#[derive(Clone, PartialEq)]
pub struct Replay<G: Game> {
    pub(crate) setup: Setup<G>,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) report: Report,
    pub(crate) marks: Marks,
    pub(crate) edition: u32,
    pub(crate) tape: Tape,
}

impl<G: Game> Replay<G> {
    /// The setup that it was played with.
    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// Who was in each player's seat, as far as it says.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// How it says that it ends.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// What sets it apart from plain play.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// What every seat pressed in one of its ticks.
    pub fn row(&self, tick: Ticks) -> &[Controls] {
        self.tape.row(tick)
    }
}

/// What sets a run apart from a person's plain play. These are stated, not proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Marks {
    /// A driving or aiming aid was on.
    pub aided: bool,
    /// It was taken over from a replay, so it is unranked.
    pub practice: bool,
    /// A bot played the player's seat.
    pub bot: bool,
    /// It was played in an online room, by several people, so it is unranked.
    pub online: bool,
}

/// The JSON at the head of the file. Level and tuning wait as text until the game is known.
#[derive(Serialize, Deserialize)]
struct Header {
    report: Report,
    options: Options,
    marks: Marks,
    /// The [`Game::EDITION`] that it was played in. The earliest replays have none.
    #[serde(default)]
    edition: u32,
    #[serde(default)]
    entrants: Vec<Entrant>,
    seats: u8,
    imported: bool,
    tuning: Box<RawValue>,
    level: Box<RawValue>,
}

/// Why a replay can't be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file is something else.
    #[error("not a Norimono replay")]
    NotAReplay,
    /// It needs a later version of the program.
    #[error("made by a newer version of Norimono ({0})")]
    Newer(String),
    /// It is a replay of another game than the one asked for.
    #[error("a replay of another game, {0:?}")]
    OtherGame(String),
    /// It was cut short or changed.
    #[error("the replay is cut short or damaged ({0})")]
    Damaged(String),
    /// Its level or tuning holds a value of a kind that this version doesn't know.
    #[error("the replay is damaged, or made by a newer version of Norimono ({0})")]
    Unreadable(String),
    /// It is past a limit.
    #[error("the replay {0}")]
    TooLarge(&'static str),
    /// Its level or tuning is out of range.
    #[error("the replay's setup can't be played: {0}")]
    Setup(#[from] SetupError),
    /// Its changed level or tuning passes [`work_limit`](crate::work_limit).
    #[error("the replay asks for too much work {second} s in: its level or tuning is too costly")]
    TooMuchWork {
        /// Whole seconds played when it passed the limit.
        second: Ticks,
    },
    /// A checkpoint doesn't match.
    #[error("the replay goes astray {second} s in: its controls don't give its checkpoints")]
    Diverged {
        /// The first checkpoint that differs.
        second: Ticks,
    },
    /// The end doesn't match.
    #[error("the replay's controls don't give the outcome that it states")]
    WrongOutcome,
}
