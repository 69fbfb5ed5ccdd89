//! Names, and the secrets that own them.

use norimono_boards::Reason;
use norimono_boards::api::Player;
use norimono_boards::limits::SECRET_DIGITS;
use norimono_net::Name;
use norimono_net::limits::NAME;
use rusqlite::params;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{Database, rows};
use crate::refused::{Answer, Refused};

impl Database {
    /// Gives a secret a name, or another one.
    pub fn name(&self, secret: &str, typed: &str) -> Result<Player, Refused> {
        let (hash, name) = (hash(secret)?, checked(typed)?);
        let skeleton = skeleton(&name);
        self.write(|| {
            let taken =
                "SELECT EXISTS (SELECT * FROM players WHERE skeleton = ? AND secret_hash != ?)";
            if self.value(taken, params![skeleton, hash])? || self.is_removed("name", &skeleton)? {
                return Err(Refused::new(
                    Reason::NameTaken,
                    format_args!("the name “{name}”, or one that looks like it, is taken"),
                ));
            }
            let values = params![&*name, skeleton, hash];
            if self.execute(
                "UPDATE players SET name = ?, skeleton = ? WHERE secret_hash = ?",
                values,
            )? == 0
            {
                self.execute(
                    "INSERT INTO players (name, skeleton, secret_hash) VALUES (?, ?, ?)",
                    values,
                )?;
                self.check_room(self.sql.last_insert_rowid())?;
            }
            self.owner(secret)
        })
    }

    /// Whose a secret is.
    pub(crate) fn owner(&self, secret: &str) -> Answer<Player> {
        let player = self.first(
            "SELECT * FROM players WHERE secret_hash = ?",
            [hash(secret)?],
            rows::player,
        )?;
        player.ok_or_else(|| Refused::new(Reason::UnknownSecret, "this secret owns no name here"))
    }

    pub(crate) fn player(&self, id: i64) -> Answer<Player> {
        self.first("SELECT * FROM players WHERE id = ?", [id], rows::player)?
            .ok_or_else(|| Refused::not_found("player"))
    }

    /// The player who has a name, however it is typed.
    pub(crate) fn player_called(&self, name: &str) -> Answer<Player> {
        let player =
            self.first("SELECT * FROM players WHERE skeleton = ?", [skeleton(name)], rows::player)?;
        player.ok_or_else(|| Refused::not_found("player"))
    }

    /// Deletes a secret's name with all that was sent under it.
    pub(crate) fn forget(&self, secret: &str) -> Answer<()> {
        self.erase(|| self.delete_player(self.owner(secret)?.id))
    }

    pub(super) fn delete_player(&self, id: i64) -> Answer<()> {
        self.execute(
            "DELETE FROM boards WHERE id IN (SELECT board FROM levels WHERE maker = ?)",
            [id],
        )?;
        self.execute("DELETE FROM players WHERE id = ?", [id]).map(drop)
    }
}

/// A secret is 256 random bits, so a quick hash with no salt is enough.
fn hash(secret: &str) -> Answer<[u8; 32]> {
    if secret.len() != SECRET_DIGITS || !secret.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(Refused::new(
            Reason::UnknownSecret,
            format_args!("a secret is {SECRET_DIGITS} hexadecimal digits"),
        ));
    }
    Ok(Sha256::digest(secret.to_ascii_lowercase()).into())
}

/// A name is kept as it was typed, but for its spaces, or else refused.
fn checked(typed: &str) -> Answer<Name> {
    let typed = String::from_iter(Vec::from_iter(typed.split_whitespace()).join(" ").nfc());
    let name = Name::new(&typed);
    if *name != typed || skeleton(&name).is_empty() {
        return Err(Refused::new(
            Reason::BadName,
            format_args!(
                "a name has up to {NAME} printable characters, with a letter or a digit among them"
            ),
        ));
    }
    Ok(name)
}

/// What is left of a name without its case, accents, spaces and punctuation, and with letters that
/// look alike made one (Unicode's UTS #39). So nobody can pass for another by a Cyrillic `а`.
pub(super) fn skeleton(name: &str) -> String {
    // A small L passes for a capital I, which case then makes an i.
    let fold = |text: &str| String::from_iter(unicode_security::skeleton(text)).to_lowercase();
    let plain = String::from_iter(
        name.nfkc().filter(|it| it.is_alphanumeric() && !BLANK_LETTERS.contains(it)),
    );
    let is_kept = |it: &char| it.is_alphanumeric() || VOICING.contains(it);
    fold(&fold(&plain)).replace('i', "l").chars().filter(is_kept).collect()
}

/// Hangul's fillers, which count as letters and show as nothing.
const BLANK_LETTERS: [char; 2] = ['\u{115f}', '\u{1160}'];
/// Kana's two marks, which make other sounds and so other names.
const VOICING: [char; 2] = ['\u{3099}', '\u{30a}'];

#[test]
fn names_that_look_alike_have_one_skeleton_and_others_have_their_own() {
    let alike = [
        "Ann Hill",
        "ann hill",
        "ANN-HILL",
        "Аnn Hill",
        "Ann HiII",
        "Ａｎｎ\u{200b}Hill!",
        "Ánn\u{3164}Hill",
    ];
    assert!(
        alike.iter().all(|name| skeleton(name) == skeleton(alike[0])),
        "{:?}",
        alike.map(skeleton)
    );
    let others = ["Ann", "Anna", "Ann 2", "はな", "ばな", "ぱな", "山田"].map(skeleton);
    assert_eq!(std::collections::BTreeSet::from(others).len(), 7);
}
