//! Why a setup is refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why a setup can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

impl SetupError {
    /// An error with its cause in plain words.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// An error for a name that is not among the `known` ones.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known = Vec::from_iter(known).join(", ");
        Self(format!("there is no {what} {name:?}; choose from: {known}"))
    }

    /// Refuses a value outside `range`, or one that is not a number. See also [`within!`](crate::within).
    pub fn within<T: PartialOrd + Display>(
        name: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (name, low, high) = (name.trim_start_matches("self."), range.start(), range.end());
        Err(Self(format!("{name} is {value}, but must be from {low} to {high}")))
    }
}

/// Returns a [`SetupError`] that names the first value outside its range.
///
/// ```
/// # use norimono_sim::{SetupError, within};
/// fn check(mass: f32, lives: u8) -> Result<(), SetupError> {
///     within!(mass => 0.1..=100.0, lives => 1..=9);
///     Ok(())
/// }
/// assert_eq!(check(1.0, 0).unwrap_err().to_string(), "lives is 0, but must be from 1 to 9");
/// ```
#[macro_export]
macro_rules! within {
    ($($value:expr => $range:expr),+ $(,)?) => {
        $($crate::SetupError::within(stringify!($value), $value, $range)?;)+
    };
}
