//! Says why a road can't be built: in words, and as a kind and a place for an editor to mark.

use glam::{IVec2, Vec2};

/// What is wrong with a road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is under the shortest length.
    TooShort,
    /// It is over the longest.
    TooLong,
    /// Two stretches share ground that has room for one.
    RunsAlongItself,
    /// It needs more bridges than a level may have.
    TooManyCrossings,
    /// A crossing leaves no room for a bridge's ramps.
    NoRoomForBridge,
    /// A jump and the hill under it are too steep together.
    SteepJump,
    /// Two jumps or boosts share some road.
    JumpsOverlap,
    /// Cars would start in a gap.
    GapOnGrid,
    /// Anything else, such as a mistake in its text.
    Other,
}

/// Why a circuit can't be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct CircuitError {
    /// The line of the text that is at fault, counted from 1, if one is.
    pub line: Option<usize>,
    /// The cause in plain words.
    pub cause: String,
    /// Its kind.
    pub flaw: Flaw,
    /// Where on the ground it is, to the metre, unless it is the whole road's.
    pub place: Option<IVec2>,
}

impl CircuitError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self::of(Flaw::Other, cause.to_string())
    }

    pub(super) fn of(flaw: Flaw, cause: String) -> Self {
        Self { line: None, cause, flaw, place: None }
    }

    pub(super) fn near(self, place: Vec2) -> Self {
        Self { place: Some(place.round().as_ivec2()), ..self }
    }

    /// An error on the line that holds a byte of `text`.
    pub(super) fn in_text(text: &str, offset: Option<usize>, cause: &dyn ToString) -> Self {
        let line = offset.map(|end| 1 + text.bytes().take(end).filter(|&b| b == b'\n').count());
        Self { line, ..Self::new(cause.to_string()) }
    }
}
