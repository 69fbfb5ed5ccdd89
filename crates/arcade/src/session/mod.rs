//! A game in progress, live or replayed, as the screens and the command line see it.

mod sitting;

use norimono_render::{Overlay, Quality, Scene};
use norimono_sim::{Controls, Marks, Measure, Options, Outcome, Report, Ticks};

pub(crate) use sitting::Sitting;

use crate::arcade::Entry;
use crate::audio::Cues;
use crate::cabinet::{Feedback, Moment, Outlook, Results};
use crate::records::{Initials, Record, Table};

/// Makes a replay file's bytes, on any thread.
pub(crate) type Packer = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// A game's rules and its cabinet, with their types erased. [`Sitting`] is the one implementation.
pub(crate) trait Session: Send {
    fn game(&self) -> Entry;
    fn options(&self) -> &Options;
    fn measure(&self) -> Measure;
    /// The table of records that it belongs in.
    fn table(&self) -> Table;
    fn marks(&self) -> Marks;
    fn tick(&self) -> Ticks;
    fn outcome(&self) -> Option<Outcome>;
    fn is_settled(&self) -> bool;
    fn report(&self) -> Report;
    /// A replay's length; `None` in a live run.
    fn length(&self) -> Option<Ticks>;
    /// A replay's key moments.
    fn moments(&self) -> &[(Ticks, Moment)];
    /// The result of the run that this one sets out to beat.
    fn target(&self) -> Option<i64>;
    /// The run so far, or the whole replay.
    fn packer(&self) -> Packer;
    fn record(&self, initials: Initials) -> Record;

    /// Builds the cabinet, unless it is built for this quality. Until then only the rules run.
    fn switch_on(&mut self, quality: Quality);
    /// The viewers' choices.
    fn outlook(&mut self) -> &mut Outlook;
    /// Plays a tick. False at the end of a replay.
    fn step(&mut self, pressed: [Controls; 2], out: &mut Feedback) -> bool;
    /// Goes to a tick of a replay, or back to one of a practice run.
    fn seek(&mut self, tick: Ticks);
    /// Starts the same setup again, live. A challenge keeps its seed; other runs take this one.
    fn retry(&mut self, seed: u64);
    /// Turns a replay into a practice run from this tick.
    fn take_over(&mut self);
    /// Turns a replay into a live run of its setup, with its result as the target.
    fn challenge(&mut self);
    fn wants_ghost(&self) -> bool;
    /// Shows a replay file's run as the ghost, if it is on this level.
    fn set_ghost(&mut self, bytes: &[u8]);

    fn draw(&mut self, blend: f32, scene: &mut Scene);
    fn hud(&mut self, blend: f32, overlay: &mut Overlay);
    fn hum(&mut self, cues: &mut Cues);
    fn results(&self) -> Results;
}

impl dyn Session {
    /// Plays on to `tick` or the end, unheard, with `press` in the first seat. Only the last
    /// seconds are shown to the cabinet, which is enough for smoke and marks to gather.
    pub fn fast_forward(
        &mut self,
        tick: Ticks,
        quality: Quality,
        mut press: impl FnMut() -> Controls,
    ) {
        const SHOWN: Ticks = 40 * norimono_sim::TICKS_PER_SECOND;
        let mut unheard = Feedback::default();
        for next in self.tick()..tick {
            if tick - next <= SHOWN {
                self.switch_on(quality);
            }
            unheard.clear();
            if !self.step([press(), Controls::NONE], &mut unheard) {
                break;
            }
        }
        self.switch_on(quality);
    }
}
