//! Says why a file is no level, in words that are safe to print.

use norimono_race::circuit::CircuitError;
use norimono_rally::MazeError;

/// Why a file is no level. It prints as `line 3: cause`, to follow the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .line.map_or(String::new(), |line| format!("line {line}: ")))]
#[non_exhaustive]
pub struct LevelError {
    /// The line at fault, counted from 1, if one is.
    pub line: Option<usize>,
    /// The cause in plain words, with no control characters.
    pub cause: String,
}

impl LevelError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: printable(&cause.to_string()) }
    }

    pub(crate) fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// The same error on the line that holds a byte of `text`.
    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        self.on_line(Some(line_of(text, offset)))
    }

    /// The same error on the line where a slice of `text` starts.
    pub(crate) fn at_slice(self, text: &str, slice: &str) -> Self {
        self.at(text, offset_in(text, slice))
    }

    pub(crate) fn of_circuit(error: CircuitError) -> Self {
        Self::new(error.cause).on_line(error.line)
    }

    pub(crate) fn too_large_a_maze(width: usize, height: usize) -> Self {
        Self::new(MazeError::TooLarge(width, height))
    }
}

/// Where a slice of `text` starts in it.
pub(crate) fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// The line that holds a byte of `text`, counted from 1.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count()
}

/// A message that quotes a file, without what could flood or command a terminal.
pub(crate) fn printable(message: &str) -> String {
    const LONGEST: usize = 300;
    message.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The start of a piece of a file, in quotes.
pub(crate) fn quoted(piece: &str) -> String {
    const LONGEST: usize = 40;
    match piece.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", &piece[..end]),
        None => format!("\"{piece}\""),
    }
}

/// A number of things, as "1 point" or "2 points".
pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
