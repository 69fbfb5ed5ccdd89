//! What a rush and a match keep besides the cars.

use std::collections::VecDeque;

use norimono_sim::{Lifetime, Ticks};

use crate::{Cell, Half};

/// The state of a rush.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RushState {
    /// The row between the halves.
    pub avenue: u16,
    /// The half that has the flags.
    pub half: Half,
    /// Flags taken with no long wait between. The players share it.
    pub chain: u32,
    /// The longest that it has been.
    pub best_chain: u32,
    /// The most red cars in one pile-up.
    pub best_pile_up: u32,
    /// Red cars knocked off the road.
    pub knocked: u32,
    /// Ticks since the last flag.
    pub(crate) idle: Ticks,
    /// How many kinds of thing the streets have had.
    pub(crate) debuts: u8,
    /// The tick at which hunters may be on the road again.
    pub(crate) truce_end: Ticks,
    /// One for each player.
    pub trains: Vec<Train>,
}

/// The red cars that follow one blue car.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Train {
    /// Their places among the red cars, from the front.
    pub cars: Vec<u8>,
    /// How many have been knocked off the road in the pile-up under way.
    pub pile_up: u32,
    /// The time left for the next to add to it.
    pub(crate) pile_up_time: Lifetime,
    /// The last cells that the blue car drove through, newest first.
    pub(crate) trail: VecDeque<Cell>,
}

/// The state of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchState {
    /// The seats in the order of their turns, which is drawn by lot.
    pub order: Vec<u8>,
    /// Turns in all.
    pub turns: u32,
    /// What each seat has done.
    pub records: Vec<Record>,
    /// How many of the seats are players'.
    pub(crate) players: u8,
}

/// What a seat has done in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Flags taken in the blue car.
    pub flags: u32,
    /// Times wrecked in it.
    pub crashes: u32,
    /// Times that it caught the blue car.
    pub catches: u32,
    /// Its points when this turn began.
    pub points_before: i64,
}

impl MatchState {
    /// The seat that drives the blue car in a turn, counted from 1.
    pub fn runner(&self, turn: u32) -> u8 {
        self.order[(turn - 1) as usize % self.order.len()]
    }
}
