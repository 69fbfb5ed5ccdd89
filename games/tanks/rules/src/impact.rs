//! Where a shell lands, and on what.

use glam::Vec3;

/// A face of a hull's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
