//! How far a campaign has come.

use norimono_sim::{Lifetime, Pick, Ticks};

use crate::{Campaign, Upgrade};

/// The trucks in a convoy, which have the seats after the players'.
pub(crate) const TRUCKS: usize = 3;

/// How far a campaign has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The mission in hand, from 0.
    pub mission: u8,
    /// Missions won in this run.
    pub won: u32,
    /// Ticks since the mission began.
    pub clock: Ticks,
    /// What is going on.
    pub stage: Stage,
    /// The objective in hand.
    pub task: Task,
    /// The tanks that each player can still lose.
    pub(crate) lives: [u8; Campaign::MOST_PLAYERS],
    /// Each player's cards, between missions.
    pub(crate) offers: [Option<Offer>; Campaign::MOST_PLAYERS],
}

/// What is going on in a mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The calm before an objective.
    Lull(Lifetime),
    /// An objective is being fought for.
    #[default]
    Fighting,
    /// The mission is won.
    Victory(Lifetime),
    /// The players choose upgrades.
    Refit,
    /// All have chosen, and the next mission is about to begin.
    Leaving(Lifetime),
}

/// How far an objective has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// Its place among the mission's objectives.
    pub index: u8,
    /// Ticks for which the hill has been held.
    pub held: Ticks,
    /// How much of the garrison has come onto the field, and how many raiders.
    pub(crate) posted: u8,
    pub(crate) sent: u32,
    /// The wait for the next raider.
    pub(crate) wait: Lifetime,
    /// The point of the route that each truck is making for, from 1; 0 if it has yet to set out.
    pub(crate) legs: [u8; TRUCKS],
    /// The last point that a truck has passed, from which a new convoy sets out.
    pub(crate) staging_post: u8,
}

/// The upgrades that a player may choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// From left to right.
    pub upgrades: [Upgrade; 3],
    /// The choice among them.
    pub pick: Pick,
}
