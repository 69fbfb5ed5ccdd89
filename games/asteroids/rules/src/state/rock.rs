//! A rock.

use glam::Vec2;
use norimono_sim::{Body, Lifetime, Ticks};
use serde::{Deserialize, Serialize};

/// A drifting rock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rock {
    /// A number that no other rock in this game has.
    pub id: u32,
    /// Its size, or that it is steel.
    pub kind: RockKind,
    /// What it is made of.
    pub stuff: Stuff,
    /// Where it is and how it moves.
    pub body: Body<Vec2>,
    /// Its radius, in px.
    pub radius: f32,
    /// The tick on which it appeared.
    pub born: Ticks,
    /// While this lasts, it passes through ships.
    pub grace: Lifetime,
    /// The time until a shard melts, a comet or gold leaves, a lit mine goes off, a thrown rock crumbles or
    /// a pushed boulder cools.
    pub fuse: Lifetime,
    /// How a player is using it as a weapon.
    pub swing: Option<Swing>,
    /// The player who is paid for what this steel rock breaks: the last to have pushed it.
    pub(crate) pushed_by: Option<u8>,
    /// Struck by steel in this tick, and about to break.
    pub(crate) cracked: bool,
    /// Whether it breaks to dust, with no halves, shards or harm to ships.
    pub(crate) crushed: bool,
    /// A bit for each seat that has had a near miss from it.
    pub(crate) missed: u8,
}

/// A rock's size, or that it is steel.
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

/// What a rock is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stuff {
    /// It splits in two. Steel counts as this too.
    Stone,
    /// It shatters into shards, which soon melt.
    Ice,
    /// It explodes.
    Magma,
    /// It is drawn to ships, and so are its halves.
    Magnet,
    /// It explodes when it is hit, or soon after a ship comes near.
    Mine,
    /// It breaks into mines.
    Nest,
    /// It pays well and leaves a pick-up, but is soon gone.
    Gold,
    /// It crosses the field once, through whatever is in its way.
    Comet,
    /// It can't be broken, and kills only while it is hot from a push.
    Boulder,
}

/// A rock on a tow line, or thrown from one. It harms no ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swing {
    /// Whose line it is.
    pub seat: u8,
    /// Whether it is still on the line.
    pub is_held: bool,
    /// The rocks that it can still crush.
    pub blows: u8,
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

    /// Whether it goes off with a blast.
    pub fn is_explosive(&self) -> bool {
        matches!(self.stuff, Stuff::Magma | Stuff::Mine)
    }

    /// Whether it is a piece of shattered ice.
    pub fn is_shard(&self) -> bool {
        self.stuff == Stuff::Ice && self.kind == RockKind::Small
    }

    /// The player whose push has made this boulder deadly, while it is.
    pub fn pusher(&self) -> Option<u8> {
        self.pushed_by.filter(|_| self.stuff == Stuff::Boulder && !self.fuse.is_over())
    }

    /// Whether a ship can run into it.
    pub(crate) fn is_solid(&self) -> bool {
        self.grace.is_over() && self.swing.is_none()
    }

    /// Whether touching it destroys the ship in this seat.
    pub(crate) fn endangers(&self, seat: u8) -> bool {
        match self.stuff {
            Stuff::Boulder => self.pusher().is_some_and(|pusher| pusher != seat),
            _ => self.swing.is_none(),
        }
    }

    /// Whether it goes through other rocks, rather than bouncing off them.
    pub(crate) fn ploughs(&self) -> bool {
        self.stuff == Stuff::Comet || self.swing.is_some()
    }

    /// Marks it to be ground to dust in this tick, for a player.
    pub(crate) fn crush(&mut self, seat: u8) {
        (self.cracked, self.crushed, self.pushed_by) = (true, true, Some(seat));
    }

    /// What it adds to a stream's load: the small rocks that it holds. Nothing that will leave by
    /// itself counts.
    pub(crate) fn load(&self) -> u32 {
        match self.kind {
            _ if self.is_shard() || self.ploughs() => 0,
            RockKind::Large => 4,
            RockKind::Medium => 2,
            RockKind::Small => 1,
            RockKind::Steel => 0,
        }
    }
}
