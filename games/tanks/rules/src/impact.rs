//! Where a shell lands, and on what.

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A face of a hull's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Face {
    /// The thickest.
    Front,
    /// Left or right.
    Side,
    /// The thinnest.
    Rear,
    /// The roof.
    Top,
}

/// What a shell can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// The ground.
    Ground,
    /// This piece of [`Arena::cover`](crate::Arena::cover).
    Cover(u16),
    /// This face of this seat's tank.
    Tank(u8, Face),
    /// The screen of this seat's shield-bearer.
    Screen(u8),
}

/// The end of a shell's flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Where.
    pub at: Vec3,
    /// The unit vector out of the surface there.
    pub normal: Vec3,
    /// On what.
    pub surface: Surface,
}

/// What does harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weapon {
    /// A gun's shell.
    Shell,
    /// A mortar's bomb, which always strikes from above.
    Lob,
    /// A piece of a cluster shell.
    Bomblet,
    /// A mine.
    Mine,
    /// A rammer's charge, or a wreck that blows up.
    Charge,
    /// A machine gun.
    Bullet,
    /// A plough, or a boss's tracks.
    Ram,
}

impl Weapon {
    /// Whether it bursts where it is, with no flight.
    pub(crate) fn is_placed(self) -> bool {
        matches!(self, Self::Mine | Self::Charge)
    }
}
