//! What the texts that hold a road have in common: TOML, the words for a setting, and numbers
//! packed into letters.

use std::fmt::{Debug, Write};

use serde::de::DeserializeOwned;

use super::{CircuitError, Setting, Theme, Weather};

/// Each stands for six bits.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The digits on a line of packed numbers.
const LINE: usize = 100;
/// The bit of a digit that says that another follows.
const MORE: u64 = 32;

/// Reads TOML, with an error that a person can act on.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, CircuitError> {
    // Spaces as a web page or a Japanese keyboard gives them. Each byte keeps its place.
    let plain = text.replace('\u{a0}', "  ").replace('\u{3000}', "   ");
    toml::from_str(&plain).map_err(|error| explain(text, &error))
}

fn explain(text: &str, error: &toml::de::Error) -> CircuitError {
    let cause = error.message().replace("f64", "a number").replace("f32", "a number");
    CircuitError::in_text(text, error.span().map(|span| span.start), &cause)
}

/// A variant's name as a file has it, in quotes: `"big-wheel"`.
pub(super) fn word(variant: &dyn Debug) -> String {
    let mut word = String::from('"');
    for (index, letter) in format!("{variant:?}").char_indices() {
        word.extend((index > 0 && letter.is_ascii_uppercase()).then_some('-'));
        word.push(letter.to_ascii_lowercase());
    }
    word + "\""
}

/// A line for the theme, and for each part of a setting that is set but for its landmarks.
pub(super) fn setting_lines(theme: Theme, setting: &Setting) -> String {
    let words = [
        ("theme", Some(word(&theme))),
        ("season", setting.season.map(|season| word(&season))),
        ("light", setting.light.map(|light| word(&light))),
        ("weather", (setting.weather != Weather::Clear).then(|| word(&setting.weather))),
        ("class", setting.class.map(|class| word(&class))),
    ];
    let mut text = String::new();
    for (key, word) in words.into_iter().filter_map(|(key, word)| Some((key, word?))) {
        let _ = writeln!(text, "{key} = {word}");
    }
    text
}

/// Numbers as a TOML string of base-64 variable-length quantities, as in a source map.
///
/// A number's sign is its lowest bit. Its `whole` lowest digits hold six bits each, which suits
/// numbers that are known to be large. Each further digit holds five, and says if there is another.
pub fn pack(numbers: &[i64], whole: u32) -> String {
    let mut digits = Vec::new();
    for &number in numbers {
        let mut bits = ((number << 1) ^ (number >> 63)) as u64;
        for _ in 0..whole {
            digits.push(bits % 64);
            bits /= 64;
        }
        while bits >= MORE {
            digits.push(bits % MORE + MORE);
            bits /= MORE;
        }
        digits.push(bits);
    }
    let mut text = String::from("'''");
    for line in digits.chunks(LINE) {
        text.push('\n');
        text.extend(line.iter().map(|&digit| char::from(DIGITS[digit as usize])));
    }
    text + "'''"
}

/// The numbers in the content of a string that [`pack`] gave, unless it is damaged.
pub fn unpack(text: &str, whole: u32) -> Option<Vec<i64>> {
    /// No number that is packed has more bits.
    const WIDEST: u32 = 40;
    let (mut numbers, mut bits, mut shift) = (Vec::new(), 0, 0);
    for letter in text.bytes().filter(|letter| !letter.is_ascii_whitespace()) {
        let digit = DIGITS.iter().position(|&it| it == letter).filter(|_| shift < WIDEST)? as u64;
        if shift < 6 * whole {
            bits |= digit << shift;
            shift += 6;
            continue;
        }
        bits |= (digit % MORE) << shift;
        shift += 5;
        if digit < MORE {
            numbers.push((bits >> 1) as i64 ^ -((bits & 1) as i64));
            (bits, shift) = (0, 0);
        }
    }
    (shift == 0).then_some(numbers)
}
