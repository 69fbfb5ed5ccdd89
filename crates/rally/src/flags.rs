//! Flags, what they pay, and the lives that points earn.

use crate::{Cell, Event, FLAGS, Rally};

/// A bit for each flag of a round.
pub(crate) const ALL_STANDING: u16 = (1 << FLAGS) - 1;

/// A flag to collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// Where it stands.
    pub cell: Cell,
    /// What it does beyond paying.
    pub kind: FlagKind,
}

/// What a flag does beyond paying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagKind {
    /// Nothing.
    Plain,
    /// It doubles itself and the round's later flags, until a miss.
    Special,
    /// It adds a bonus for the fuel left.
    Lucky,
}

/// The run of flags since the cars were last lined up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    rung: u8,
    is_doubled: bool,
}

/// The numbers of the flags whose bits are set.
pub(crate) fn numbers(mut flags: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (flags != 0).then(|| flags.trailing_zeros() as usize);
        flags &= flags.wrapping_sub(1);
        lowest
    })
}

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
                self.rescue_partner_of(seat, events);
            }
        }
    }

    fn pay_for(&mut self, flag: Flag, seat: usize, events: &mut Vec<Event>) {
        self.ladder.is_doubled |= flag.kind == FlagKind::Special;
        let points = self.next_flag_points();
        let is_lucky = flag.kind == FlagKind::Lucky;
        let fuel_bonus = if is_lucky { self.fuel_bonus(&self.players[seat]) } else { 0 };
        self.ladder.rung += 1;
        self.tally.flags += 1;
        events.push(Event::FlagTaken { flag, rung: self.ladder.rung, points, fuel_bonus });
        self.award(points + fuel_bonus, events);
    }

    fn rescue_partner_of(&mut self, rescuer: usize, events: &mut Vec<Event>) {
        let car = self.players[rescuer].car;
        for (seat, player) in (0..).zip(&mut self.players) {
            if player.wreck.take().is_some() {
                player.car = car;
                events.push(Event::Rescued(seat));
            }
        }
    }

    pub(crate) fn award(&mut self, points: u32, events: &mut Vec<Event>) {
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
