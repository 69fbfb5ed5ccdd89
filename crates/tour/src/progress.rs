//! What a player's medals open, and what they might play next.

use std::sync::Arc;

use chrono::NaiveDate as Date;

use crate::{Event, Medal, Tour};

/// A tier opens with medals in this many twelfths of the events of the one before. A game has a
/// quarter of them, so one can be left out, and two events more.
const TWELFTHS_TO_PASS: usize = 7;

/// A player's best medal in each event of a tour.
#[derive(Clone, Default)]
pub struct Progress(Vec<(Arc<Event>, Option<Medal>)>);

impl Progress {
    /// That of a player whose best medal in an event is what `medal` says.
    pub fn new(tour: &Tour, medal: impl Fn(&Event) -> Option<Medal>) -> Self {
        Self(tour.events().iter().map(|event| (event.clone(), medal(event))).collect())
    }

    /// A tier's events, each with its medal.
    pub fn tier(&self, tier: u8) -> impl Iterator<Item = &(Arc<Event>, Option<Medal>)> + Clone {
        self.0.iter().filter(move |(event, _)| event.tier == Some(tier))
    }

    /// In how many more events of the tier before it a medal is needed to open a tier.
    pub fn medals_to_open(&self, tier: u8) -> usize {
        let before = self.tier(tier.saturating_sub(1));
        let needed = (before.clone().count() * TWELFTHS_TO_PASS).div_ceil(12);
        needed.saturating_sub(before.filter(|(_, medal)| medal.is_some()).count())
    }

    /// Whether a tier can be played from the menus.
    pub fn is_open(&self, tier: u8) -> bool {
        (1..=tier).all(|tier| self.medals_to_open(tier) == 0)
    }

    /// How many medals have been won, where a gold is also a silver and a bronze, and of how many.
    pub fn medals(&self) -> (usize, usize) {
        (self.0.iter().filter_map(|(_, medal)| *medal).map(usize::from).sum(), 4 * self.0.len())
    }

    /// The open event to play after the one that is named, or to begin with: the next that has no
    /// medal, or else the next of those whose medal is the lowest.
    pub fn next(&self, after: Option<&str>) -> Option<&Arc<Event>> {
        let played = self.0.iter().position(|(event, _)| Some(event.name.as_str()) == after);
        let (earlier, later) =
            played.map_or((&[][..], &self.0[..]), |at| (&self.0[..at], &self.0[at + 1..]));
        let open = later
            .iter()
            .chain(earlier)
            .filter(|(event, _)| event.tier.is_some_and(|tier| self.is_open(tier)));
        open.min_by_key(|(_, medal)| *medal).map(|(event, _)| event)
    }
}

/// The days in a row on which a challenge has been won. Until today is over, it breaks nothing.
pub fn streak(today: Date, is_won: impl Fn(Date) -> bool) -> usize {
    let earlier = std::iter::successors(today.pred_opt(), Date::pred_opt);
    usize::from(is_won(today)) + earlier.take_while(|&day| is_won(day)).count()
}
