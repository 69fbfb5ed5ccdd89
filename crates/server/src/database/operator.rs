//! What a server's operator can do, while it runs or not. What they remove can't be sent again.

use std::fs::File;
use std::path::Path;

use norimono_boards::Reason;
use norimono_boards::api::{Level, Placing, Player};

use super::Database;
use super::players::skeleton;
use crate::refused::{Answer, Refused};

impl Database {
    /// Removes an entry, and gives what it was.
    pub fn remove_entry(&self, id: i64) -> Result<Placing, Refused> {
        self.erase(|| {
            let placing = self.entry(id)?;
            self.delete_entry(&self.stored(id)?)?;
            self.bar("entry", &id.to_string()).map(|()| placing)
        })
    }

    /// Removes a level with its board.
    pub fn remove_level(&self, key: &str) -> Result<Level, Refused> {
        self.erase(|| {
            let level = self.level(key)?;
            self.delete_level(&level)?;
            self.bar("level", key).map(|()| level)
        })
    }

    /// Removes a name with its entries and levels.
    pub fn remove_name(&self, name: &str) -> Result<Player, Refused> {
        self.erase(|| {
            let player = self.player_called(name)?;
            self.delete_player(player.id)?;
            self.bar("name", &skeleton(name)).map(|()| player)
        })
    }

    fn bar(&self, kind: &str, key: &str) -> Answer<()> {
        self.execute("INSERT OR IGNORE INTO removed VALUES (?, ?)", [kind, key]).map(drop)
    }

    /// Copies one moment of the database to a new file, which appears whole or not at all.
    pub fn back_up(&self, file: &Path) -> Result<(), Refused> {
        let failed = |cause: std::io::Error| Refused::new(Reason::Failed, cause.kind());
        if file.exists() {
            return Err(Refused::new(
                Reason::Failed,
                "it is there already, and a backup replaces nothing",
            ));
        }
        let folder = std::path::absolute(file).map_err(failed)?.with_file_name("");
        let unfinished = tempfile::Builder::new()
            .prefix(".unfinished-")
            .tempfile_in(folder)
            .map_err(failed)?
            .into_temp_path();
        self.sql.execute("VACUUM INTO ?", [unfinished.to_string_lossy()])?;
        File::options()
            .write(true)
            .open(&unfinished)
            .and_then(|it| it.sync_all())
            .map_err(failed)?;
        unfinished.persist_noclobber(file).map_err(|cause| failed(cause.error))
    }

    /// SQLite's own check of the file and its keys, and ours of the tallies. Gives what is wrong.
    pub fn faults(&self) -> Result<Vec<String>, Refused> {
        self.read(|| {
            let counted = "SELECT board, column1, sort_key >> column1 AS bucket, sum(best), sum(NOT aided)
                FROM entries, (VALUES (0), (8), (16)) GROUP BY board, column1, bucket";
            let sql = format!(
                "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'
                 UNION ALL SELECT 'a row of ' || \"table\" || ' has lost its ' || parent FROM pragma_foreign_key_check
                 UNION ALL SELECT 'entry ' || id || ' has no replay' FROM entries WHERE id NOT IN (SELECT entry FROM replays)
                 UNION ALL SELECT name || ' is miscounted' FROM boards
                     WHERE entries != (SELECT count(*) FROM entries WHERE board = boards.id AND best)
                     OR id IN (SELECT board FROM (SELECT * FROM tallies EXCEPT {counted}))
                     OR id IN (SELECT board FROM ({counted} EXCEPT SELECT * FROM tallies))"
            );
            self.all(&sql, [], |row| row.get(0))
        })
    }
}
