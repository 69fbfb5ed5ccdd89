//! Checks a number that a file gives, and says what is wrong with it.

use crate::LevelError;
use crate::error::quoted;

/// Refuses `inf` and `NaN`, which Rust reads as numbers, and whatever it could not read.
pub(super) fn finite(what: &str, written: &str, number: Option<f64>) -> Result<f64, LevelError> {
    let cause = match number {
        Some(number) if number.is_finite() => return Ok(number),
        Some(_) => format!("{what} is {}, which is not a finite number", quoted(written)),
        None if written.is_empty() => format!("{what} is missing"),
        None => format!("{what} is {}, which is not a number", quoted(written)),
    };
    Err(LevelError::new(cause))
}

/// A number as programs write it, with a decimal point and no groups.
pub(super) fn plain(what: &str, written: &str) -> Result<f64, LevelError> {
    finite(what, written, written.parse().ok())
}
