//! Copies of a game's state along a run, from which any tick is a short replay away.

use crate::tape::Tape;
use crate::{Game, Ticks};

/// With more than this many, every other one is dropped, so memory stays bounded.
const MOST: usize = 512;

#[derive(Clone)]
pub(crate) struct Snapshots<G> {
    /// The states at ticks 0, `spacing`, 2 × `spacing` and so on.
    states: Vec<G>,
    spacing: Ticks,
}

impl<G: Game> Snapshots<G> {
    pub fn new(start: G) -> Self {
        Self { states: vec![start], spacing: 120 }
    }

    /// Keeps this state if it is the next one due.
    pub fn offer(&mut self, tick: Ticks, game: &G) {
        if tick != self.states.len() as Ticks * self.spacing {
            return;
        }
        self.states.push(game.clone());
        if self.states.len() > MOST {
            self.states = std::mem::take(&mut self.states).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Forgets the states after `tick`.
    pub fn truncate(&mut self, tick: Ticks) {
        self.states.truncate((tick / self.spacing) as usize + 1);
    }

    /// The state at `tick`, played forward from the nearest snapshot before it.
    pub fn state_at(&mut self, tick: Ticks, tape: &Tape) -> G {
        let nearest = ((tick / self.spacing) as usize).min(self.states.len() - 1);
        let mut game = self.states[nearest].clone();
        let mut unheard = Vec::new();
        for now in nearest as Ticks * self.spacing..tick {
            unheard.clear();
            game.step(tape.row(now), &mut unheard);
            self.offer(now + 1, &game);
        }
        game
    }
}
