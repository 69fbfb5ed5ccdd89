//! The rows beside an editor's picture. They are immediate: each answers as it is laid out.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::Phrase;

crate::phrases! {
    ON = "On", "オン";
    OFF = "Off", "オフ";
}

/// A column of rows, of which nine fit without scrolling. Labels and values take a dozen letters.
pub trait Panel {
    /// A few words over the rows that follow.
    fn heading(&mut self, words: &dyn Display);

    /// A value between arrows. Gives the step asked for: -1, 0 or 1.
    fn stepper(&mut self, label: Phrase, value: &dyn Display) -> i32;

    /// A row to choose. Gives whether it was.
    fn button(&mut self, label: Phrase) -> bool;
}

impl dyn Panel + '_ {
    /// A number that moves in steps, with a unit such as `" m"`. Gives its new value, if it changed.
    pub fn number(
        &mut self,
        label: Phrase,
        value: i32,
        range: RangeInclusive<i32>,
        step: i32,
        unit: &str,
    ) -> Option<i32> {
        let steps = self.stepper(label, &format_args!("{value}{unit}"));
        let new = value.saturating_add(step * steps).clamp(*range.start(), *range.end());
        (steps != 0 && new != value).then_some(new)
    }

    /// One of a few alternatives. Gives the new one, if it changed.
    pub fn pick<T: Copy + PartialEq>(
        &mut self,
        label: Phrase,
        value: T,
        choices: &[(T, Phrase)],
    ) -> Option<T> {
        let now = choices.iter().position(|(choice, _)| *choice == value).unwrap_or(0);
        let step = self.stepper(label, &choices[now].1);
        (step != 0)
            .then(|| choices[(now as i32 + step).rem_euclid(choices.len() as i32) as usize].0)
    }

    /// A switch. Gives its new state, if it changed.
    pub fn switch(&mut self, label: Phrase, is_on: bool) -> Option<bool> {
        self.pick(label, is_on, &[(false, OFF), (true, ON)])
    }
}
