//! One shell, and the warning on the ground under a lob.

use glam::Vec3;
use norimono_sim::{Lifetime, Ticks};

use crate::ballistics::Flight;
use crate::{Kind, Tank};

/// A shell in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shell {
    /// A number of its own, for following it from one state to the next.
    pub id: u32,
    /// The seat that fired it.
    pub by: u8,
    /// The team that it can't harm.
    pub team: u8,
    /// The kind of tank that fired it.
    pub kind: Kind,
    /// Where a lobbed shell will land.
    pub mark: Option<LandingMark>,
    /// Ticks flown.
    pub age: Ticks,
    pub(crate) flight: Flight,
    pub(crate) fired_from: Vec3,
    /// The seat whose box it is leaving: the one that fired it, or that it last glanced off.
    pub(crate) leaving: u8,
}

/// The warning on the ground under a lobbed shell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LandingMark {
    /// Where it will land.
    pub at: Vec3,
    /// The time until it does.
    pub fall: Lifetime,
}

impl Shell {
    pub(crate) fn new(id: u32, by: u8, tank: &Tank, flight: Flight) -> Self {
        let Tank { team, kind, .. } = *tank;
        let fired_from = flight.position;
        Self { id, by, team, kind, mark: None, age: 0, flight, fired_from, leaving: by }
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.flight.position
    }

    /// How it is moving, in m/s.
    pub fn velocity(&self) -> Vec3 {
        self.flight.velocity
    }
}
