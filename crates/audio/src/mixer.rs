//! Runs on the audio thread: reads what the game has ordered, and sums effects and music.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use kira::Frame;
use kira::info::Info;

use crate::cues::{Cues, Request};
use crate::score::Tune;
use crate::sequencer::Sequencer;
use crate::signal::{RATE, stereo};
use crate::synth::{BLOCK, NEVER_ZERO, Noise};

/// The most one-shots, and the most hums, that one frame can ask for; the loudest are kept.
const MOST_OF_A_KIND: usize = 24;
/// Leaves room for sounds that are fading out.
const MOST_PLAYING: usize = 3 * MOST_OF_A_KIND;
/// A volume below which a sound is not worth mixing: -54 dB.
const INAUDIBLE: f32 = 0.002;
/// Seconds without a frame after which hums stop, so that a hidden window does not drone.
const PATIENCE: f32 = 0.5;
/// The time constant of every change of volume and pitch, in seconds: about a frame.
const SMOOTHING: f32 = 0.02;
/// The same for the music's volume.
const MUSIC_SMOOTHING: f32 = 0.08;
/// The share of the music that is left while a jingle plays.
const UNDER_A_SOLO: f32 = 0.1;

/// What the game's thread leaves for the audio thread. It outlives any one device.
pub(crate) struct Mailbox {
    shots: Vec<Request>,
    hums: Vec<Request>,
    /// Whether a frame has been posted since the mixer last looked.
    fresh: bool,
    pub tune: Option<&'static Tune>,
    pub music_gain: f32,
    pub effects_gain: f32,
    /// Counts the mixer's visits; while it rises, the device is alive.
    pub heartbeat: u32,
}

impl Mailbox {
    pub fn new() -> Self {
        Self {
            shots: Vec::with_capacity(MOST_OF_A_KIND),
            hums: Vec::with_capacity(MOST_OF_A_KIND),
            fresh: false,
            tune: None,
            music_gain: 1.0,
            effects_gain: 1.0,
            heartbeat: 0,
        }
    }

    /// Takes one frame's cues. Whatever their numbers are, the mixer gets sane ones.
    pub fn post(&mut self, cues: &Cues) {
        self.fresh = true;
        self.hums.clear();
        for mut request in cues.requests.iter().copied() {
            let sum = request.volume + request.pitch + request.pan + request.brightness;
            if sum.is_finite() && request.volume > INAUDIBLE {
                request.volume = request.volume.min(4.0);
                request.pitch = request.pitch.clamp(0.05, 8.0);
                request.pan = request.pan.clamp(-1.0, 1.0);
                let list = if request.key.is_some() { &mut self.hums } else { &mut self.shots };
                keep_loudest(list, request);
            }
        }
    }
}

/// Copies of a sound that start together would only add up to one that is too loud.
fn keep_loudest(list: &mut Vec<Request>, new: Request) {
    let rival = match list.iter().position(|old| old.sound == new.sound && old.key == new.key) {
        Some(twin) => Some(&mut list[twin]),
        None if list.len() < MOST_OF_A_KIND => return list.push(new),
        None => list.iter_mut().min_by(|a, b| a.volume.total_cmp(&b.volume)),
    };
    if let Some(rival) = rival.filter(|rival| rival.volume < new.volume) {
        *rival = new;
    }
}

pub(crate) struct Mixer {
    mailbox: Arc<Mutex<Mailbox>>,
    playing: Vec<Channel>,
    sequencer: Sequencer,
    tune: Option<&'static Tune>,
    music_gain: f32,
    smoothed_music_gain: f32,
    effects_gain: f32,
    seconds_since_frame: f32,
    noise: Noise,
}

impl Mixer {
    pub fn new(mailbox: Arc<Mutex<Mailbox>>) -> Self {
        Self {
            mailbox,
            playing: Vec::with_capacity(MOST_PLAYING),
            sequencer: Sequencer::new(),
            tune: None,
            music_gain: 0.0,
            smoothed_music_gain: 0.0,
            effects_gain: 0.0,
            seconds_since_frame: 0.0,
            noise: Noise::new(0),
        }
    }

    fn obey(&mut self, mailbox: &mut Mailbox) {
        mailbox.heartbeat = mailbox.heartbeat.wrapping_add(1);
        (self.music_gain, self.effects_gain) = (mailbox.music_gain, mailbox.effects_gain);
        self.tune = mailbox.tune.filter(|_| self.music_gain > 0.0);
        if std::mem::take(&mut mailbox.fresh) {
            self.seconds_since_frame = 0.0;
        } else if self.seconds_since_frame > PATIENCE {
            mailbox.hums.clear();
        }
        for hum in self.playing.iter_mut().filter(|playing| playing.request.key.is_some()) {
            hum.request.volume = 0.0;
        }
        for &hum in &mailbox.hums {
            let same = |old: &Request| old.key == hum.key && old.sound == hum.sound;
            match self.playing.iter_mut().find(|playing| same(&playing.request)) {
                Some(playing) => playing.request = hum,
                None => self.start(hum),
            }
        }
        for mut shot in mailbox.shots.drain(..) {
            shot.pitch *= 1.0 + shot.sound.variety * self.noise.next();
            self.make_room_for_shot();
            self.start(shot);
        }
    }

    /// Fades the oldest one-shot, which is by now the tail of a sound, if there are too many.
    fn make_room_for_shot(&mut self) {
        let requests = self.playing.iter_mut().map(|playing| &mut playing.request);
        let shots = requests.filter(|request| request.key.is_none() && request.volume > 0.0);
        shots.rev().skip(MOST_OF_A_KIND - 1).for_each(|shot| shot.volume = 0.0);
    }

    fn start(&mut self, request: Request) {
        if self.playing.len() < MOST_PLAYING {
            self.playing.push(Channel::new(request, self.effects_gain));
        }
    }

    fn mix(&mut self, out: &mut [Frame], dt: f32) {
        let seconds = dt * out.len() as f32;
        let approach = seconds / (SMOOTHING + seconds);
        self.seconds_since_frame += seconds;
        let solo = self.playing.iter().any(|playing| playing.request.sound.solo);
        let ducking = if solo && self.effects_gain > 0.0 { UNDER_A_SOLO } else { 1.0 };
        let change = self.music_gain * ducking + NEVER_ZERO - self.smoothed_music_gain;
        self.smoothed_music_gain += change * seconds / MUSIC_SMOOTHING;
        out.fill(Frame::from_mono(NEVER_ZERO));
        self.sequencer.add_to(out, dt, self.tune, self.smoothed_music_gain);
        self.playing.retain_mut(|playing| playing.add_to(out, dt, approach, self.effects_gain));
    }
}

impl kira::sound::Sound for Mixer {
    fn on_start_processing(&mut self) {
        // The audio thread must never wait: if the game is writing, the mailbox keep until next time.
        if let Ok(mut mailbox) = Arc::clone(&self.mailbox).try_lock() {
            self.obey(&mut mailbox);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.chunks_mut(BLOCK).for_each(|block| self.mix(block, dt as f32));
    }

    fn finished(&self) -> bool {
        false
    }
}

impl kira::sound::SoundData for Mixer {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

/// An effect that is sounding, and on its way to the volume, pitch and place last requested.
struct Channel {
    request: Request,
    /// In samples of the clip.
    position: f64,
    pitch: f32,
    gain: Frame,
    /// The output of the low-pass filter that dulls distant sounds.
    dulled: f32,
}

impl Channel {
    fn new(request: Request, effects_gain: f32) -> Self {
        let (position, volume) = match request.key {
            // Each key starts elsewhere in a loop, or a grid of engines would sound as one.
            Some(key) if request.sound.is_loop() => ((f64::from(key) * 0.618).fract(), 0.0),
            _ => (0.0, request.volume * effects_gain),
        };
        Self {
            request,
            position: position * request.sound.clip().samples.len() as f64,
            pitch: request.pitch,
            gain: stereo(request.pan) * volume,
            dulled: 0.0,
        }
    }

    /// Returns whether there is more to come.
    fn add_to(&mut self, out: &mut [Frame], dt: f32, approach: f32, effects_gain: f32) -> bool {
        let Request { sound, key, volume, pitch, pan, brightness } = self.request;
        let clip = sound.clip();
        let length = clip.samples.len();
        let target = stereo(pan) * (volume * effects_gain + NEVER_ZERO);
        let ramp = (target - self.gain) * (approach / out.len() as f32);
        self.pitch += (pitch - self.pitch) * approach;
        let step = f64::from(self.pitch * dt * RATE as f32);
        let openness = (brightness * brightness).max(0.1);
        for frame in out {
            let index = self.position as usize;
            let here = f32::from(clip.samples[index]);
            let next = f32::from(*clip.samples.get(index + 1).unwrap_or(&clip.samples[0]));
            let sample = here + (next - here) * (self.position - index as f64) as f32;
            self.dulled += (sample * clip.scale + NEVER_ZERO - self.dulled) * openness;
            self.gain += ramp;
            *frame += self.gain * self.dulled;
            self.position += step;
            if self.position >= length as f64 {
                if key.is_none() && !sound.is_loop() {
                    return false;
                }
                self.position %= length as f64;
                if key.is_none() {
                    // A loop has no ending of its own.
                    self.request.volume = 0.0;
                }
            }
        }
        volume > 0.0 || self.gain.left + self.gain.right > INAUDIBLE / 4.0
    }
}
