//! A rock.

use glam::Vec2;
use norimono_sim::{Body, Ticks};

/// A drifting rock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rock {
    /// A number that no other rock in this game has.
    pub id: u32,
    /// Its size or stuff.
    pub kind: RockKind,
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// Its radius, in px.
    pub radius: f32,
    /// The tick on which it appeared.
    pub born: Ticks,
    /// The player who is paid for what this steel rock breaks: the last to have pushed it.
    pub(crate) pushed_by: Option<u8>,
    /// Struck by steel in this tick, and about to break.
    pub(crate) cracked: bool,
}

/// A rock's size or stuff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RockKind {
    /// As it enters.
    Large,
    /// Half of a large one.
    Medium,
    /// Half of a medium one.
    Small,
    /// It can only be pushed, and breaks what it hits.
    Steel,
}

impl RockKind {
    pub(crate) fn half(self) -> Option<Self> {
        match self {
            Self::Large => Some(Self::Medium),
            Self::Medium => Some(Self::Small),
            Self::Small | Self::Steel => None,
        }
    }
}

impl Rock {
    /// Whether it is steel.
    pub fn is_steel(&self) -> bool {
        self.kind == RockKind::Steel
    }
}
