//! What just happened, for pictures and sound to answer.

use glam::Vec2;

use crate::{Cell, Feature, Flag, Half};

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
    /// The railway's train.
    Express,
    /// The hedge under a ramp, which a train that follows a leap runs into.
    Hedge,
}

/// Something that pays, other than a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// Landing from a ramp.
    Landing,
    /// Crossing just ahead of the express.
    CloseShave,
    /// Knocking a red car off the road, as this number in a pile-up.
    PileUp(u32),
    /// Taking a half's last flag, or a turn's.
    Clear,
    /// Spinning a red car with smoke, in a match.
    Spin,
    /// Catching the blue car.
    Catch,
    /// Being near when another caught it.
    Assist,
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
    /// This seat pressed for smoke with nothing to make it from.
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
    /// This seat is back on the road, because a partner took a flag or its time out is over.
    Rescued(u8),
    /// A seat earned points for something other than a flag.
    Scored {
        /// Who.
        seat: u8,
        /// Where.
        at: Vec2,
        /// For what.
        feat: Feat,
        /// How many.
        points: u32,
    },
    /// Ice or a one-way road kept this seat from a turn.
    TurnRefused(u8, Feature),
    /// This seat flew off a ramp.
    Leapt(u8),
    /// This seat's red car began a dash.
    Dashed(u8),
    /// A sleeping red car joined a train.
    Woke {
        /// Whose train.
        seat: u8,
        /// Where.
        at: Vec2,
        /// The cars in it now.
        length: u8,
    },
    /// A red car left the road.
    RedKnocked {
        /// Its place among the red cars.
        number: u8,
        /// Where.
        at: Vec2,
        /// What it hit. With none, it was called off.
        cause: Option<Hazard>,
    },
    /// This half of the town was rebuilt, perhaps with a kind of thing that is new.
    Rebuilt(Half, Option<Feature>),
    /// A rush, or a turn of a match, came to its end.
    Whistle,
    /// The score earned a life.
    ExtraLife,
    /// The last flag was taken.
    Cleared {
        /// What the fuel left paid.
        fuel_bonus: u32,
    },
}
