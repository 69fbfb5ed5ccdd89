//! Dangers that are not bodies: a blast, and the lane that a comet is about to take.

use glam::Vec2;
use norimono_sim::{Lifetime, Ticks};

/// A shock front, which spreads from a point and strikes all that it passes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blast {
    /// What set it off.
    pub kind: BlastKind,
    /// Its centre.
    pub position: Vec2,
    /// How far it will get, in px.
    pub reach: f32,
    /// How long that takes.
    pub life: Lifetime,
    /// The player who is paid for what it breaks.
    pub by: Option<u8>,
    /// It spares rocks made since this tick, such as the halves of those that it has split.
    pub(crate) born: Ticks,
    pub(crate) has_hit_boss: bool,
}

/// What set a blast off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlastKind {
    /// A magma rock.
    Magma,
    /// A mine.
    Mine,
    /// A player's own weapon. It spares ships, and sweeps hostile shots away.
    Friendly,
}

impl Blast {
    /// How far it has got, in px.
    pub fn radius(&self) -> f32 {
        self.reach * self.life.progress()
    }
}

/// Where a comet will cross the field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lane {
    /// Where it will enter.
    pub start: Vec2,
    /// From there to where it will leave, in px. It may cross edges.
    pub path: Vec2,
    /// The time until it comes.
    pub warning: Lifetime,
}
