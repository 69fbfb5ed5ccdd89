//! Collecting flags, what they pay, and the lives that points earn.

use crate::state::flag::numbers;
use crate::{Event, FLAGS, Flag, FlagKind, Rally};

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
        let doubling = if self.ladder.is_doubled { 2 } else { 1 };
        self.tuning.flag_points * u32::from(self.ladder.rung + 1) * doubling
    }

    pub(crate) fn collect_flags(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() {
            let player = &self.players[seat];
            let here = self.course.flag_at(player.car.cell()) & self.standing;
            if here != 0 && player.wreck.is_none() {
                self.standing &= !here;
                self.pay_for(self.course.flags[here.trailing_zeros() as usize], seat, events);
                self.rescue_partners_of(seat, events);
            }
        }
    }

    fn pay_for(&mut self, flag: Flag, seat: usize, events: &mut Vec<Event>) {
        self.ladder.is_doubled |= flag.kind == FlagKind::Special;
        let points = self.next_flag_points();
        let is_lucky = flag.kind == FlagKind::Lucky;
        let fuel_bonus = if is_lucky { self.fuel_bonus(&self.players[seat]) } else { 0 };
        self.ladder.rung += 1;
        debug_assert!(usize::from(self.ladder.rung) <= FLAGS, "a flag is taken only once");
        self.tally.flags += 1;
        events.push(Event::FlagTaken { flag, rung: self.ladder.rung, points, fuel_bonus });
        self.award(seat, points + fuel_bonus, events);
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
