//! Ranks and pages, in a time that doesn't grow with a board.
//!
//! A rank is one more than the count of better entries, and to count a million takes too long. So triggers
//! tally the entries by their sort key, by that key over 256, and over 65,536: a radix tree in a table. The
//! better entries are then the coarse buckets before the key's own, and within each of its own the finer
//! ones before it. That is a few hundred rows. A page is found by its key, never by an offset.

use norimono_boards::api::{BoardPage, BoardQuery, Entry, List, ListQuery, Placing};
use norimono_boards::{Board, Reason};
use rusqlite::params;

use super::Database;
use super::rows::{self, ENTRIES, Stored};
use crate::refused::{Answer, Refused};

/// A place in a board's order: a sort key, and among equal ones an entry's id.
type Cursor = (i64, i64);

/// The entries of one board that are ranked together.
#[derive(Clone, Copy)]
struct View {
    board: i64,
    is_unaided: bool,
}

impl View {
    /// It is word for word that of the view's index.
    fn condition(self) -> &'static str {
        if self.is_unaided { "NOT aided" } else { "best" }
    }
}

impl Database {
    /// A part of a board.
    pub fn page(&self, name: &str, query: &BoardQuery) -> Result<BoardPage, Refused> {
        let found = self.first("SELECT * FROM boards WHERE name = ?", [name], |row| {
            Ok((row.get("id")?, rows::board(row)?))
        })?;
        let (id, board) = found.ok_or_else(|| {
            Refused::new(Reason::NotFound, "there is no such board, or nobody is on it yet")
        })?;
        let (view, length) =
            (View { board: id, is_unaided: query.unaided }, rows::length(query.limit));

        let own = format!("{ENTRIES} WHERE player = ? AND board = ? AND {}", view.condition());
        let own = self.first(&own, params![query.around, id], rows::entry)?;
        let (anchor, above) = match (&query.after, &query.before, own) {
            (Some(after), ..) => (parse(after).map(|(key, id)| (key, id.saturating_add(1)))?, 0),
            (_, Some(before), _) => (parse(before)?, length),
            (.., Some(own)) => (cursor(&own), length / 2),
            _ => ((i64::MIN, 0), 0),
        };
        let mut found = self.before(view, anchor, above)?;
        found.extend(self.from(view, anchor, length - found.len() as u32)?);
        if let (Some(first), None) = (found.first(), &query.after) {
            // At the foot of a board, the page is filled from above.
            found.splice(..0, self.before(view, cursor(first), length - found.len() as u32)?);
        }

        let (first, last) = (found.first().map_or(anchor, cursor), found.last().map(cursor));
        let previous = (!self.before(view, first, 1)?.is_empty()).then_some(first);
        let after = last.map(|(key, id)| self.from(view, (key, id + 1), 1)).transpose()?;
        let next = last.filter(|_| after.is_some_and(|after| !after.is_empty()));
        let [previous, next] = [previous, next].map(|it| it.map(|(key, id)| format!("{key}_{id}")));
        Ok(BoardPage {
            board,
            total: self.better(view, i64::MAX)?,
            entries: self.ranked(view, found)?,
            previous,
            next,
        })
    }

    /// Some entries from a place on. SQLite would walk through a tie to find `(sort_key, id) >= (?, ?)`
    /// in it, so the rest of the tie and what follows it are sought apart.
    fn from(&self, view: View, place: Cursor, count: u32) -> Answer<Vec<Stored>> {
        self.walk(view, place, count, ["entries.id >= ?3", "sort_key > ?2", "sort_key, entries.id"])
    }

    /// The same before a place, still best first.
    fn before(&self, view: View, place: Cursor, count: u32) -> Answer<Vec<Stored>> {
        let mut found = self.walk(
            view,
            place,
            count,
            ["entries.id < ?3", "sort_key < ?2", "sort_key DESC, entries.id DESC"],
        )?;
        found.reverse();
        Ok(found)
    }

    fn walk(
        &self,
        view: View,
        (key, id): Cursor,
        count: u32,
        [in_tie, past_tie, order]: [&str; 3],
    ) -> Answer<Vec<Stored>> {
        let mut found = Vec::new();
        for part in [&format!("sort_key = ?2 AND {in_tie}"), past_tie] {
            let sql = format!(
                "{ENTRIES} WHERE board = ?1 AND {} AND {part} ORDER BY {order} LIMIT ?4",
                view.condition()
            );
            found.extend(self.all(
                &sql,
                params![view.board, key, id, count - found.len() as u32],
                rows::entry,
            )?);
        }
        Ok(found)
    }

    /// How many entries have a lower sort key.
    fn better(&self, view: View, sort_key: i64) -> Answer<u32> {
        let column = if view.is_unaided { "unaided" } else { "best" };
        let sum = |buckets| {
            format!(
                "(SELECT coalesce(sum({column}), 0) FROM tallies WHERE board = ?1 AND {buckets})"
            )
        };
        let sums = [
            "shift = 16 AND bucket < ?2 >> 16",
            "shift = 8 AND bucket >= ?2 >> 16 << 8 AND bucket < ?2 >> 8",
            "shift = 0 AND bucket >= ?2 >> 8 << 8 AND bucket < ?2",
        ];
        self.value(&format!("SELECT {}", sums.map(sum).join(" + ")), [view.board, sort_key])
    }

    /// Ranks entries that follow each other. The first may be in the middle of a tie, so two are looked up,
    /// and the rest are counted on from there.
    fn ranked(&self, view: View, found: Vec<Stored>) -> Answer<Vec<Entry>> {
        let (mut entries, mut next_rank) = (Vec::new(), 0);
        for (tie, index) in found.chunk_by(|one, other| one.sort_key == other.sort_key).zip(0..) {
            let rank = if index < 2 { 1 + self.better(view, tie[0].sort_key)? } else { next_rank };
            entries.extend(tie.iter().map(|stored| Entry { rank, ..stored.entry.clone() }));
            next_rank = rank + tie.len() as u32;
        }
        Ok(entries)
    }

    pub(super) fn placing(&self, Stored { entry, board, sort_key }: Stored) -> Answer<Placing> {
        let rank = 1 + self.better(View { board, is_unaided: !entry.best }, sort_key)?;
        Ok(Placing { board: self.board(board)?, entry: Entry { rank, ..entry } })
    }

    fn board(&self, id: i64) -> Answer<Board> {
        self.first("SELECT * FROM boards WHERE id = ?", [id], rows::board)?
            .ok_or_else(|| Refused::not_found("board"))
    }

    /// The boards that anyone is on, each with its leader: the fullest first, or among dailies the latest.
    pub(crate) fn boards(&self, query: &ListQuery) -> Answer<List<Placing>> {
        rows::list(query, |limit, offset| {
            let (kinds, order) = if query.kind.is_some() {
                ("kind = ?1", "listed_by")
            } else {
                ("?1 IS NULL", "entries")
            };
            let sql = format!(
                "SELECT id FROM boards WHERE {kinds} AND entries > 0 AND coalesce(game = ?2, true)
                 ORDER BY {order} DESC, id DESC LIMIT ?3 OFFSET ?4"
            );
            let ids = self.all(
                &sql,
                params![query.kind.map(rows::kind_name), query.game, limit, offset],
                |row| row.get(0),
            )?;
            let leader = |board| self.from(View { board, is_unaided: false }, (i64::MIN, 0), 1);
            let leaders = ids.into_iter().map(leader).collect::<Answer<Vec<_>>>()?;
            leaders.into_iter().flatten().map(|stored| self.placing(stored)).collect()
        })
    }

    /// A player's entries, the latest first.
    pub(crate) fn entries_of(&self, player: i64, query: &ListQuery) -> Answer<List<Placing>> {
        self.player(player)?;
        rows::list(query, |limit, offset| {
            let sql =
                format!("{ENTRIES} WHERE player = ? ORDER BY entries.id DESC LIMIT ? OFFSET ?");
            self.all(&sql, params![player, limit, offset], rows::entry)?
                .into_iter()
                .map(|it| self.placing(it))
                .collect()
        })
    }
}

fn cursor(stored: &Stored) -> Cursor {
    (stored.sort_key, stored.entry.id)
}

fn parse(cursor: &str) -> Answer<Cursor> {
    let numbers =
        cursor.split_once('_').and_then(|(key, id)| key.parse().ok().zip(id.parse().ok()));
    numbers.ok_or_else(|| {
        Refused::new(Reason::BadRequest, "`after` and `before` take a page's `next` and `previous`")
    })
}
