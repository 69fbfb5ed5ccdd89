//! Turns a file's bytes into text.

use std::borrow::Cow;

/// UTF-8, or UTF-16 after a byte-order mark, with `\n` between lines. Any other byte becomes
/// U+FFFD, so the text is at most three times the file's size. All that the readers need is ASCII,
/// so a title in another encoding does no harm.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    for line_end in ["\r\n", "\r"] {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n").into();
        }
    }
    text
}
