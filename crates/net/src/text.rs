//! What strangers write. It is made short and safe to show as it is read, on either side.

use std::fmt::{self, Display};
use std::ops::Deref;

use norimono_sim::printable;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::limits;

/// What someone is called.
pub type Name = Text<{ limits::NAME }>;
/// Something said.
pub type ChatLine = Text<{ limits::CHAT }>;

/// One printable line of at most `MOST` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MOST: usize>(String);

impl<const MOST: usize> Text<MOST> {
    /// As much of some text as fits, with its accents joined to their letters.
    pub fn new(text: &str) -> Self {
        let cut =
            |text: &str| String::from_iter(text.trim().chars().take(4 * MOST).nfc().take(MOST));
        Self(cut(&printable(cut(text))).trim_end().into())
    }
}

impl<const MOST: usize> From<String> for Text<MOST> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl<const MOST: usize> Deref for Text<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> Display for Text<MOST> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

#[test]
fn text_from_the_wire_is_short_and_steers_nothing() {
    let read =
        |text: &str| postcard::from_bytes::<Name>(&postcard::to_stdvec(text).unwrap()).unwrap();
    assert_eq!(&*read(" a\u{1b}[2J\nb "), "a\\u{1b}[2J\\nb");
    assert_eq!(&*read(&"山".repeat(99)), "山".repeat(limits::NAME));
    assert_eq!(&*read("Chloe\u{301}"), "Chloé");
    assert_eq!(&*read("<b>{}</b>"), "<b>{}</b>");
}
