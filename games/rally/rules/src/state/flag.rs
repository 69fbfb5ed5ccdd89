//! Flags, and sets of them as bits.

use crate::{Cell, FLAGS};

/// A bit for each flag of a round.
pub(crate) const ALL_STANDING: u16 = (1 << FLAGS) - 1;

/// A flag to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// Where it stands.
    pub cell: Cell,
    /// What it does beyond paying.
    pub kind: FlagKind,
}

/// What a flag does beyond paying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagKind {
    /// Nothing.
    Plain,
    /// It doubles itself and the round's later flags, until a miss.
    Special,
    /// It adds a bonus for the fuel left.
    Lucky,
}

/// The run of flags since the cars were last lined up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub rung: u8,
    pub is_doubled: bool,
}

/// The numbers of the flags whose bits are set.
pub(crate) fn numbers(mut flags: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (flags != 0).then(|| flags.trailing_zeros() as usize);
        flags &= flags.wrapping_sub(1);
        lowest
    })
}
