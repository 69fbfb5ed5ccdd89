//! One shell, and the warning on the ground under a lob.

use glam::Vec3;
use norimono_sim::{Lifetime, Ticks};

use crate::ballistics::Flight;
use crate::{Kit, Tank, Warhead, Weapon};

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
    /// What it is.
    pub weapon: Weapon,
    /// What it does when it bursts.
    pub warhead: Warhead,
    /// The upgrades of the tank that fired it.
    pub kit: Kit,
    /// Where a lobbed shell will land.
    pub mark: Option<LandingMark>,
    /// Ticks flown.
    pub age: Ticks,
    pub(crate) flight: Flight,
    pub(crate) fired_from: Vec3,
    /// The seat whose box it is leaving: the one that fired it, or that it last glanced off.
    pub(crate) leaving: u8,
    /// How often it has skipped on after a burst.
    pub(crate) bounces: u8,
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
    pub(crate) fn new(
        by: u8,
        tank: &Tank,
        weapon: Weapon,
        warhead: Warhead,
        flight: Flight,
    ) -> Self {
        let (Tank { team, kit, .. }, fired_from) = (*tank, flight.position);
        Self {
            id: 0,
            by,
            team,
            weapon,
            warhead,
            kit,
            mark: None,
            age: 0,
            flight,
            fired_from,
            leaving: by,
            bounces: 0,
        }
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
