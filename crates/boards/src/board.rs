//! Which runs share a board, and what it is called.

use norimono_sim::{Measure, Mode};
use norimono_store::Table;
use norimono_tour::parse_daily_name;
use serde::{Deserialize, Serialize};

/// One ranking of players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Its name in addresses, which follows from its setup.
    pub name: String,
    /// All that its runs have in common.
    pub setup: Table,
    /// Its level's name, or the title of a published one.
    pub level_title: String,
    /// What its results count.
    pub measure: Measure,
    /// How many players are on it.
    pub entries: u32,
}

/// What a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A day's challenge.
    Daily,
    /// An event of the tour.
    Event,
    /// A setup of a built-in level.
    Setup,
    /// A published level.
    Level,
}

impl Board {
    /// The board, as yet empty, for the runs of a table of the records.
    pub fn of(table: &Table, mode: &Mode, measure: Measure, level_title: &str) -> Self {
        let mut setup = Table { shares_medal: false, ..table.clone() };
        if mode.is_best_try {
            let sets_pace =
                |name: &str| mode.extras.iter().any(|it| it.name == name && it.sets_pace);
            setup.extras.retain(|name, _| sets_pace(name));
            setup.players = 1;
        }
        Self { name: name_of(&setup), setup, level_title: level_title.into(), measure, entries: 0 }
    }

    /// What it is for.
    pub fn kind(&self) -> Kind {
        match &self.setup.event {
            Some(event) if parse_daily_name(event).is_some() => Kind::Daily,
            Some(_) => Kind::Event,
            None if self.setup.is_imported() => Kind::Level,
            None => Kind::Setup,
        }
    }

    /// What its level goes by in the gallery, if it is a published level's.
    pub fn level_key(&self) -> Option<&str> {
        self.setup.level.strip_prefix('#').filter(|_| self.kind() == Kind::Level)
    }

    /// Whether the menus offer its setup. Flags allow more values, which would be boards without end.
    pub fn is_on_offer(&self, mode: &Mode) -> bool {
        let mut extras = self.setup.extras.iter();
        self.setup.event.is_some()
            || (!self.setup.changed_tuning && extras.all(|(name, value)| mode.offers(name, value)))
    }
}

/// An event's name, or such as `GAME.MODE.LEVEL.hard.laps-3.2-players`.
fn name_of(setup: &Table) -> String {
    if let Some(event) = &setup.event {
        return event.clone();
    }
    let level = setup.level.trim_start_matches('#');
    let mut parts = vec![format!("{}.{}.{level}", setup.game, setup.mode)];
    parts.extend(setup.difficulty.map(|skill| skill.to_string()));
    parts.extend(setup.extras.iter().map(|(name, value)| format!("{name}-{value}")));
    parts.extend((setup.players > 1).then(|| format!("{}-players", setup.players)));
    parts.join(".")
}
