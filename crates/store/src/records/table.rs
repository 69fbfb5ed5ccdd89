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
    /// The event or the daily challenge that its runs are of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// Whether that event is played as in free play, so that laps and medals count for both.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shares_medal: bool,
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
            event: None,
            shares_medal: false,
        }
    }

    /// The table of an event whose setup this table is of. Its numbers are the event's own, and so not changed.
    #[must_use]
    pub fn for_event(self, name: &str, shares_medal: bool) -> Self {
        Self { event: Some(name.into()), shares_medal, changed_tuning: false, ..self }
    }

    /// Whether its laps and medals are those of free play.
    pub fn is_as_free_play(&self) -> bool {
        self.event.is_none() || self.shares_medal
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
            && (self.event == other.event || (self.is_as_free_play() && other.is_as_free_play()))
            && paces.all(|extra| self.extras.get(extra.name) == other.extras.get(extra.name))
    }
}
