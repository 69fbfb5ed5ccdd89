//! What can happen in a tick: the whole border between the rules and pictures or sound.

use glam::Vec3;
use norimono_sim::Ticks;

use crate::{Lap, Reason};

/// What a car crashed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Touching the car in this seat.
    Car(u8),
    /// Hitting a barrier too hard.
    Barrier,
    /// Leaving the road, where that is a crash.
    OffRoad,
    /// Coming down from a jump too hard, or sideways.
    Landing,
    /// Falling short in a gap.
    Gap,
}

/// Something that just happened. Speeds are in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Another start light came on.
    Light {
        /// How many are on now.
        lit: u8,
    },
    /// The lights went out.
    Go,
    /// A car changed between forward gears.
    Shifted {
        /// Whose.
        seat: u8,
        /// Whether to a higher one.
        up: bool,
    },
    /// Two cars touched without crashing.
    Bump {
        /// Whose.
        seats: [u8; 2],
        /// Where.
        at: Vec3,
        /// How fast they closed.
        speed: f32,
    },
    /// A car is against a barrier. This comes in every tick of a long scrape.
    Scrape {
        /// Whose.
        seat: u8,
        /// Where.
        at: Vec3,
        /// How fast it moved into the barrier.
        speed: f32,
    },
    /// A car was thrown into the air, or fell into a gap.
    Crash {
        /// Whose.
        seat: u8,
        /// Where.
        at: Vec3,
        /// How fast it was going.
        speed: f32,
        /// What by.
        cause: Cause,
    },
    /// A rival began to spin.
    Spin {
        /// Whose car.
        seat: u8,
        /// Where.
        at: Vec3,
    },
    /// A thrown car hit the ground.
    Landed {
        /// Whose.
        seat: u8,
        /// Where.
        at: Vec3,
    },
    /// A car came down from the air on its wheels.
    Touchdown {
        /// Whose.
        seat: u8,
        /// Where.
        at: Vec3,
        /// How fast it met the road.
        speed: f32,
        /// How long it had been in the air.
        air_ticks: Ticks,
        /// The share of its speed that it lost: zero for a clean landing.
        cost: f32,
    },
    /// A car drove onto a boost strip.
    Boosted {
        /// Whose.
        seat: u8,
    },
    /// A chain of drifts earned a higher multiplier.
    ChainGrew {
        /// Whose.
        seat: u8,
        /// What it is now.
        multiplier: u8,
    },
    /// A chain ended cleanly, and its points are safe.
    ChainBanked {
        /// Whose.
        seat: u8,
        /// How many.
        points: u32,
    },
    /// A touch, or leaving the course, broke a chain.
    ChainLost {
        /// Whose.
        seat: u8,
        /// The points that it would have been worth.
        points: u32,
    },
    /// A car was stood on the road. It did not travel there.
    PutBack {
        /// Whose.
        seat: u8,
        /// Why.
        reason: Reason,
    },
    /// A rival joined the traffic. It did not travel there.
    Joined {
        /// Whose car.
        seat: u8,
    },
    /// The lap that a car is on will set no time.
    LapVoid {
        /// Whose.
        seat: u8,
        /// Why.
        reason: Reason,
    },
    /// A car finished a sector. The last comes just before [`Event::LapDone`].
    SectorDone {
        /// Whose.
        seat: u8,
        /// Which, from zero.
        sector: u8,
        /// The lap's time so far.
        split_ms: u32,
        /// How much later that is than on the car's best lap, if it has one.
        behind_best_ms: Option<i32>,
    },
    /// A car finished a lap.
    LapDone {
        /// Whose.
        seat: u8,
        /// The lap.
        lap: Lap,
        /// Whether it is the car's best so far.
        best: bool,
    },
    /// A car finished its last lap.
    Finished {
        /// Whose.
        seat: u8,
        /// Its place, from one.
        position: u8,
    },
    /// The time limit ran out.
    TimeUp,
}
