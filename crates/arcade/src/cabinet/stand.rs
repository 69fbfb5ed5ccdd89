//! A cabinet at work with no window, for its tests.

use norimono_render::Quality;
use norimono_sim::{Controls, Game, Run};

use super::{Cabinet, Feedback, Frame, Outlook};

/// A run and its cabinet, stepped together as the arcade steps them.
pub struct Stand<C: Cabinet> {
    /// The cabinet, built for low quality.
    pub cabinet: C,
    /// The viewers' choices.
    pub outlook: Outlook,
    /// What the last tick asked to be heard and felt, the sounds that go on included.
    pub feedback: Feedback,
    run: Run<C::Game>,
    previous: C::Game,
}

impl<C: Cabinet> Stand<C> {
    /// Builds the cabinet for a run, and resets it.
    pub fn new(run: Run<C::Game>) -> Self {
        let (cabinet, previous) = (C::new(run.setup(), Quality::Low), run.game().clone());
        let (outlook, feedback) = Default::default();
        let mut stand = Self { cabinet, outlook, feedback, run, previous };
        let (cabinet, frame) = stand.parts();
        cabinet.reset(&frame);
        stand
    }

    /// Plays a tick with `pressed`, after the aids, in the first seat unless a bot has it.
    pub fn step(&mut self, pressed: Controls) {
        let (cabinet, frame) = self.parts();
        let has_aids = !frame.outlook.aids.is_empty();
        let controls = if has_aids { cabinet.assist(&frame, 0, pressed) } else { pressed };
        self.previous.clone_from(self.run.game());
        self.run.step(&[controls]);
        let frame = frame_of(&self.run, &self.previous, &self.outlook);
        self.feedback.clear();
        self.cabinet.react(&frame, self.run.events(), &mut self.feedback);
        self.cabinet.hum(&frame, &mut self.feedback.cues);
    }

    /// The run, with its state and the last tick's events.
    pub fn run(&self) -> &Run<C::Game> {
        &self.run
    }

    /// The moment at the end of the last tick.
    pub fn frame(&self) -> Frame<'_, C::Game> {
        frame_of(&self.run, &self.previous, &self.outlook)
    }

    /// The cabinet and that moment at once, for drawing.
    pub fn parts(&mut self) -> (&mut C, Frame<'_, C::Game>) {
        (&mut self.cabinet, frame_of(&self.run, &self.previous, &self.outlook))
    }
}

fn frame_of<'a, G: Game>(run: &'a Run<G>, previous: &'a G, outlook: &'a Outlook) -> Frame<'a, G> {
    Frame { setup: run.setup(), game: run.game(), previous, blend: 1.0, tick: run.tick(), outlook }
}
