//! Who leads, and by how much.

use std::cmp::Ordering;

use crate::timing::GATES;
use crate::{Car, Goal, Race, Start};

/// How far one car is behind another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// It passed the last timing point this many milliseconds later, or is as late for the next.
    Time(u32),
    /// It is this many whole laps behind.
    Laps(u32),
}

impl Race {
    /// The cars in order, the leader first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = &Car> {
        self.order.iter().map(|&seat| &self.cars[usize::from(seat)])
    }

    /// How far the seat `behind` trails the seat `ahead`, once both have crossed the line.
    pub fn gap(&self, ahead: usize, behind: usize) -> Option<Gap> {
        let [ahead, behind] = [ahead, behind].map(|seat| &self.cars[seat].timing);
        let gate = behind.gates_passed.min(ahead.gates_passed).checked_sub(1)?;
        let laps = (ahead.gates_passed - 1 - gate) / GATES;
        let [first, second] = [ahead, behind].map(|timing| timing.gate_ms[(gate % GATES) as usize]);
        // A car that has stopped passes no more gates, but its gap must grow.
        let is_overdue = ahead.gates_passed > behind.gates_passed;
        let due_ms = is_overdue.then(|| ahead.gate_ms[((gate + 1) % GATES) as usize]);
        let overdue_ms = due_ms.map_or(0, |due_ms| self.clock_ms().saturating_sub(due_ms));
        let time_ms = second.saturating_sub(first).max(overdue_ms);
        Some(if laps > 0 { Gap::Laps(laps) } else { Gap::Time(time_ms) })
    }

    /// How many cars are in another place than they had on the grid, if they started from one.
    pub(crate) fn places_changed(&self) -> Option<u32> {
        let has_moved = |car: &&Car| {
            let ahead = self.cars.iter().filter(|other| other.timing.start > car.timing.start);
            ahead.count() + 1 != usize::from(car.position)
        };
        let has_grid = matches!(self.tuning.start, Start::Grid { .. });
        has_grid.then(|| self.cars.iter().filter(has_moved).count() as u32)
    }

    pub(crate) fn rank(&mut self) {
        let cars = &mut self.cars;
        let compare = match self.tuning.goal {
            Goal::Drift { .. } => by_points,
            _ if self.tuning.session.is_some() => by_best_lap,
            _ => precedence,
        };
        self.order
            .sort_by(|&one, &other| compare(&cars[usize::from(one)], &cars[usize::from(other)]));
        for (position, &seat) in (1..).zip(&self.order) {
            cars[usize::from(seat)].position = position;
        }
    }
}

/// Those who have finished come first, by their times; the rest follow by their progress.
#[inline]
fn precedence(one: &Car, other: &Car) -> Ordering {
    match (one.timing.finish_ms, other.timing.finish_ms) {
        (None, None) => other.timing.progress.total_cmp(&one.timing.progress),
        (first, second) => first.unwrap_or(u32::MAX).cmp(&second.unwrap_or(u32::MAX)),
    }
}

/// Of two equal laps, the earlier is ahead. Those with no time come last.
fn by_best_lap(one: &Car, other: &Car) -> Ordering {
    let key =
        |car: &Car| car.timing.best_lap.map_or((u32::MAX, 0), |lap| (lap.time_ms, lap.ended_ms));
    key(one).cmp(&key(other))
}

fn by_points(one: &Car, other: &Car) -> Ordering {
    other.chain.banked.cmp(&one.chain.banked)
}
