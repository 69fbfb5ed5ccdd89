//! Remembers which events have been announced, so that a tick that is played again repeats none.

use std::mem::{Discriminant, discriminant};

use norimono_sim::{Game, Ticks, seconds};

/// An event that a correction moves by up to this much is still the same event.
const SAME_EVENT: Ticks = seconds(0.5);

/// An event that was announced on the strength of a prediction.
struct Announced<G: Game> {
    what: (Discriminant<G::Event>, u32),
    tick: Ticks,
    /// Whether an event of the present prediction has been matched with it.
    is_matched: bool,
}

pub(super) struct Ledger<G: Game>(Vec<Announced<G>>);

impl<G: Game> Ledger<G> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Whether a confirmed event has yet to be announced.
    pub fn is_news_when_confirmed(&mut self, event: &G::Event, tick: Ticks) -> bool {
        let found = self.0.iter().position(|it| it.is(event, tick));
        found.map(|index| self.0.remove(index)).is_none()
    }

    /// Whether a predicted event is to be announced now.
    pub fn is_news_when_predicted(&mut self, event: &G::Event, tick: Ticks) -> bool {
        if G::is_decisive(event) {
            return false;
        }
        if let Some(known) = self.0.iter_mut().find(|it| !it.is_matched && it.is(event, tick)) {
            (known.tick, known.is_matched) = (tick, true);
            return false;
        }
        self.0.push(Announced {
            what: (discriminant(event), G::subject(event)),
            tick,
            is_matched: true,
        });
        true
    }

    /// Begins a new prediction from a confirmed tick, and forgets what can no longer come true.
    pub fn roll_back(&mut self, confirmed: Ticks) {
        self.0.retain(|it| it.tick + SAME_EVENT > confirmed);
        self.0.iter_mut().for_each(|it| it.is_matched = false);
    }
}

impl<G: Game> Announced<G> {
    fn is(&self, event: &G::Event, tick: Ticks) -> bool {
        self.what == (discriminant(event), G::subject(event))
            && self.tick.abs_diff(tick) <= SAME_EVENT
    }
}
