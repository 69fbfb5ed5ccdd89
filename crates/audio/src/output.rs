//! Opens the sound device, and opens it again whenever it stops asking for samples.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kira::backend::Backend;
use kira::backend::cpal::CpalBackendSettings;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::backend::cpal::cpal::{BufferSize, StreamConfig, SupportedBufferSize, default_host};
use kira::effect::reverb::ReverbBuilder;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities, Mix};
use web_time::{Duration, Instant};

use crate::limiter::Limiter;
use crate::mixer::{Mailbox, Mixer};

/// How long a device may be quiet before it counts as lost, and the time between tries at one.
pub(crate) const CHECK_EVERY: Duration = Duration::from_secs(2);

/// Samples asked for at a time, about 21 ms. Left to itself ALSA may take the fewest that it can,
/// which costs many times the CPU and crackles beside a software renderer.
const ALSA_PERIOD: u32 = 1024;

/// What the speaker and its output both see.
#[derive(Clone)]
pub(crate) struct Shared {
    mailbox: Arc<Mutex<Mailbox>>,
    silent: Arc<AtomicBool>,
}

impl Shared {
    pub fn new() -> Self {
        Self { mailbox: Arc::new(Mutex::new(Mailbox::new())), silent: Arc::default() }
    }

    /// Mailbox are whole at every moment, so a panic on the audio thread spoils nothing.
    pub fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_silent(&self) -> bool {
        self.silent.load(Ordering::Relaxed)
    }
}

/// Keeps a device playing the mailbox.
pub(crate) struct Output<B: Backend> {
    shared: Shared,
    settings: fn() -> B::Settings,
    manager: Option<AudioManager<B>>,
    /// When the device was last checked, and the mixer's heartbeat then.
    checked: Option<(Instant, u32)>,
}

impl<B: Backend<Error: std::fmt::Display>> Output<B> {
    pub fn new(shared: Shared, settings: fn() -> B::Settings) -> Self {
        Self { shared, settings, manager: None, checked: None }
    }

    /// Opens a device unless one is playing. The heartbeat tells, whether the device was unplugged,
    /// kira's thread panicked, or a browser refused to start the sound.
    pub fn tend(&mut self, now: Instant) {
        let heartbeat = self.shared.mailbox().heartbeat;
        if self.checked.is_some_and(|(then, _)| now < then + CHECK_EVERY) {
            return;
        }
        let before = self.checked.replace((now, heartbeat));
        if self.manager.is_some() && before.is_some_and(|(_, earlier)| earlier != heartbeat) {
            return;
        }
        // Some devices can be opened only once at a time.
        self.manager = None;
        self.manager = self.open().inspect_err(|error| log::debug!("no sound: {error}")).ok();
        self.shared.silent.store(self.manager.is_none(), Ordering::Relaxed);
    }

    fn open(&self) -> Result<AudioManager<B>, String> {
        // A little room puts sounds that were made apart in one place.
        let room = ReverbBuilder::new().feedback(0.78).damping(0.45).mix(Mix(0.05));
        let mut manager = AudioManager::new(AudioManagerSettings::<B> {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new()
                .with_effect(room)
                .with_effect(Limiter::new()),
            internal_buffer_size: 128,
            backend_settings: (self.settings)(),
        })
        .map_err(|error| error.to_string())?;
        let mixer = Mixer::new(Arc::clone(&self.shared.mailbox));
        manager.play(mixer).map_err(|error| error.to_string())?;
        Ok(manager)
    }
}

pub(crate) fn default_device() -> CpalBackendSettings {
    // Unless it is given a device, kira looks for a new default twice a second. ALSA's `default`
    // follows the system's choice by itself, and each look would open it again.
    let device = cfg!(target_os = "linux").then(|| default_host().default_output_device());
    let device = device.flatten();
    let usual = device.as_ref().and_then(|device| device.default_output_config().ok());
    let config = usual.map(|usual| match *usual.buffer_size() {
        SupportedBufferSize::Range { min, max } => {
            let buffer_size = BufferSize::Fixed(ALSA_PERIOD.min(max).max(min));
            StreamConfig { buffer_size, ..usual.config() }
        }
        SupportedBufferSize::Unknown => usual.config(),
    });
    CpalBackendSettings { device, config }
}
