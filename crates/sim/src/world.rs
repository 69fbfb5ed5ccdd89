//! All that moves in a run, and nothing else: the game, its bots and the tick.

use crate::{Bot, Controls, Entrant, Game, Setup, Skill, Ticks};

/// A game with bots in the seats that no person has. It records nothing and shows nothing, so a
/// clone is a point that play can go back to: the same controls lead from it to the same states.
#[derive(Clone)]
pub struct World<G: Game> {
    game: G,
    /// For each seat, its bot; `None` where a person plays.
    bots: Vec<Option<G::Bot>>,
    /// For each seat, the bot that [the game has asked](Game::stand_in) to drive in a person's place.
    stand_ins: Vec<Option<G::Bot>>,
    tick: Ticks,
    /// What each seat pressed in the last tick.
    pressed: Vec<Controls>,
}

impl<G: Game> World<G> {
    /// A world at its start. `entrants` take the first seats, and bots of the setup's difficulty
    /// the opponents' seats that are left.
    pub fn new(setup: &Setup<G>, entrants: &[Entrant]) -> Self {
        Self::resume(setup, entrants, G::new(setup), 0)
    }

    /// A world that goes on from a state, with bots that are new to it.
    pub fn resume(setup: &Setup<G>, entrants: &[Entrant], game: G, tick: Ticks) -> Self {
        let options = &setup.options;
        let skill = |seat: usize| match entrants.get(seat) {
            Some(entrant) => entrant.skill(),
            None => (seat >= options.players.into()).then_some(options.difficulty),
        };
        let bot = |seat| Some(G::Bot::new(&game, seat, skill(seat)?, options.seed));
        let bots = (0..game.seats()).map(bot).collect();
        Self {
            pressed: vec![Controls::NONE; game.seats()],
            stand_ins: vec![None; game.seats()],
            game,
            bots,
            tick,
        }
    }

    /// Plays one tick, and adds what happened to `events`. `people` is indexed by seat: an entry
    /// for a bot's seat is ignored, and a person with none presses nothing.
    pub fn step(&mut self, people: &[Controls], events: &mut Vec<G::Event>) {
        for seat in 0..self.pressed.len() {
            self.pressed[seat] = self.think(seat).or(people.get(seat).copied()).unwrap_or_default();
        }
        self.advance(events);
    }

    /// Plays one tick with the controls that were decided elsewhere for every seat. The bots still
    /// think, so that they can go on from here in a prediction.
    pub fn follow(&mut self, row: &[Controls], events: &mut Vec<G::Event>) {
        for seat in 0..self.pressed.len() {
            self.think(seat);
        }
        self.pressed.copy_from_slice(row);
        self.advance(events);
    }

    /// What a seat's bot presses, if it has one for now.
    #[inline]
    fn think(&mut self, seat: usize) -> Option<Controls> {
        let (game, stand_in) = (&self.game, &mut self.stand_ins[seat]);
        let bot = match (&mut self.bots[seat], game.stand_in(seat)) {
            (Some(bot), _) => bot,
            (None, Some(skill)) => {
                stand_in.get_or_insert_with(|| G::Bot::new(game, seat, skill, 0))
            }
            (None, None) => {
                *stand_in = None;
                return None;
            }
        };
        Some(bot.controls(game))
    }

    fn advance(&mut self, events: &mut Vec<G::Event>) {
        self.game.step(&self.pressed, events);
        self.tick += 1;
        debug_assert_eq!(self.game.seats(), self.bots.len(), "a game's seats never change");
    }

    /// Has a bot stand in for the person in a seat, or gives the seat back.
    pub fn set_absent(&mut self, seat: usize, is_absent: bool) {
        if is_absent != self.bots[seat].is_some() {
            let stand_in = || G::Bot::new(&self.game, seat, Skill::Normal, self.tick.into());
            self.bots[seat] = is_absent.then(stand_in);
        }
    }

    /// The state now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Ticks played.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// What every seat pressed in the last tick, the bots included.
    pub fn pressed(&self) -> &[Controls] {
        &self.pressed
    }
}
