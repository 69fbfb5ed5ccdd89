//! The window's end of the sound: it takes each frame's cues and never makes a frame wait.

use kira::DefaultBackend;
use web_time::Instant;

use crate::cues::Cues;
use crate::output::{self, Output, Shared};
use crate::score::Tune;
use crate::sound::Sound;

/// Plays cues and music on the default sound device, whenever there is one.
pub struct Speaker {
    shared: Shared,
    worker: AudioWorker,
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

impl Speaker {
    /// Returns at once; the device is opened in the background.
    pub fn new() -> Self {
        let shared = Shared::new();
        Self { worker: AudioWorker::new(shared.clone()), shared }
    }

    /// Takes slider positions from 0 to 1. Squaring them makes equal steps sound about equal.
    pub fn set_volumes(&mut self, master: f32, music: f32, effects: f32) {
        let gain = |slider: f32| if slider > 0.0 { slider.min(1.0).powi(2) } else { 0.0 };
        let mut mailbox = self.shared.mailbox();
        mailbox.music_gain = gain(master) * gain(music);
        mailbox.effects_gain = gain(master) * gain(effects);
    }

    /// Call it once a frame. Hums that `cues` no longer lists fade out.
    pub fn play(&mut self, cues: &Cues) {
        if self.is_silent() {
            return;
        }
        self.worker.each_frame();
        // Whatever was not warmed is rendered here, because the audio thread has no time for it.
        for request in &cues.requests {
            request.sound.clip();
        }
        self.shared.mailbox().post(cues);
    }

    /// Fades to `tune`, from its top. Asking for the one that is playing changes nothing.
    pub fn music(&mut self, tune: Option<&'static Tune>) {
        if let Some(tune) = tune {
            tune.score();
        }
        self.shared.mailbox().tune = tune;
    }

    /// Renders `sounds` in the background, before they are needed.
    pub fn warm(&mut self, sounds: &'static [&'static Sound]) {
        self.worker.warm(sounds);
    }

    /// Whether the last try at opening a device failed. It is false until the first has ended.
    pub fn is_silent(&self) -> bool {
        self.shared.is_silent()
    }

    /// Opens the device in a browser, which allows that only once the player has pressed something.
    pub fn wake(&mut self) {
        self.worker.wake();
    }
}

/// Tends the output and warms sounds, on a thread that ends when this is dropped.
#[cfg(not(target_arch = "wasm32"))]
struct AudioWorker(std::sync::mpsc::Sender<&'static [&'static Sound]>);

#[cfg(not(target_arch = "wasm32"))]
impl AudioWorker {
    fn new(shared: Shared) -> Self {
        use std::sync::mpsc::{RecvTimeoutError, channel};
        let (sender, banks) = channel::<&[&Sound]>();
        std::thread::spawn(move || {
            let mut output = Output::<DefaultBackend>::new(shared.clone(), output::default_device);
            loop {
                // Without this, ALSA prints a screenful each time that it finds no device.
                #[cfg(target_os = "linux")]
                let _complaints = alsa::Output::local_error_handler();
                output.tend(Instant::now());
                match banks.recv_timeout(output::CHECK_EVERY) {
                    Ok(bank) if !shared.is_silent() => bank.iter().for_each(|s| _ = s.clip()),
                    Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(sender)
    }

    fn warm(&mut self, sounds: &'static [&'static Sound]) {
        // If the thread has gone, each sound is rendered when it is first played.
        _ = self.0.send(sounds);
    }

    fn each_frame(&mut self) {}

    fn wake(&mut self) {}
}

/// A browser has no threads: the output is tended on key presses, and a frame warms one sound.
#[cfg(target_arch = "wasm32")]
struct AudioWorker {
    output: Output<DefaultBackend>,
    cold: Vec<&'static Sound>,
}

#[cfg(target_arch = "wasm32")]
impl AudioWorker {
    fn new(shared: Shared) -> Self {
        Self { output: Output::new(shared, output::default_device), cold: Vec::new() }
    }

    fn warm(&mut self, sounds: &'static [&'static Sound]) {
        self.cold.extend(sounds.iter().rev());
    }

    fn each_frame(&mut self) {
        self.cold.pop().map(Sound::clip);
    }

    fn wake(&mut self) {
        self.output.tend(Instant::now());
    }
}
