//! From rows to the API's types, and the lists that are made of them.

use norimono_boards::api::{Entry, List, ListQuery, Player};
use norimono_boards::limits::{LONGEST_PAGE, PAGE};
use norimono_boards::{Board, Kind};
use rusqlite::types::Type;
use rusqlite::{Error, Row};

/// An entry with its player's name. A query goes on with `WHERE`.
pub(super) const ENTRIES: &str =
    "SELECT entries.*, name FROM entries CROSS JOIN players ON players.id = player";

/// An entry that has yet to be ranked.
pub(super) struct Stored {
    pub entry: Entry,
    pub board: i64,
    pub sort_key: i64,
}

pub(super) fn entry(row: &Row) -> rusqlite::Result<Stored> {
    let entry = Entry {
        id: row.get("id")?,
        rank: 0,
        player: row.get("player")?,
        name: row.get("name")?,
        result: row.get("result")?,
        aided: row.get("aided")?,
        witnessed: row.get("witnessed")?,
        best: row.get("best")?,
        seat: row.get("seat")?,
        sent: row.get("sent")?,
    };
    Ok(Stored { entry, board: row.get("board")?, sort_key: row.get("sort_key")? })
}

pub(super) fn board(row: &Row) -> rusqlite::Result<Board> {
    let about = serde_json::from_str(&row.get::<_, String>("about")?);
    let about =
        about.map_err(|cause| Error::FromSqlConversionFailure(0, Type::Text, cause.into()))?;
    Ok(Board { entries: row.get("entries")?, ..about })
}

pub(super) fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player { id: row.get("id")?, name: row.get("name")? })
}

pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Daily => "daily",
        Kind::Event => "event",
        Kind::Setup => "setup",
        Kind::Level => "level",
    }
}

/// The length of a page for which `limit` was asked.
pub(super) fn length(limit: Option<u32>) -> u32 {
    limit.unwrap_or(PAGE).clamp(1, LONGEST_PAGE)
}

/// A part of a list. `fetch` is given a `LIMIT` and an `OFFSET`.
pub(super) fn list<T, E>(
    query: &ListQuery,
    fetch: impl FnOnce(u32, u32) -> Result<Vec<T>, E>,
) -> Result<List<T>, E> {
    let (length, skip) = (length(query.limit), query.skip.unwrap_or(0));
    // One more tells whether there is another page.
    let mut items = fetch(length + 1, skip)?;
    let next = (items.len() > length as usize).then(|| skip + length);
    items.truncate(length as usize);
    Ok(List { items, next })
}
