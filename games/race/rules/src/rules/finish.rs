//! Keeps the score, and says when the game is over.

use norimono_sim::{Outcome, SeatResult, Ticks, seconds};

use crate::timing::milliseconds;
use crate::{Car, Condition, Event, Goal, Race, Start};

/// How long the first player home waits for the others.
const GRACE_MS: u32 = 30_000;
/// After a session, there is time for one more lap at this speed, in m/s.
const OVERTIME_SPEED: f32 = 20.0;

impl Race {
    /// A player's lives, where lives are counted.
    pub fn lives_left(&self, seat: usize) -> Option<u32> {
        let Goal::Survive { lives } = self.tuning.goal else { return None };
        (seat < self.players()).then(|| u32::from(lives).saturating_sub(self.cars[seat].crashes))
    }

    /// What is left of the time limit, where there is one.
    pub fn time_left_ms(&self) -> Option<u32> {
        self.ticks_left().map(milliseconds)
    }

    /// How much longer laps may begin, in a time trial for several.
    pub fn session_left_ms(&self) -> Option<u32> {
        Some(milliseconds(self.tuning.session?.saturating_sub(self.clock())))
    }

    /// How much longer a player who is still out is waited for, once another is home.
    pub fn grace_left_ms(&self, seat: usize) -> Option<u32> {
        let is_awaited = seat < self.players() && self.cars[seat].timing.finish_ms.is_none();
        let home = self.first_home_ms().filter(|_| is_awaited && self.verdict.is_none())?;
        Some((home + GRACE_MS).saturating_sub(self.clock_ms()))
    }

    /// When the first player finished.
    fn first_home_ms(&self) -> Option<u32> {
        match self.tuning.goal {
            Goal::Drift { .. } => {
                self.player_cars().iter().filter_map(|car| car.timing.finish_ms).min()
            }
            _ => self.best_player().timing.finish_ms,
        }
    }

    fn ticks_left(&self) -> Option<Ticks> {
        let Goal::Distance { limit } = self.tuning.goal else { return None };
        Some(limit.saturating_sub(self.clock()))
    }

    /// How well a car is doing at the goal; more is better.
    fn merit(&self, car: &Car) -> f64 {
        match self.tuning.goal {
            Goal::BestLap { .. }
                if self.tuning.session.is_some() && car.timing.best_lap.is_none() =>
            {
                f64::MIN
            }
            Goal::Drift { .. } => car.chain.banked.into(),
            Goal::Race { .. } | Goal::BestLap { .. } => -f64::from(car.position),
            Goal::Distance { .. } | Goal::Survive { .. } => car.timing.covered,
        }
    }

    /// The player who is doing best, whose figure is the score. Of two who are level, the first.
    fn best_player(&self) -> &Car {
        let best_first = |one: &&Car, other: &&Car| self.merit(other).total_cmp(&self.merit(one));
        self.player_cars().iter().min_by(best_first).expect("a race has a player")
    }

    pub(crate) fn score_so_far(&self) -> i64 {
        let car = self.best_player();
        match self.tuning.goal {
            Goal::Race { .. } => self.total_time_ms(usize::from(car.seat)).into(),
            Goal::Drift { .. } => car.chain.banked.into(),
            Goal::BestLap { .. } => car.timing.best_lap.map_or(0, |lap| lap.time_ms.into()),
            Goal::Distance { .. } | Goal::Survive { .. } => car.timing.covered as i64,
        }
    }

    /// A car's own figure. A time is there once it is set, and traffic sets none.
    pub(crate) fn own_score(&self, car: &Car) -> Option<i64> {
        match self.tuning.goal {
            Goal::Race { .. } => car.timing.finish_ms.filter(|_| self.competes(car)).map(i64::from),
            Goal::Drift { .. } => Some(car.chain.banked.into()),
            Goal::BestLap { .. } => car.timing.best_lap.map(|lap| lap.time_ms.into()),
            Goal::Distance { .. } | Goal::Survive { .. } => Some(car.timing.covered as i64),
        }
    }

    /// A car's place among those that compete. Traffic shares the place after them.
    pub(crate) fn place(&self, car: &Car) -> u8 {
        let field = self.cars.iter().filter(|other| self.competes(other));
        match self.competes(car) {
            true => SeatResult::place_among(self.merit(car), field.map(|other| self.merit(other))),
            false => self.players + 1,
        }
    }

    fn competes(&self, car: &Car) -> bool {
        car.seat < self.players || !self.tuning.has_traffic()
    }

    pub(crate) fn judge(&mut self, events: &mut Vec<Event>) {
        let racers = if self.tuning.has_traffic() { self.players() } else { self.cars.len() };
        for car in &mut self.cars[..racers] {
            if car.timing.finish_ms.is_some() && !std::mem::replace(&mut car.timing.flagged, true) {
                events.push(Event::Finished { seat: car.seat, position: car.position });
            }
        }
        if self.verdict.is_none() && self.tuning.session == Some(self.clock()) {
            events.push(Event::TimeUp);
        }
        if self.verdict.is_none() && self.is_over() {
            events.extend(self.ticks_left().map(|_| Event::TimeUp));
            self.verdict = Some((self.ending(), self.score_so_far()));
        }
    }

    fn is_over(&self) -> bool {
        let mut players = self.player_cars().iter();
        if let Some(session) = self.tuning.session {
            let overtime = seconds(self.circuit.length() / OVERTIME_SPEED);
            return players.all(|car| car.timing.finish_ms.is_some())
                || self.clock() >= session + overtime;
        }
        match self.tuning.goal {
            Goal::Race { .. } | Goal::BestLap { .. } | Goal::Drift { .. } => {
                let has_waited = |home| self.clock_ms() >= home + GRACE_MS;
                players.all(|car| car.timing.finish_ms.is_some())
                    || self.first_home_ms().is_some_and(has_waited)
            }
            Goal::Distance { .. } => self.ticks_left() == Some(0),
            Goal::Survive { .. } => players.all(|car| car.condition == Condition::Away),
        }
    }

    fn ending(&self) -> Outcome {
        let best = self.best_player();
        let had_rivals = matches!(self.tuning.start, Start::Grid { .. }) && self.cars.len() > 1;
        match self.tuning.goal {
            Goal::BestLap { .. }
                if self.tuning.session.is_some() && best.timing.best_lap.is_none() =>
            {
                Outcome::Finished
            }
            _ if self.players > 1 => Outcome::WonBy(best.seat),
            Goal::Race { .. } if had_rivals && best.position == 1 => Outcome::Won,
            Goal::Survive { .. } => Outcome::Lost,
            _ => Outcome::Finished,
        }
    }
}
