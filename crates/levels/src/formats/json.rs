//! Parses a part of a JSON file, and gives any fault its line in the whole.

use serde::Deserialize;

use crate::LevelError;
use crate::error::{line_of, offset_in, quoted};

/// Parses `part`, which is a slice of `text`. An error calls the file by its `format`.
pub(super) fn parse<'a, T: Deserialize<'a>>(
    format: &str,
    text: &str,
    part: &'a str,
) -> Result<T, LevelError> {
    serde_json::from_str(part).map_err(|error| {
        // The parser counts lines from the start of this part, and puts them in its message.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let (lines, column) = (error.line().saturating_sub(1), error.column().saturating_sub(1));
        // A whole file is often one line, so the place is quoted too.
        let line = part.split('\n').nth(lines).unwrap_or("");
        let before = &line[..line.floor_char_boundary(column)];
        let before = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '.');
        let place = quoted(&line[before.len()..]);
        let cause = cause.replace("f64", "a number");
        LevelError::new(format!("the {format} is damaged at {place}: {cause}"))
            .on_line(Some(line_of(text, offset_in(text, part)) + lines))
    })
}
