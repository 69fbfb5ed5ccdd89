//! Keeps a cabinet in step with a game, however the game gets from tick to tick.

use norimono_audio::Cues;
use norimono_render::{Overlay, Scene};
use norimono_sim::{Controls, Entrant, Setup, Ticks};

use crate::{Cabinet, EventOf, Feedback, Frame, ViewOptions};

/// A cabinet, and the last two states that it was shown.
///
/// A cabinet is never rolled back. It answers each tick once, the first time that the game gets
/// there, so ticks that are played again start no second explosion.
pub struct Presenter<C: Cabinet> {
    /// The cabinet.
    pub cabinet: C,
    setup: Setup<C::Game>,
    entrants: Vec<Entrant>,
    previous: C::Game,
    game: C::Game,
    /// The latest tick that the cabinet has answered.
    tick: Ticks,
}

impl<C: Cabinet> Presenter<C> {
    /// Resets a cabinet at a moment of a run.
    pub fn new(mut cabinet: C, now: &Frame<C::Game>) -> Self {
        cabinet.reset(now);
        Self {
            cabinet,
            setup: now.setup.clone(),
            entrants: now.entrants.to_vec(),
            previous: now.game.clone(),
            game: now.game.clone(),
            tick: now.tick,
        }
    }

    /// Takes the state after a tick, and that tick's events. A tick that has been answered before
    /// starts nothing; if it is the latest, its state replaces the one on show.
    pub fn after_tick(
        &mut self,
        (game, tick): (&C::Game, Ticks),
        events: &[EventOf<C>],
        view_options: &ViewOptions,
        out: &mut Feedback,
    ) {
        debug_assert!(tick <= self.tick + 1, "ticks are skipped only by a jump");
        if tick == self.tick {
            self.game.clone_from(game);
        } else if tick > self.tick {
            std::mem::swap(&mut self.previous, &mut self.game);
            self.game.clone_from(game);
            self.tick = tick;
            let (cabinet, frame) = self.parts(1.0, view_options);
            cabinet.react(&frame, events, out);
        }
    }

    /// Goes to another tick of the same run, without the ticks between.
    pub fn jump(&mut self, (game, tick): (&C::Game, Ticks), view_options: &ViewOptions) {
        (self.previous, self.game, self.tick) = (game.clone(), game.clone(), tick);
        let (cabinet, frame) = self.parts(1.0, view_options);
        cabinet.reset(&frame);
    }

    /// A seat's controls after the aids that are on.
    pub fn assist(&mut self, seat: usize, pressed: Controls, options: &ViewOptions) -> Controls {
        let (cabinet, frame) = self.parts(1.0, options);
        if options.aids.is_empty() { pressed } else { cabinet.assist(&frame, seat, pressed) }
    }

    /// Draws the moment that is a share `blend` of the way through the latest tick.
    pub fn draw(&mut self, blend: f32, view_options: &ViewOptions, scene: &mut Scene) {
        let (cabinet, frame) = self.parts(blend, view_options);
        cabinet.draw(&frame, scene);
    }

    /// Draws the HUD of that moment.
    pub fn hud(&mut self, blend: f32, view_options: &ViewOptions, overlay: &mut Overlay) {
        let (cabinet, frame) = self.parts(blend, view_options);
        cabinet.hud(&frame, overlay);
    }

    /// Asks for the sounds that go on.
    pub fn hum(&self, view_options: &ViewOptions, cues: &mut Cues) {
        self.cabinet.hum(&self.frame(view_options), cues);
    }

    /// The moment at the end of the latest tick.
    pub fn frame<'a>(&'a self, view_options: &'a ViewOptions) -> Frame<'a, C::Game> {
        let Self { setup, entrants, previous, game, tick, .. } = self;
        Frame { setup, entrants, game, previous, blend: 1.0, tick: *tick, view_options }
    }

    /// The cabinet and a moment at once.
    pub fn parts<'a>(
        &'a mut self,
        blend: f32,
        view_options: &'a ViewOptions,
    ) -> (&'a mut C, Frame<'a, C::Game>) {
        let Self { cabinet, setup, entrants, previous, game, tick } = self;
        (cabinet, Frame { setup, entrants, game, previous, blend, tick: *tick, view_options })
    }
}
