//! The gallery.

use chrono::Utc;
use norimono_boards::api::{Level, List, ListQuery, Player, Sort};
use norimono_boards::{Board, Published, Reason};
use rusqlite::{Row, params};

use super::{Database, rows};
use crate::refused::{Answer, Refused};

/// The most that one player publishes.
const LEVELS_EACH: u32 = 100;
/// A level with its board and its maker's name. A query goes on with `WHERE`.
const LEVELS: &str = "SELECT levels.*, about, entries, players.name FROM levels
    CROSS JOIN boards ON boards.id = board CROSS JOIN players ON players.id = maker";

/// A level that has been built and proved, and is ready for the gallery.
pub struct Exhibit {
    /// The board for the setup that it is shared for.
    pub board: Board,
    /// Its [`level_digest`](norimono_boards::level_digest).
    pub digest: [u8; 32],
    /// Its share code, with its title and its design and nothing else.
    pub code: String,
    /// Its map, as a PNG file.
    pub map: Vec<u8>,
}

impl Database {
    /// Publishes a level for a secret's owner. To publish one's own again only gives it its new title.
    pub fn publish(&self, secret: &str, exhibit: &Exhibit) -> Result<Level, Refused> {
        let Exhibit { board, digest, code, map } = exhibit;
        let key = board
            .level_key()
            .ok_or_else(|| Refused::new(Reason::NoBoard, "it is no player's level"))?;
        self.write(|| {
            let maker = self.owner(secret)?.id;
            if self.is_removed("level", key)? {
                return Err(Refused::new(Reason::Removed, "the operator has removed this level"));
            }
            let is_same = "SELECT EXISTS (SELECT * FROM levels WHERE key = ? AND maker = ? AND digest = ?)";
            if self.value(is_same, params![key, maker, digest])? {
                let title = "UPDATE boards SET about = json_set(about, '$.level_title', ?) WHERE id = (SELECT board FROM levels WHERE key = ?)";
                self.execute(title, [&board.level_title, key])?;
                self.execute("UPDATE level_files SET code = ? WHERE level = (SELECT id FROM levels WHERE key = ?)", [code, key])?;
            } else if let Some(Level { maker, board, .. }) = self.find_level(key)? {
                return Err(Refused::new(Reason::Copy, format_args!("“{}” has published this level already, as “{}”", maker.name, board.level_title)));
            } else if self.value::<u32>("SELECT count(*) FROM levels WHERE maker = ?", [maker])? >= LEVELS_EACH {
                return Err(Refused::new(Reason::Full, format_args!("a name may publish {LEVELS_EACH} levels; delete one")));
            } else {
                let level: i64 = self.value(
                    "INSERT INTO levels (key, board, maker, digest, published, bytes) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                    params![key, self.add_board(board)?, maker, digest, Utc::now().timestamp(), (code.len() + map.len()) as i64],
                )?;
                self.execute("INSERT INTO level_files VALUES (?, ?, ?)", params![level, code, map])?;
            }
            self.check_room(maker)?;
            self.level(key)
        })
    }

    fn find_level(&self, key: &str) -> Answer<Option<Level>> {
        self.first(&format!("{LEVELS} WHERE key = ?"), [key], level)
    }

    pub(crate) fn level(&self, key: &str) -> Answer<Level> {
        self.find_level(key)?.ok_or_else(|| Refused::not_found("level"))
    }

    pub(crate) fn levels(&self, query: &ListQuery) -> Answer<List<Level>> {
        let order = match query.sort.unwrap_or_default() {
            Sort::New => "levels.id DESC",
            Sort::Popular => "plays DESC, levels.id DESC",
        };
        let makers = if query.maker.is_some() { "maker = ?1" } else { "?1 IS NULL" };
        let sql = format!(
            "{LEVELS} WHERE {makers} AND coalesce(game = ?2, true) ORDER BY {order} LIMIT ?3 OFFSET ?4"
        );
        rows::list(query, |limit, offset| {
            self.all(&sql, params![query.maker, query.game, limit, offset], level)
        })
    }

    /// A level's share code.
    pub(crate) fn code(&self, key: &str) -> Answer<String> {
        self.level_file(key, "code")
    }

    /// Its map.
    pub(crate) fn map(&self, key: &str) -> Answer<Vec<u8>> {
        self.level_file(key, "map")
    }

    fn level_file<T: rusqlite::types::FromSql>(&self, key: &str, column: &str) -> Answer<T> {
        let sql = format!(
            "SELECT {column} FROM level_files WHERE level = (SELECT id FROM levels WHERE key = ?)"
        );
        self.first(&sql, [key], |row| row.get(0))?.ok_or_else(|| Refused::not_found("level"))
    }

    /// The level that a board is for, if it is published.
    pub(crate) fn published(&self, board: &str) -> Answer<Option<Published>> {
        self.first(
            &format!("{LEVELS} WHERE board = (SELECT id FROM boards WHERE name = ?)"),
            [board],
            |row| {
                Ok(Published { title: rows::board(row)?.level_title, digest: row.get("digest")? })
            },
        )
    }

    pub(crate) fn count_play(&self, key: &str) -> Answer<()> {
        self.execute("UPDATE levels SET plays = plays + 1 WHERE key = ?", [key]).map(drop)
    }

    /// Deletes a level that a secret owns. Its board goes too, as each replay there holds the level.
    pub(crate) fn unpublish(&self, secret: &str, key: &str) -> Answer<()> {
        self.erase(|| {
            let (player, level) = (self.owner(secret)?, self.level(key)?);
            if level.maker != player {
                return Err(Refused::new(Reason::NotYours, "that level is another player's"));
            }
            self.delete_level(&level)
        })
    }

    pub(super) fn delete_level(&self, level: &Level) -> Answer<()> {
        self.execute("DELETE FROM boards WHERE name = ?", [&level.board.name]).map(drop)
    }
}

fn level(row: &Row) -> rusqlite::Result<Level> {
    Ok(Level {
        key: row.get("key")?,
        maker: Player { id: row.get("maker")?, name: row.get("name")? },
        plays: row.get("plays")?,
        published: row.get("published")?,
        board: rows::board(row)?,
    })
}
