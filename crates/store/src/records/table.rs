//! Which runs are compared with each other.

use std::collections::BTreeMap;

use norimono_sim::{Game, Mode, Setup, Skill, content_key};
use serde::{Deserialize, Serialize};

/// All that must be the same for two runs to be compared. Each table has its own top ten.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// A built-in level's name, or `#` and a hash of an imported one.
    pub level: String,
    /// The mode's further choices.
    pub extras: BTreeMap<String, String>,
    /// `None` in a mode where it changes nothing.
    pub difficulty: Option<Skill>,
    /// How many seats were players'.
    pub players: u8,
    /// The rules' numbers weren't this version's own. Such runs never displace standard ones.
    pub changed_tuning: bool,
}

impl Table {
    /// The table for runs of a setup. It looks at the whole level, so don't ask every frame.
    pub fn of<G: Game>(setup: &Setup<G>) -> Self {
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
    pub fn is_imported(&self) -> bool {
        self.level.starts_with('#')
    }

    /// Whether single laps compare between two tables of a mode: the same pace on the same level.
    pub(super) fn shares_laps_with(&self, other: &Self, mode: &Mode) -> bool {
        let mut paces = mode.extras.iter().filter(|extra| extra.sets_pace);
        (&self.game, &self.mode, &self.level) == (&other.game, &other.mode, &other.level)
            && self.changed_tuning == other.changed_tuning
            && paces.all(|extra| self.extras.get(extra.name) == other.extras.get(extra.name))
    }
}
