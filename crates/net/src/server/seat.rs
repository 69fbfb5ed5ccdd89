//! One person's seat on the server: what they have pressed, and what goes into each sealed tick.

use std::collections::VecDeque;

use norimono_sim::{Button, Controls, Ticks, seconds};

use crate::limits::LEAD;

/// After this long with no word from its person, a bot takes a seat.
const SILENCE: Ticks = seconds(0.5);
/// The most late taps that are played one after another. More would only delay the present.
const MOST_OVERDUE: usize = 8;

#[derive(Default)]
pub(super) struct Seat {
    /// Presses that no tick has taken yet, each with the tick that it was meant for.
    waiting: VecDeque<(Ticks, Controls)>,
    /// The first tick that has not been pressed for.
    next: Ticks,
    last: Controls,
    /// Ticks sealed since there was last a press to take.
    silence: Ticks,
    /// Ticks sealed before their own press had come.
    pub late_ticks: Ticks,
    /// Those of them whose press did come in the end.
    pub late_presses: u32,
    /// Ticks that a bot played in its person's absence.
    pub absent_ticks: Ticks,
}

impl Seat {
    /// Takes a press for `tick`, while `open` is the next to be sealed.
    pub fn press(&mut self, tick: Ticks, controls: Controls, open: Ticks) {
        if tick >= self.next && tick.abs_diff(open) <= 2 * LEAD {
            self.waiting.push_back((tick, controls));
            self.next = tick + 1;
            self.late_presses += u32::from(tick < open);
        }
    }

    /// The controls for a tick: its own if they are here, and else the last again. Late presses
    /// come first, so that every tap gets a tick, but those that add nothing are passed over.
    pub fn seal(&mut self, tick: Ticks) -> Controls {
        let mut due = self.waiting.iter().take_while(|(meant_for, _)| *meant_for <= tick).count();
        let is_on_time = due > 0 && self.waiting[due - 1].0 == tick;
        self.late_ticks += Ticks::from(!is_on_time);
        self.silence = if due > 0 { 0 } else { self.silence + 1 };

        let mut taps = (1..due)
            .filter(|&it| gesture(self.waiting[it - 1].1) != gesture(self.waiting[it].1))
            .count();
        while due > 0 {
            let (_, controls) = self.waiting.pop_front().expect("it is due");
            due -= 1;
            let ends_a_gesture = due > 0 && gesture(controls) != gesture(self.waiting[0].1);
            taps -= usize::from(ends_a_gesture);
            let is_tap = ends_a_gesture && gesture(controls) != gesture(self.last);
            if due == 0 || (is_tap && taps < MOST_OVERDUE) {
                self.last = controls;
                break;
            }
        }
        self.last
    }

    pub fn is_absent(&self) -> bool {
        self.silence > SILENCE
    }
}

/// Controls as keys would give them: which way each axis leans, and which buttons are down.
fn gesture(controls: Controls) -> ([i8; 4], [bool; 2]) {
    let axes = [controls.movement().x, controls.movement().y, controls.aim().x, controls.aim().y];
    (
        axes.map(|axis| (axis * 1.9) as i8),
        [Button::Fire, Button::Special].map(|it| controls.holds(it)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Controls = Controls::NONE;
    const FIRE: Controls = NONE.with(Button::Fire, true);

    #[test]
    fn a_missing_press_repeats_the_last_and_counts_as_late() {
        let mut seat = Seat::default();
        seat.press(0, FIRE, 0);
        seat.press(2, NONE, 0);
        assert_eq!([0, 1, 2].map(|tick| seat.seal(tick)), [FIRE, FIRE, NONE]);
        assert_eq!(seat.late_ticks, 1);
    }

    #[test]
    fn late_taps_each_get_a_tick_and_then_the_seat_has_caught_up() {
        let (mut seat, left) = (Seat::default(), NONE.with_movement(-1.0, 0.0));
        let pressed = [NONE, FIRE, FIRE, NONE, left, NONE, NONE, NONE, NONE, NONE, FIRE];
        (0..6).for_each(|tick| assert_eq!(seat.seal(tick), NONE));
        (0..).zip(pressed).for_each(|(tick, controls)| seat.press(tick, controls, 6));
        assert_eq!([6, 7, 8, 9, 10].map(|tick| seat.seal(tick)), [FIRE, NONE, left, NONE, FIRE]);
    }

    #[test]
    fn a_long_backlog_of_taps_is_cut_short() {
        let mut seat = Seat::default();
        (0..100).for_each(|tick| seat.press(tick, [FIRE, NONE][tick as usize % 2], 100));
        (100..109).for_each(|tick| _ = seat.seal(tick));
        assert!(seat.waiting.is_empty());
    }

    #[test]
    fn a_tick_is_pressed_once_and_not_far_ahead() {
        let mut seat = Seat::default();
        [(0, NONE), (0, FIRE), (Ticks::MAX, FIRE)]
            .into_iter()
            .for_each(|(tick, it)| seat.press(tick, it, 0));
        assert_eq!(seat.waiting, [(0, NONE)]);
    }

    #[test]
    fn half_a_second_of_silence_is_absence_and_one_press_ends_it() {
        let mut seat = Seat::default();
        (0..30).for_each(|tick| _ = seat.seal(tick));
        assert!(!seat.is_absent());
        seat.seal(30);
        assert!(seat.is_absent());
        seat.press(31, FIRE, 31);
        assert_eq!((seat.seal(31), seat.is_absent()), (FIRE, false));
    }
}
