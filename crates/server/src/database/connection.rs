//! Opening the database, bringing it up to date, and its transactions.

use std::fs;
use std::path::Path;
use std::time::Duration;

use norimono_boards::Reason;
use rusqlite::{Connection, OptionalExtension, Params, Row, Transaction, TransactionBehavior};

use crate::refused::{Answer, Refused};

/// The file in the data folder.
pub(super) const FILE: &str = "boards.sqlite";
/// `NORI`, which tells it from another program's database.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NORI");
/// A database of version N has had the first N. One that has been released never changes.
pub(super) const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
/// How long a writer waits for another, which may be the operator's command.
const PATIENCE: Duration = Duration::from_secs(10);
/// The most that one player stores.
const PLAYER_BYTES: i64 = 256 << 20;

/// One connection. Any number may be open, in any number of programs.
pub struct Database {
    pub(super) sql: Connection,
    /// Past this size, in bytes, nothing is added.
    most_bytes: u64,
}

impl Database {
    /// Opens the database in a folder, and makes both if they aren't there.
    pub fn create(folder: &Path, most_bytes: u64) -> Result<Self, Refused> {
        fs::create_dir_all(folder).map_err(|cause| Refused::new(Reason::Failed, cause))?;
        Self::migrated(Connection::open(folder.join(FILE))?, MIGRATIONS, most_bytes)
    }

    /// Opens one that a server has made.
    pub fn open(folder: &Path) -> Result<Self, Refused> {
        if !folder.join(FILE).is_file() {
            return Err(Refused::new(Reason::NotFound, format_args!("it has no {FILE}")));
        }
        Self::create(folder, u64::MAX)
    }

    pub(super) fn migrated(sql: Connection, migrations: &[&str], most_bytes: u64) -> Answer<Self> {
        sql.busy_timeout(PATIENCE)?;
        sql.set_prepared_statement_cache_capacity(64);
        let database = Self { sql, most_bytes };
        let version = database.version(migrations.len())?;
        // FULL syncs the log at each commit. Without `secure_delete`, what is deleted would stay in free pages.
        database.sql.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216;",
        )?;
        if version < migrations.len() {
            // Another program may have done it meanwhile.
            database.write(|| {
                for migration in &migrations[database.version(migrations.len())?..] {
                    database.sql.execute_batch(migration)?;
                }
                database.sql.pragma_update(None, "application_id", APPLICATION_ID)?;
                Ok(database.sql.pragma_update(None, "user_version", migrations.len() as i32)?)
            })?;
        }
        Ok(database)
    }

    fn version(&self, newest: usize) -> Answer<usize> {
        let (version, application): (u32, i32) =
            (self.value("PRAGMA user_version", [])?, self.value("PRAGMA application_id", [])?);
        let is_empty: bool = self.value("SELECT count(*) = 0 FROM sqlite_schema", [])?;
        let fault = match version as usize {
            _ if application != APPLICATION_ID && !is_empty => {
                "is another program's database".into()
            }
            version if version > newest => {
                format!("is from a newer Norimono (database version {version})")
            }
            version => return Ok(version),
        };
        Err(Refused::new(Reason::Failed, format_args!("{FILE} {fault}, and is left as it is")))
    }

    /// Looks at one moment of the database, whatever is written meanwhile.
    pub fn read<T>(&self, look: impl FnOnce() -> Result<T, Refused>) -> Result<T, Refused> {
        self.transaction(TransactionBehavior::Deferred, look)
    }

    /// Makes all of some changes, or none. Inside another such call, it is a part of that one.
    pub fn write<T>(&self, change: impl FnOnce() -> Result<T, Refused>) -> Result<T, Refused> {
        self.transaction(TransactionBehavior::Immediate, change)
    }

    fn transaction<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce() -> Answer<T>,
    ) -> Answer<T> {
        if !self.sql.is_autocommit() {
            return work();
        }
        let transaction = Transaction::new_unchecked(&self.sql, behavior)?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }

    /// Deletes, and then empties the log, which would hold the old pages for a while.
    pub(super) fn erase<T>(&self, delete: impl FnOnce() -> Answer<T>) -> Answer<T> {
        let value = self.write(delete)?;
        // A long reader, such as a backup, keeps the log in use. A later checkpoint then does it.
        self.sql.busy_timeout(Duration::from_millis(200))?;
        _ = self.sql.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        self.sql.busy_timeout(PATIENCE)?;
        Ok(value)
    }

    /// Refuses what has just been added, if the database or that player's share is now past its limit.
    pub(super) fn check_room(&self, player: i64) -> Answer<()> {
        let used: i64 = self.value(
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
            [],
        )?;
        let own: f64 = self.value(
            "SELECT (SELECT total(bytes) FROM entries WHERE player = ?1) + (SELECT total(bytes) FROM levels WHERE maker = ?1)",
            [player],
        )?;
        if used.cast_unsigned() > self.most_bytes {
            Err(Refused::new(Reason::Full, "the server has reached its limit on storage"))
        } else if own as i64 > PLAYER_BYTES {
            Err(Refused::new(
                Reason::Full,
                format_args!("a name may store {} MiB; delete some entries", PLAYER_BYTES >> 20),
            ))
        } else {
            Ok(())
        }
    }

    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Answer<usize> {
        Ok(self.sql.prepare_cached(sql)?.execute(values)?)
    }

    /// The first column of a query that always has a row.
    pub(super) fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl Params,
    ) -> Answer<T> {
        Ok(self.sql.prepare_cached(sql)?.query_one(values, |row| row.get(0))?)
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Answer<Option<T>> {
        Ok(self.sql.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Answer<Vec<T>> {
        Ok(self.sql.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    /// Whether the operator has removed this `entry`, `level` or `name`.
    pub(super) fn is_removed(&self, kind: &str, key: &str) -> Answer<bool> {
        self.value("SELECT EXISTS (SELECT * FROM removed WHERE (kind, key) = (?, ?))", [kind, key])
    }
}
