//! Something that the player should be told, without stopping play.

use std::fmt::{self, Display};

use crate::language::Phrase;
use crate::printable::printable;

/// A line for the player. It is put into words when shown, as it may predate the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    phrase: Phrase,
    values: Vec<String>,
}

impl Notice {
    /// A phrase and the values for its holes, which may come from anywhere.
    pub(crate) fn new(phrase: Phrase, values: &[&dyn Display]) -> Self {
        Self { phrase, values: values.iter().map(printable).collect() }
    }
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = Vec::from_iter(self.values.iter().map(|value| value as &dyn Display));
        formatter.write_str(&self.phrase.with(&values))
    }
}
