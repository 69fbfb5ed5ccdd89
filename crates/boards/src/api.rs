//! The JSON that a server and its clients exchange. `docs/api.md` has the addresses.

use serde::{Deserialize, Serialize};

use crate::{Board, Kind};

/// The header that goes with a run from a room: the key to the sender's place there.
pub const ROOM_KEY: &str = "norimono-room-key";

/// A name on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// It is never used again.
    pub id: i64,
    /// What they are called now.
    pub name: String,
}

/// The name that a player asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Naming {
    /// That name.
    pub name: String,
}

/// A run on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// It is never used again.
    pub id: i64,
    /// From 1, in the view that was asked for. Equal results share a rank.
    pub rank: u32,
    /// Its player's number.
    pub player: i64,
    /// Its player's name.
    pub name: String,
    /// In the board's measure.
    pub result: i64,
    /// Whether it is marked as played with an aid.
    pub aided: bool,
    /// Whether it was played live in one of this server's rooms.
    pub witnessed: bool,
    /// False if it is only its player's best without aids.
    pub best: bool,
    /// Its player's seat in its replay, from 0.
    pub seat: u8,
    /// When it was taken, in seconds since 1970.
    pub sent: i64,
}

/// An entry with its board. It is ranked among all, or else among those without aids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// The board.
    pub board: Board,
    /// The entry.
    pub entry: Entry,
}

/// The answer to a run that has been proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// Its board.
    pub board: Board,
    /// What its controls gave.
    pub result: i64,
    /// Whether it was kept: it beat its player's best, or their best without aids.
    pub improved: bool,
    /// That player's best now, which may be an earlier run.
    pub entry: Entry,
}

/// Which part of a board is asked for. With no place named, it is the top.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardQuery {
    /// Only runs without aids.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unaided: bool,
    /// Those after a page's `next`.
    pub after: Option<String>,
    /// Those before a page's `previous`.
    pub before: Option<String>,
    /// Those round this player's entry, with as many above it as below, or one more.
    pub around: Option<i64>,
    /// How many.
    pub limit: Option<u32>,
}

/// A part of a board, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardPage {
    /// The board.
    pub board: Board,
    /// How many entries this view of it has.
    pub total: u32,
    /// Those of this part.
    pub entries: Vec<Entry>,
    /// For `before`, if any are.
    pub previous: Option<String>,
    /// For `after`, if any are.
    pub next: Option<String>,
}

/// Which boards, levels or entries are asked for. Each list heeds the keys that apply to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListQuery {
    /// Only this game's.
    pub game: Option<String>,
    /// Only boards of this kind.
    pub kind: Option<Kind>,
    /// Only this player's levels.
    pub maker: Option<i64>,
    /// The order of levels.
    pub sort: Option<Sort>,
    /// How many to pass over.
    pub skip: Option<u32>,
    /// How many.
    pub limit: Option<u32>,
}

/// The gallery's orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// The latest first.
    #[default]
    New,
    /// The most played first.
    Popular,
}

/// A part of a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List<T> {
    /// Its items.
    pub items: Vec<T>,
    /// For `skip`, if there are more.
    pub next: Option<u32>,
}

/// A level in the gallery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// A hash of its content.
    pub key: String,
    /// Who published it.
    pub maker: Player,
    /// How often it has been started from the gallery.
    pub plays: u32,
    /// When it was published, in seconds since 1970.
    pub published: i64,
    /// Its board, which has its game and its title.
    pub board: Board,
}
