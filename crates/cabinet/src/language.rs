//! The words that players see, in English and Japanese.

use std::fmt::{Display, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static IN_JAPANESE: AtomicBool = AtomicBool::new(false);

/// Chooses the language of every phrase from now on.
pub fn speak_japanese(japanese: bool) {
    IN_JAPANESE.store(japanese, Ordering::Relaxed);
}

/// Of two translations that are not compiled in, the one in the player's language.
pub fn choose<'a>(english: &'a str, japanese: &'a str) -> &'a str {
    if IN_JAPANESE.load(Ordering::Relaxed) { japanese } else { english }
}

/// Something to say, in every language. Declare phrases with [`phrases!`](crate::phrases).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: &'static str,
    japanese: &'static str,
}

impl Phrase {
    /// A phrase from its translations.
    ///
    /// # Panics
    /// If one is missing or they differ in their number of holes. In a `const`, that is a
    /// compile error, so no build can lack a string.
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        assert!(!english.is_empty() && !japanese.is_empty(), "a translation is missing");
        assert!(holes(english) == holes(japanese), "the translations' holes differ");
        Self { english, japanese }
    }

    /// The phrase in the player's language.
    pub fn text(self) -> &'static str {
        choose(self.english, self.japanese)
    }

    /// The phrase with its holes filled: `{}` takes the next value, and `{1}` the second.
    pub fn with(self, values: &[&dyn Display]) -> String {
        fill(self.text(), values)
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.text())
    }
}

/// Declares [`Phrase`] constants, beside the code that says them.
///
/// ```
/// norimono_cabinet::phrases! { LAP = "Lap {}", "{}周目"; }
/// assert_eq!(LAP.with(&[&2]), "Lap 2");
/// ```
#[macro_export]
macro_rules! phrases {
    ($($visibility:vis $name:ident = $english:literal, $japanese:literal;)*) => {
        $(#[doc = $english]
        $visibility const $name: $crate::language::Phrase =
            $crate::language::Phrase::new($english, $japanese);
        const _: $crate::language::Phrase = $name;)*
    };
}

const fn holes(text: &str) -> usize {
    let (mut count, mut index) = (0, 0);
    while index < text.len() {
        count += (text.as_bytes()[index] == b'{') as usize;
        index += 1;
    }
    count
}

fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for (position, piece) in pieces.enumerate() {
        let (number, rest) = piece.split_once('}').unwrap_or(("", piece));
        if let Some(value) = values.get(number.parse().unwrap_or(position)) {
            let _ = write!(text, "{value}");
        }
        text.push_str(rest);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_are_filled_in_order_or_by_number_and_values_stay_text() {
        assert_eq!(fill("{} of {}", &[&1, &"{}"]), "1 of {}");
        assert_eq!(fill("{1}台中{0}位", &[&3, &12]), "12台中3位");
    }

    #[test]
    #[should_panic(expected = "a translation is missing")]
    fn a_phrase_needs_every_language() {
        Phrase::new("Lap", "");
    }
}
