//! What a cabinet says about a run, for the results screen and a replay's timeline.

use std::fmt::Display;

use crate::language::Phrase;

/// The kind of a mark on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// A lap, round or wave ended.
    Milestone,
    /// Something went well.
    Triumph,
    /// A crash or a lost life.
    Setback,
}

/// One competitor's row in a table of standings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub name: String,
    pub figure: String,
    pub is_player: bool,
}

/// How a run went, in the player's words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub(crate) headline: String,
    pub(crate) lines: Vec<(Phrase, String)>,
    pub(crate) standings: Vec<Standing>,
    pub(crate) medal: Option<u8>,
}

impl Results {
    /// Results under a few big words, such as "Game over".
    pub fn new(headline: impl Display) -> Self {
        Self { headline: headline.to_string(), ..Self::default() }
    }

    /// With one more named figure. Five fit.
    #[must_use]
    pub fn line(mut self, label: Phrase, figure: impl Display) -> Self {
        self.lines.push((label, figure.to_string()));
        self
    }

    /// With a medal for the records to keep, from 1 for bronze to 4 for platinum.
    #[must_use]
    pub fn medal(self, grade: u8) -> Self {
        Self { medal: Some(grade), ..self }
    }

    /// With the next place in a table of standings. Twenty fit.
    #[must_use]
    pub fn standing(mut self, name: impl Display, figure: impl Display, is_player: bool) -> Self {
        let (name, figure) = (name.to_string(), figure.to_string());
        self.standings.push(Standing { name, figure, is_player });
        self
    }
}
