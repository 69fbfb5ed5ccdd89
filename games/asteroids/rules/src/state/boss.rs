//! The boss at the end of a sector.

use glam::Vec2;
use norimono_sim::{Body, Lifetime, Ticks};
use serde::{Deserialize, Serialize};

/// The five bosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BossKind {
    /// A wall of ice circles it, and grows back with each phase.
    Glacier,
    /// Its armour has one gap, from which it spits magma.
    Forge,
    /// It draws ships in, between two poles that sweep round it.
    Lodestone,
    /// It weaves round the field and lunges at ships, and its body trails behind.
    Serpent,
    /// It circles the planet with four turrets.
    Warden,
}

/// A boss.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Boss {
    /// Which it is.
    pub kind: BossKind,
    /// Its core, and then the guards that are left.
    pub parts: Vec<Part>,
    /// The way that it faces, in radians.
    pub facing: f32,
    /// Until this is over, it can neither harm nor be harmed.
    pub arrival: Lifetime,
    /// From 0 to 2: one more for each third of its health that is gone.
    pub phase: u8,
    /// The time until its next attack.
    pub reload: Lifetime,
    pub(crate) attacks: u32,
    pub(crate) full_health: u32,
}

/// A boss's core, or one of its guards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// 0 for the core. Guards count from 1, and keep their numbers.
    pub slot: u8,
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// Its radius, in px.
    pub radius: f32,
    /// The shots that it can still take. `None` is armour.
    pub health: Option<u32>,
    /// The tick on which it was last hurt, or 0.
    pub hurt: Ticks,
}

impl Boss {
    /// Its core.
    pub fn core(&self) -> &Part {
        &self.parts[0]
    }

    /// Whether its guards must all go before its core can be hurt.
    fn hides_core(&self) -> bool {
        matches!(self.kind, BossKind::Serpent | BossKind::Warden)
    }

    /// Whether a part can be hurt now.
    pub fn is_exposed(&self, part: &Part) -> bool {
        let is_sealed = part.slot == 0
            && self.hides_core()
            && self.parts[1..].iter().any(|guard| guard.health.is_some());
        self.arrival.is_over() && part.health.is_some() && !is_sealed
    }

    /// The fewest shots that would finish it.
    pub(crate) fn health(&self) -> u32 {
        let needed = self.parts.iter().filter(|part| part.slot == 0 || self.hides_core());
        needed.filter_map(|part| part.health).sum()
    }

    /// The share of its health that is left.
    pub fn share_left(&self) -> f32 {
        self.health() as f32 / self.full_health as f32
    }

    /// Whether it is hunting a ship down.
    pub fn is_lunging(&self) -> bool {
        self.kind == BossKind::Serpent && self.attacks % 4 == 3
    }

    /// Whether it is drawing ships in.
    pub fn is_pulling(&self) -> bool {
        self.kind == BossKind::Lodestone && self.attacks % 3 == 2
    }
}
