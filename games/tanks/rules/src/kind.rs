//! The kinds of tank.

/// A kind of tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// What the players drive, and everyone in a match.
    Battle,
    /// Quick and frail; it goes for the flanks.
    Scout,
    /// The backbone of a wave.
    Line,
    /// Slow, thick-skinned and hard-hitting.
    Heavy,
    /// Lobs shells from behind hills.
    Howitzer,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 5] = [Self::Battle, Self::Scout, Self::Line, Self::Heavy, Self::Howitzer];
}
