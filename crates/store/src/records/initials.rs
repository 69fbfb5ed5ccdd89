//! The three letters beside a record.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Three capitals, digits, dots, dashes or spaces, so they are safe to show anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([char; 3]);

impl Initials {
    /// Three spaces.
    pub const BLANK: Self = Self([' '; 3]);
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";

    /// Up to three characters of the alphabet, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let mut letters = text.chars().enumerate();
        letters.try_fold(Self::BLANK, |initials, (place, letter)| initials.with(place, letter))
    }

    /// These initials with one changed, if there is such a place and such a letter.
    pub fn with(mut self, place: usize, letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        *self.0.get_mut(place)? = letter;
        Self::ALPHABET.contains(letter).then_some(self)
    }

    /// These initials with one moved `step` places round the alphabet.
    pub fn turned(mut self, place: usize, step: isize) -> Self {
        let ring = Self::ALPHABET.as_bytes();
        let now = Self::ALPHABET.find(self.0[place]).unwrap_or(0) as isize;
        self.0[place] = ring[(now + step).rem_euclid(ring.len() as isize) as usize].into();
        self
    }

    /// The three characters.
    pub fn letters(self) -> [char; 3] {
        self.0
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

impl Display for Initials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_iter(self.0))
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.to_string()
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("initials are up to three letters or digits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn initials_are_up_to_three_plain_characters() {
        assert_eq!(Initials::parse("k7").unwrap().to_string(), "K7 ");
        assert_eq!(["ABCD", "../", "\x1b[H", "É"].map(Initials::parse), [None; 4]);
    }
}
