//! A cabinet at work with no window, for its tests.

use norimono_render::Quality;
use norimono_sim::{Controls, Run};

use crate::{Cabinet, Feedback, Frame, Presenter, ViewOptions};

/// A run and its cabinet, stepped together as the arcade steps them.
pub struct Stand<C: Cabinet> {
    /// How it is shown. For other seats, start with [`Stand::viewed`].
    pub view_options: ViewOptions,
    /// What the last tick asked to be heard and felt, the sounds that go on included.
    pub feedback: Feedback,
    run: Run<C::Game>,
    presenter: Presenter<C>,
}

impl<C: Cabinet> Stand<C> {
    /// Builds the cabinet for a run at low quality, with the players' seats on show.
    pub fn new(run: Run<C::Game>) -> Self {
        let view_options = ViewOptions::for_players(run.setup().options.players);
        Self::viewed(run, view_options)
    }

    /// A stand with other viewers or options from the start.
    pub fn viewed(run: Run<C::Game>, view_options: ViewOptions) -> Self {
        let (setup, entrants, game, tick) = (run.setup(), run.entrants(), run.game(), run.tick());
        let now = Frame {
            setup,
            entrants,
            game,
            previous: game,
            blend: 1.0,
            tick,
            view_options: &view_options,
        };
        let presenter = Presenter::new(C::new(setup, Quality::Low), &now);
        Self { view_options, feedback: Feedback::default(), run, presenter }
    }

    /// Plays a tick with `pressed`, after the aids, in the first seat unless a bot has it.
    pub fn step(&mut self, pressed: Controls) {
        let Self { view_options, feedback, run, presenter } = self;
        run.step(&[presenter.assist(0, pressed, view_options)]);
        feedback.clear();
        presenter.after_tick((run.game(), run.tick()), run.events(), view_options, feedback);
        presenter.hum(view_options, &mut feedback.cues);
    }

    /// The run, with its state and the last tick's events.
    pub fn run(&self) -> &Run<C::Game> {
        &self.run
    }

    /// The cabinet.
    pub fn cabinet(&self) -> &C {
        &self.presenter.cabinet
    }

    /// The moment at the end of the last tick.
    pub fn frame(&self) -> Frame<'_, C::Game> {
        self.presenter.frame(&self.view_options)
    }

    /// The cabinet and that moment at once, for drawing.
    pub fn parts(&mut self) -> (&mut C, Frame<'_, C::Game>) {
        self.presenter.parts(1.0, &self.view_options)
    }
}
