//! What just happened, for pictures and sound to answer.

use glam::Vec2;

use crate::{Cell, Flag};

/// Something that a car can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hazard {
    /// A red car.
    RedCar,
    /// A rock.
    Rock,
    /// Smoke, which only red cars mind.
    Smoke,
}

/// Something that happened in a tick. Places are in cells, x right and y down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The cars were put on their marks, for a new round or after a miss.
    LinedUp,
    /// The pause before the start ended.
    Go,
    /// A player took a flag.
    FlagTaken {
        /// The flag.
        flag: Flag,
        /// Its step on the ladder, from 1.
        rung: u8,
        /// What it paid, doubling included.
        points: u32,
        /// What the lucky flag paid on top.
        fuel_bonus: u32,
    },
    /// A player left a puff of smoke.
    Smoked {
        /// Who.
        seat: u8,
        /// Where.
        cell: Cell,
    },
    /// This seat pressed for smoke with no fuel to make it.
    SmokeRefused(u8),
    /// A red car began to spin.
    RedSpun {
        /// Where.
        at: Vec2,
        /// What it hit.
        cause: Hazard,
    },
    /// The parked cars of a challenge stage set off.
    RedsWoke,
    /// This seat's fuel fell to the warning level.
    FuelLow(u8),
    /// This seat's fuel ran out.
    FuelDry(u8),
    /// A player crashed.
    Wrecked {
        /// Who.
        seat: u8,
        /// Where.
        at: Vec2,
        /// Into what.
        cause: Hazard,
    },
    /// This seat is back on the road, because a partner took a flag.
    Rescued(u8),
    /// The score earned a life.
    ExtraLife,
    /// The last flag was taken.
    Cleared {
        /// What the fuel left paid.
        fuel_bonus: u32,
    },
}
