//! Collecting flags, what they pay, and the lives that points earn.

use glam::Vec2;

use crate::state::flag::numbers;
use crate::{Event, FLAGS, Feat, Flag, FlagKind, Rally};

impl Rally {
    /// The flags that still stand.
    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        numbers(self.standing).map(|number| self.course.flags[number])
    }

    /// Whether the special flag is doubling the others.
    pub fn is_doubled(&self) -> bool {
        self.ladder.is_doubled
    }

    /// What the next plain flag pays.
    pub fn next_flag_points(&self) -> u32 {
        if let Some(rush) = &self.tuning.rush {
            return self.tuning.flag_points + rush.link_points * self.links();
        }
        // In a match no ladder widens the gap between a good turn and a fair one.
        if self.versus.is_some() {
            return self.tuning.flag_points;
        }
        let doubling = if self.ladder.is_doubled { 2 } else { 1 };
        self.tuning.flag_points * u32::from(self.ladder.rung + 1) * doubling
    }

    pub(crate) fn collect_flags(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.players.len() {
            let player = &self.players[number];
            let here = self.course.flag_at(player.car.cell()) & self.standing;
            if here != 0 && player.is_on_road() {
                let flag = self.course.flags[here.trailing_zeros() as usize];
                self.standing &= !here;
                self.pay_for(flag, number, events);
                if self.tuning.timed.is_none() {
                    self.rescue_partners_of(number, events);
                } else if self.standing == 0 {
                    self.rebuild(number, flag.cell, events);
                }
            }
        }
    }

    fn pay_for(&mut self, flag: Flag, number: usize, events: &mut Vec<Event>) {
        let seat = self.players[number].seat;
        self.ladder.is_doubled |= flag.kind == FlagKind::Special;
        let points = self.next_flag_points();
        let is_lucky = flag.kind == FlagKind::Lucky;
        let fuel_bonus = if is_lucky { self.fuel_bonus(&self.players[number]) } else { 0 };
        self.ladder.rung += 1;
        debug_assert!(usize::from(self.ladder.rung) <= FLAGS, "a flag is taken only once");
        self.tally.flags += 1;
        events.push(Event::FlagTaken { flag, rung: self.ladder.rung, points, fuel_bonus });
        self.award(seat.into(), points + fuel_bonus, events);
        self.add_link();
        self.note(seat, |record| record.flags += 1);
    }

    /// Pays a seat for a feat, and says so.
    pub(crate) fn reward(
        &mut self,
        seat: u8,
        at: Vec2,
        feat: Feat,
        points: u32,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Scored { seat, at, feat, points });
        self.award(seat.into(), points, events);
    }

    fn rescue_partners_of(&mut self, rescuer: usize, events: &mut Vec<Event>) {
        let car = self.players[rescuer].car;
        for (seat, player) in (0..).zip(&mut self.players) {
            if player.wreck.take().is_some() {
                player.car = car;
                events.push(Event::Rescued(seat));
            }
        }
    }

    pub(crate) fn award(&mut self, seat: usize, points: u32, events: &mut Vec<Event>) {
        self.shares[seat] += i64::from(points);
        // The bots of a match are rivals, and their points are no part of the players' score.
        if self.versus.as_ref().is_some_and(|state| seat >= state.players.into()) {
            return;
        }
        let passed = self.score + 1..=self.score + i64::from(points);
        self.score = *passed.end();
        for goal in self.tuning.extra_lives.into_iter().flatten() {
            if passed.contains(&i64::from(goal)) {
                self.lives += 1;
                events.push(Event::ExtraLife);
            }
        }
    }
}
