//! Taking proved runs onto boards, and off them.

use std::collections::HashMap;

use chrono::Utc;
use norimono_boards::api::{Placing, Receipt};
use norimono_boards::{Board, Fingerprint, Proof, Reason};
use rusqlite::params;

use super::Database;
use super::rows::{self, ENTRIES, Stored};
use crate::refused::{Answer, Refused};

impl Database {
    /// Enters a run for a secret's owner. It is kept if it beats their best, or their best without aids.
    /// To enter it again changes nothing, so a client that has heard no answer simply sends it again.
    pub fn enter(&self, secret: &str, proof: &Proof) -> Result<Receipt, Refused> {
        // A long run has many hashes, so they are sought before other writers are made to wait.
        self.read(|| self.refuse_copy(self.owner(secret)?.id, &proof.fingerprint))?;
        self.write(|| {
            let (player, board) = (self.owner(secret)?.id, self.board_for(&proof.board)?);
            let sort_key = proof.board.measure.rank(proof.result);
            let own = self.own_entries(player, board)?;
            // An aided run has every other to beat, and an unaided one only its own kind.
            let mut rivals = own.iter().filter(|old| proof.aided || !old.entry.aided);
            let improved = rivals.all(|old| sort_key < old.sort_key);
            if improved {
                self.keep(player, board, proof)?;
                self.check_room(player)?;
            }
            let best = self.own_entries(player, board)?.into_iter().find(|it| it.entry.best);
            let Placing { board, entry } =
                self.placing(best.expect("a player on a board has a best"))?;
            Ok(Receipt { board, result: proof.result, improved, entry })
        })
    }

    fn refuse_copy(&self, player: i64, fingerprint: &Fingerprint) -> Answer<()> {
        let mut weights = HashMap::<(i64, i64), u32>::new();
        for hash in fingerprint.sought() {
            let holders = "SELECT entry, player, weight FROM fingerprints WHERE hash = ?";
            for (run, weight) in self.all(holders, [hash], |row| {
                Ok(((row.get(0)?, row.get(1)?), row.get::<_, u32>(2)?))
            })? {
                *weights.entry(run).or_default() += weight;
            }
        }
        for ((entry, sender), _) in
            weights.into_iter().filter(|&(_, weight)| weight >= Fingerprint::COPY)
        {
            if sender != player {
                let name = self.player(sender)?.name;
                return Err(Refused::new(
                    Reason::Copy,
                    format_args!("these controls have been sent already, by “{name}”"),
                ));
            } else if self.is_removed("entry", &entry.to_string())? {
                return Err(Refused::new(Reason::Removed, "the operator has removed this run"));
            }
        }
        Ok(())
    }

    /// A board's row, which is made by its first entry. A level's is made when that is published.
    fn board_for(&self, board: &Board) -> Answer<i64> {
        match self.first("SELECT id FROM boards WHERE name = ?", [&board.name], |row| row.get(0))? {
            Some(id) => Ok(id),
            None if board.level_key().is_some() => {
                Err(Refused::new(Reason::NoBoard, "its level has been deleted"))
            }
            None => self.add_board(board),
        }
    }

    pub(super) fn add_board(&self, board: &Board) -> Answer<i64> {
        let about = serde_json::to_string(board).expect("a board is plain data");
        let values = params![board.name, board.setup.game, rows::kind_name(board.kind()), about];
        self.value(
            "INSERT INTO boards (name, game, kind, about) VALUES (?, ?, ?, ?) RETURNING id",
            values,
        )
    }

    fn keep(&self, player: i64, board: i64, proof: &Proof) -> Answer<()> {
        let sort_key = proof.board.measure.rank(proof.result);
        // An aided entry that is no better than an unaided one is in neither view.
        self.execute(
            "DELETE FROM entries WHERE player = ? AND board = ? AND (aided = ? OR (aided AND sort_key >= ?))",
            params![player, board, proof.aided, sort_key],
        )?;
        let entry: i64 = self.value(
            "INSERT INTO entries (board, player, result, sort_key, best, aided, witnessed, seat, sent, bytes)
             VALUES (?, ?, ?, ?, false, ?, ?, ?, ?, ?) RETURNING id",
            params![board, player, proof.result, sort_key, proof.aided, proof.witnessed, proof.seat, Utc::now().timestamp(), proof.replay.len() as i64],
        )?;
        self.execute("INSERT INTO replays VALUES (?, ?)", params![entry, proof.replay])?;
        for (hash, weight) in proof.fingerprint.kept() {
            self.execute(
                "INSERT OR IGNORE INTO fingerprints VALUES (?, ?, ?, ?)",
                params![hash, entry, player, weight],
            )?;
        }
        self.choose_best(player, board)
    }

    /// Of a player's two entries, the aided one is the better, or it would not have been kept.
    fn choose_best(&self, player: i64, board: i64) -> Answer<()> {
        self.execute(
            "UPDATE entries SET best = aided = (SELECT max(aided) FROM entries WHERE player = ?1 AND board = ?2)
             WHERE player = ?1 AND board = ?2",
            [player, board],
        )
        .map(drop)
    }

    fn own_entries(&self, player: i64, board: i64) -> Answer<Vec<Stored>> {
        self.all(&format!("{ENTRIES} WHERE player = ? AND board = ?"), [player, board], rows::entry)
    }

    pub(super) fn stored(&self, id: i64) -> Answer<Stored> {
        let found = self.first(&format!("{ENTRIES} WHERE entries.id = ?"), [id], rows::entry)?;
        found.ok_or_else(|| {
            Refused::new(
                Reason::NotFound,
                "there is no such entry; its player may have bettered or deleted it",
            )
        })
    }

    pub(crate) fn entry(&self, id: i64) -> Answer<Placing> {
        self.placing(self.stored(id)?)
    }

    pub(crate) fn replay(&self, id: i64) -> Answer<Vec<u8>> {
        self.value("SELECT file FROM replays WHERE entry = ?", [self.stored(id)?.entry.id])
    }

    /// Deletes an entry that a secret owns.
    pub(crate) fn withdraw(&self, secret: &str, id: i64) -> Answer<()> {
        self.erase(|| {
            let (player, stored) = (self.owner(secret)?, self.stored(id)?);
            if stored.entry.player != player.id {
                return Err(Refused::new(Reason::NotYours, "that entry is another player's"));
            }
            self.delete_entry(&stored)
        })
    }

    pub(super) fn delete_entry(&self, stored: &Stored) -> Answer<()> {
        self.execute("DELETE FROM entries WHERE id = ?", [stored.entry.id])?;
        self.choose_best(stored.entry.player, stored.board)
    }
}
