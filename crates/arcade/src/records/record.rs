//! What is known of a stored run without reading its replay, and which runs are compared.

use std::collections::BTreeMap;

use norimono_sim::{Game, Marks, Measure, Replay, Report, Setup, Skill};
use serde::{Deserialize, Serialize};

use super::{Initials, label};
use crate::printable::printable;

/// Characters of a level's title that are kept.
const TITLE_LENGTH: usize = 60;

/// All that must be the same for two runs to be compared. Each table has its own top ten.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) game: String,
    pub(crate) mode: String,
    /// A built-in level's name, or `#` and a hash of an imported one.
    pub(crate) level: String,
    /// Laps, cars, class and the like.
    pub(crate) extras: BTreeMap<String, String>,
    /// `None` in a mode where it changes nothing.
    pub(crate) difficulty: Option<Skill>,
    pub(crate) players: u8,
    /// The rules' numbers weren't this version's own. Such runs never displace standard ones.
    pub(crate) changed_tuning: bool,
}

/// The name that an imported level's records are kept under.
pub(crate) fn content_key(level: &impl Serialize) -> String {
    format!("#{}", label::hash(&serde_json::to_vec(level).expect("a level is plain data")))
}

impl Table {
    /// The table for runs of a setup. It looks at the whole level, so don't ask every frame.
    pub(crate) fn of<G: Game>(setup: &Setup<G>) -> Self {
        let options = &setup.options;
        Self {
            game: G::NAME.into(),
            mode: options.mode.clone(),
            level: if setup.imported { content_key(&setup.level) } else { options.level.clone() },
            extras: options.extras.clone(),
            difficulty: setup.mode().has_difficulty.then_some(options.difficulty),
            players: options.players,
            changed_tuning: !setup.is_standard(),
        }
    }

    /// Whether its level came from a player's file.
    pub(crate) fn is_imported(&self) -> bool {
        self.level.starts_with('#')
    }

    /// Whether single laps compare between two tables: the same car on the same road.
    pub(super) fn shares_laps_with(&self, other: &Self) -> bool {
        (&self.game, &self.mode, &self.level) == (&other.game, &other.mode, &other.level)
            && self.changed_tuning == other.changed_tuning
            && self.extras.get("class") == other.extras.get("class")
    }
}

/// Names a stored run. It is the name of its file, and never comes from inside one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RunId(pub(super) String);

/// A run in the records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(skip)]
    pub(crate) id: RunId,
    pub(crate) table: Table,
    /// The level's name as the player saw it.
    pub(crate) level_title: String,
    pub(crate) measure: Measure,
    pub(crate) report: Report,
    pub(crate) marks: Marks,
    /// The medal that its cabinet gave it at the time, from 1 for bronze to 4 for platinum.
    pub(crate) medal: Option<u8>,
    pub(crate) initials: Initials,
    /// When it ended, in milliseconds since 1970.
    pub(crate) ended_ms: u64,
    /// Greater for a later run, even if the clock was put back between them.
    pub(super) order: u64,
}

impl Record {
    /// The record of a run, for [`Records::add`](super::Records::add). `table` is its setup's.
    pub(crate) fn of<G: Game>(replay: &Replay<G>, table: Table, initials: Initials) -> Self {
        let setup = replay.setup();
        let ended_ms = crate::platform::now_ms();
        Self {
            id: RunId::default(),
            table,
            level_title: printable(&setup.options.level).chars().take(TITLE_LENGTH).collect(),
            measure: setup.mode().measure,
            report: replay.report().clone(),
            marks: replay.marks(),
            medal: None,
            initials,
            ended_ms,
            order: ended_ms,
        }
    }

    /// Whether a person played it from the start.
    pub(crate) fn is_ranked(&self) -> bool {
        !self.marks.practice && !self.marks.bot
    }

    pub(crate) fn best_lap_ms(&self) -> Option<i64> {
        self.report.stats.get("best_lap_ms")
    }
}
