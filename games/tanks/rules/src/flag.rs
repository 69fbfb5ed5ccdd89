//! A team's flag.

use glam::Vec2;
use norimono_sim::Lifetime;

/// A team's flag, and its count of captures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flag {
    /// Where it belongs, and where its team scores.
    pub base: Vec2,
    /// Where it is now.
    pub place: Vec2,
    /// Who has it.
    pub custody: Custody,
    /// How often its team has carried the other flag home.
    pub captures: u32,
}

/// Who has a flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Custody {
    /// It is at its base.
    #[default]
    Home,
    /// This seat is carrying it off.
    Carried(u8),
    /// It lies on the field, and goes home when this has run out.
    Dropped(Lifetime),
}

/// What has happened to a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagNews {
    /// This seat picked it up.
    Taken(u8),
    /// This seat was destroyed while carrying it.
    Dropped(u8),
    /// It went home, because this seat touched it or by itself.
    Returned(Option<u8>),
    /// This seat carried it to its own base.
    Captured(u8),
}
