//! Makes text from files and players safe to show.

use std::fmt::Display;

/// `text` with everything that could steer a terminal spelled out, as in `\u{1b}`.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for character in text.to_string().chars() {
        // Line separators and the marks that turn the direction of the text around them.
        let rearranges = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || rearranges {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out_and_other_text_is_kept() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}"), r"a\u{1b}[2J\n\u{9b}\u{202e}");
        assert_eq!(printable(r#"C:\筑波 "é""#), r#"C:\筑波 "é""#);
    }
}
