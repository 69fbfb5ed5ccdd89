//! A choice among a few cards, made with the ordinary controls.

use crate::{Button, Controls, Ticks, seconds};

/// The player may still be firing when the cards come up, so nothing counts for this long.
const SETTLE: Ticks = seconds(0.8);
/// They may be tapping Fire for longer still, so it counts only once it has been left alone for this long.
const CALM: Ticks = seconds(0.4);

/// One seat's choice. Left and right move the cursor, and a new press of Fire takes the card.
/// It is part of a game's state, so replays and rooms need no code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    count: u8,
    cursor: u8,
    age: Ticks,
    time_limit: Ticks,
    /// The way that the stick leant a tick ago: -1, 0 or 1.
    lean: i8,
    was_firing: bool,
    /// Ticks for which Fire has been left alone, until that is [`CALM`].
    calm: Ticks,
    is_made: bool,
}

/// What a tick did to a [`Pick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickChange {
    /// The cursor moved.
    Moved,
    /// The card at this place was taken.
    Made(usize),
}

impl Pick {
    /// A choice among `count` cards, at least one, with the cursor in the middle. When the time is
    /// up, the card under the cursor is taken, so that nobody can hold up the others.
    pub fn new(count: u8, time_limit: Ticks) -> Self {
        let count = count.max(1);
        Self {
            count,
            cursor: count / 2,
            age: 0,
            time_limit,
            lean: 0,
            was_firing: true,
            calm: 0,
            is_made: false,
        }
    }

    /// Plays one tick of its seat's controls.
    pub fn step(&mut self, controls: Controls) -> Option<PickChange> {
        if self.is_made {
            return None;
        }
        let lean = (controls.movement().x * 2.0).clamp(-1.0, 1.0) as i8;
        let is_firing = controls.holds(Button::Fire);
        let (has_leant, has_fired) = (lean != self.lean, is_firing && !self.was_firing);
        (self.lean, self.was_firing) = (lean, is_firing);
        self.age += 1;
        let was_calm = self.calm >= CALM;
        if !was_calm {
            self.calm = if is_firing { 0 } else { self.calm + 1 };
        }
        if self.age >= self.time_limit || (has_fired && was_calm && self.is_open()) {
            self.is_made = true;
            return Some(PickChange::Made(self.cursor()));
        }
        let cursor = self.cursor.saturating_add_signed(lean).min(self.count - 1);
        (has_leant && self.is_open() && cursor != self.cursor).then(|| {
            self.cursor = cursor;
            PickChange::Moved
        })
    }

    /// The controls that bring the cursor a step nearer to a card and, if it is to be taken, take it.
    pub fn toward(self, card: usize, takes: bool) -> Controls {
        let way = card.cmp(&self.cursor()) as i8;
        match way {
            _ if !self.is_open() => Controls::NONE,
            0 => Controls::NONE.with(Button::Fire, takes && !self.was_firing && self.calm >= CALM),
            _ if way == self.lean => Controls::NONE,
            _ => Controls::NONE.with_movement(way.into(), 0.0),
        }
    }

    /// How many cards there are.
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// The card under the cursor, from the left.
    pub fn cursor(self) -> usize {
        self.cursor.into()
    }

    /// Whether the controls count now.
    pub fn is_open(self) -> bool {
        self.age >= SETTLE && !self.is_made
    }

    /// Whether the card under the cursor has been taken.
    pub fn is_made(self) -> bool {
        self.is_made
    }

    /// Ticks for which the cards were up before one was taken.
    pub fn age(self) -> Ticks {
        self.age
    }

    /// Ticks until the card under the cursor is taken unasked.
    pub fn ticks_left(self) -> Ticks {
        self.time_limit.saturating_sub(self.age)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRE: Controls = Controls::NONE.with(Button::Fire, true);

    fn changes(mut pick: Pick, press: impl Fn(Pick) -> Controls) -> Vec<(Ticks, PickChange)> {
        Vec::from_iter((1..=900).filter_map(|tick| Some((tick, pick.step(press(pick))?))))
    }

    #[test]
    fn controls_held_from_the_fight_choose_nothing_until_the_time_is_up() {
        let held = FIRE.with_movement(-1.0, 1.0);
        assert_eq!(changes(Pick::new(3, 600), |_| held), [(600, PickChange::Made(1))]);
    }

    #[test]
    fn tapping_fire_takes_nothing_until_it_has_been_left_alone() {
        let taps = |it: Pick| it.age().is_multiple_of(15) && !(300..340).contains(&it.age());
        let made = changes(Pick::new(3, 600), |it| Controls::NONE.with(Button::Fire, taps(it)));
        assert_eq!(made, [(346, PickChange::Made(1))]);
    }

    #[test]
    fn any_card_can_be_reached_and_taken() {
        for card in 0..5 {
            let made = changes(Pick::new(5, 600), |pick| pick.toward(card, true));
            assert_eq!(made.len(), 1 + card.abs_diff(2));
            assert!(matches!(made.last(), Some(&(..60, PickChange::Made(it))) if it == card));
        }
    }
}
