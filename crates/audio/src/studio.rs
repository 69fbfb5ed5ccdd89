//! Listening without a sound card.

use std::cell::{Cell, RefCell};

use kira::backend::{Backend, Renderer};
use web_time::Instant;

use crate::cues::Cues;
use crate::output::{CHECK_EVERY, Output, Shared};
use crate::score::Tune;

thread_local! {
    /// The sample rate of the device that is plugged in.
    static SOCKET: Cell<Option<u32>> = const { Cell::new(None) };
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
}

struct Recorder;

impl Backend for Recorder {
    type Settings = ();
    type Error = &'static str;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self, SOCKET.get().ok_or("no device")?))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        RENDERER.set(Some(renderer));
        Ok(())
    }
}

/// The whole chain from cues to samples, with a recorder in the device's place, for tests and for
/// writing sound files. A thread has one at a time.
pub struct Studio {
    shared: Shared,
    output: Output<Recorder>,
    now: Instant,
}

impl Studio {
    /// A studio that records at `rate` samples a second.
    pub fn new(rate: usize) -> Self {
        let shared = Shared::new();
        let output = Output::new(shared.clone(), || ());
        let mut studio = Self { shared, output, now: Instant::now() };
        studio.plug(Some(rate));
        studio
    }

    /// Fades to a tune.
    pub fn music(&self, tune: &'static Tune) {
        self.shared.mailbox().tune = Some(tune);
    }

    /// Whether there is no device.
    pub fn is_silent(&self) -> bool {
        self.shared.is_silent()
    }

    /// Swaps the device for one of another rate, or for none.
    pub fn plug(&mut self, rate: Option<usize>) {
        RENDERER.set(None);
        SOCKET.set(rate.map(|rate| rate as u32));
        for _ in 0..2 {
            self.now += CHECK_EVERY;
            self.output.tend(self.now);
        }
    }

    /// Interleaved stereo for so many sixtieths of a second, in which the game posts nothing.
    ///
    /// # Panics
    /// With no device.
    pub fn wait(&self, frames: usize) -> Vec<f32> {
        let frame_length = 2 * SOCKET.get().expect("a device") as usize / 60;
        let mut heard = vec![0.0; frames * frame_length];
        RENDERER.with_borrow_mut(|renderer| {
            let renderer = renderer.as_mut().expect("a device");
            for frame in heard.chunks_mut(frame_length) {
                renderer.on_start_processing();
                renderer.process(frame, 2);
            }
        });
        heard
    }

    /// As [`wait`](Self::wait), with `cabinet` filling the cues of each numbered frame.
    pub fn record(&self, frames: usize, mut cabinet: impl FnMut(&mut Cues, usize)) -> Vec<f32> {
        let frame = |index| {
            let mut cues = Cues::default();
            cabinet(&mut cues, index);
            self.shared.mailbox().post(&cues);
            self.wait(1)
        };
        (0..frames).flat_map(frame).collect()
    }
}
