//! The player's names on servers. Each is a file with the secret that owns the name there, and nowhere else.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use norimono_sim::Checksum;
use serde::{Deserialize, Serialize};

use crate::{NAMES_FOLDER, Storage};

/// The format version that is written, and the newest that is read.
const VERSION: u32 = 1;
/// Room for a note on each of 100,000 runs.
const MAX_BYTES: u64 = 16 << 20;

/// A name on one server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    version: u32,
    /// The server's address. The secret is sent to no other.
    pub server: String,
    /// In hexadecimal.
    pub secret: String,
    /// The name that it owns, or was last refused.
    pub name: String,
    /// The player's number there, once the server has given them the name.
    pub player: Option<i64>,
    /// When the player agreed, at this machine, to play under it. The latest is the one in use.
    pub chosen_ms: Option<u64>,
    /// Whether their bests are held back for now.
    pub is_paused: bool,
    /// The [states](crate::Record::state) of the runs that the server has taken.
    pub sent: BTreeSet<String>,
    /// Those that it never will, each with why.
    pub refused: BTreeMap<String, serde_json::Value>,
}

impl Membership {
    /// One that the server has yet to hear of.
    pub fn new(server: &str, secret: [u8; 32]) -> Self {
        let (name, player, chosen_ms, is_paused, sent, refused) = Default::default();
        let secret = secret.map(|byte| format!("{byte:02x}")).concat();
        Self {
            version: VERSION,
            server: server.into(),
            secret,
            name,
            player,
            chosen_ms,
            is_paused,
            sent,
            refused,
        }
    }

    /// Its file's name in the store.
    pub(crate) fn file(&self) -> String {
        format!(
            "{NAMES_FOLDER}/{}.json",
            Checksum::hex(format!("{} {}", self.server, self.secret).as_bytes())
        )
    }

    pub(crate) fn parse(bytes: &[u8]) -> io::Result<Self> {
        let value: serde_json::Value = serde_json::from_slice(bytes)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(io::Error::other("it is from a newer Norimono"));
        }
        Ok(serde_json::from_value(value)?)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("it is plain data")
    }
}

impl Storage {
    /// Every name that the player holds. A file that can't be read is told of, and left as it is.
    pub fn memberships(&self) -> Vec<Membership> {
        let tell = |name: &str, cause: io::Error| self.tell(self.unreadable(name, &cause));
        let read = |name: &str| Membership::parse(&self.store().read(name, MAX_BYTES)?);
        let files = self
            .store()
            .list(NAMES_FOLDER)
            .map_err(|cause| tell(NAMES_FOLDER, cause))
            .unwrap_or_default();
        files
            .iter()
            .filter_map(|file| read(&file.name).map_err(|cause| tell(&file.name, cause)).ok())
            .collect()
    }

    /// Saves one, and says whether it is now stored.
    pub async fn keep_membership(&self, membership: &Membership) -> bool {
        self.write(&membership.file(), &membership.to_bytes()).await
    }

    /// Deletes one whose secret owns nothing any more.
    pub async fn drop_membership(&self, membership: &Membership) {
        if let Err(cause) = self.store().remove(&membership.file()).await {
            let place = self.store().describe(&membership.file());
            self.tell(crate::Notice::NotRemoved { place, cause: cause.to_string() });
        }
    }
}
