//! Why a server says no: a reason for programs, and a sentence for people.

use std::fmt::Display;

use norimono_sim::{ReplayError, printable};
use serde::{Deserialize, Serialize};

/// The characters of a sentence that are kept, as it may quote a stranger's file.
const LONGEST: usize = 300;

/// The body of every answer that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{error}")]
pub struct Refusal {
    /// Its kind.
    pub reason: Reason,
    /// Its cause, in English.
    pub error: String,
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The file is no replay or no level, or is cut short.
    Damaged,
    /// The run was played in another edition of its game.
    OtherVersion,
    /// Its level or its tuning is not what its options call for.
    Changed,
    /// Its opponents' controls are not the bots', or its controls don't give what it states.
    Forged,
    /// It is marked as practice.
    Practice,
    /// It is marked as a bot's.
    Bot,
    /// It earned no figure.
    NoResult,
    /// No board is for its setup.
    NoBoard,
    /// It is of an online game that this server didn't see this player play.
    NotWitnessed,
    /// Another player has sent it, or published it, already.
    Copy,
    /// The operator has removed it.
    Removed,
    /// It is of a daily challenge whose day has not come.
    TooEarly,
    /// It is past the limit on size or on ticks.
    TooLarge,
    /// The request makes no sense.
    BadRequest,
    /// The name can't be one.
    BadName,
    /// The name is another player's, or looks too like one that is.
    NameTaken,
    /// The secret owns no name here.
    UnknownSecret,
    /// The entry or the level is another player's.
    NotYours,
    /// There is no such board, entry, player or level.
    NotFound,
    /// This server keeps no boards.
    NoBoards,
    /// The address has asked too much, and must wait.
    TooOften,
    /// The queue is full.
    Busy,
    /// There is no room to store it.
    Full,
    /// The server has failed, or can't be reached. A later version's reasons are read as this.
    #[serde(other)]
    Failed,
}

impl Reason {
    /// A refusal of this kind.
    pub fn because(self, cause: impl Display) -> Refusal {
        Refusal { reason: self, error: printable(cause).chars().take(LONGEST).collect() }
    }

    /// Its HTTP status.
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest => 400,
            Self::UnknownSecret => 401,
            Self::NotYours => 403,
            Self::NotFound | Self::NoBoards => 404,
            Self::NameTaken | Self::Copy => 409,
            Self::TooLarge => 413,
            Self::TooOften => 429,
            Self::Failed => 500,
            Self::Busy => 503,
            Self::Full => 507,
            _ => 422,
        }
    }

    /// Whether the same request may be granted later.
    pub fn is_temporary(self) -> bool {
        use Reason::*;
        matches!(self, TooOften | Busy | Full | Failed | NoBoards)
    }
}

impl From<ReplayError> for Refusal {
    fn from(cause: ReplayError) -> Self {
        let reason = match cause {
            ReplayError::Newer(_) => Reason::OtherVersion,
            ReplayError::OtherGame(_) => Reason::NoBoard,
            ReplayError::TooLarge(_) => Reason::TooLarge,
            ReplayError::Setup(_) => Reason::Changed,
            _ => Reason::Damaged,
        };
        reason.because(cause)
    }
}
