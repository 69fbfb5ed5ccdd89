//! A cup's table: the points for each place, how ties break, and the grid that follows from it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Round;

/// The rounds of a cup so far. Each has a place, from 1, for each competitor. One who missed a round
/// has 0 there, or lies past its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings(Vec<Vec<u8>>);

impl Standings {
    /// Adds a round.
    pub fn push(&mut self, places: Vec<u8>) {
        self.0.push(places);
    }

    /// How many rounds have been run.
    pub fn rounds(&self) -> usize {
        self.0.len()
    }

    /// Whether it could be that of a cup with at most some number of competitors.
    pub fn fits(&self, competitors: usize) -> bool {
        self.rounds() <= Round::COUNT && self.0.iter().all(|places| places.len() <= competitors)
    }

    /// The table as it stood a round earlier.
    pub fn before(&self) -> Self {
        Self(self.0[..self.rounds().saturating_sub(1)].to_vec())
    }

    /// A competitor's place in a round, which is counted from 0.
    pub fn place_in(&self, round: usize, competitor: usize) -> Option<u8> {
        self.0.get(round)?.get(competitor).copied().filter(|&place| place > 0)
    }

    /// Its points from that round: one for running, one for each that it beat, and one more for
    /// each of the first two places that it reached. Among eight that is 10, 8, 6, 5, 4, 3, 2 and 1.
    pub fn points_in(&self, round: usize, competitor: usize) -> u32 {
        self.place_in(round, competitor).map_or(0, |place| {
            let beaten = self.0[round].iter().filter(|&&other| other > place).count();
            1 + beaten as u32 + u32::from(3_u8.saturating_sub(place))
        })
    }

    /// Its points in all.
    pub fn points(&self, competitor: usize) -> u32 {
        (0..self.rounds()).map(|round| self.points_in(round, competitor)).sum()
    }

    /// The first `count` competitors, the leader first. Of two that are level on points, the one with
    /// more wins is ahead, then with more second places and so on, and then whoever did better last.
    pub fn order(&self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        order.sort_by_cached_key(|&competitor| {
            let place = |round| self.place_in(round, competitor).unwrap_or(u8::MAX);
            let latest_first = Vec::from_iter((0..self.rounds()).rev().map(place));
            let mut best_first = latest_first.clone();
            best_first.sort();
            (Reverse(self.points(competitor)), best_first, latest_first)
        });
        order
    }

    /// The place in the table, from 1, and the points of the best of the first few competitors.
    pub fn best_of(&self, few: usize) -> Option<(u8, u32)> {
        let order = self.order(self.0.iter().map(Vec::len).max()?);
        let (place, best) = (1..=u8::MAX).zip(order).find(|&(_, competitor)| competitor < few)?;
        Some((place, self.points(best)))
    }

    /// The next round's grid, as seats from front to back, given the competitor in each seat. It is
    /// the table upside down, so the leader has the most to do.
    pub fn grid(&self, seated: &[usize]) -> Vec<u8> {
        let order = self.order(seated.iter().max().map_or(0, |last| last + 1));
        let seat_of = |competitor| seated.iter().position(|&other| other == competitor);
        order.into_iter().rev().filter_map(seat_of).map(|seat| seat as u8).collect()
    }
}
