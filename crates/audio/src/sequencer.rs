//! Plays a tune note by note as it is heard, so that music takes no time to load, next to no
//! memory, and has no seam: the last notes ring on into the first.

use kira::Frame;

use crate::instruments::Instrument;
use crate::score::Tune;
use crate::signal::stereo;
use crate::synth::{BLOCK, NEVER_ZERO, Voice};

/// The most voices that a tune can sound at once.
pub const MOST_VOICES: usize = 64;
/// Enough for the slowest tune's echo at 96 kHz; above that the echo comes early.
const ECHO_SAMPLES: usize = 48_000;
/// The music's level against the effects'.
const LEVEL: f32 = 0.6;
/// How long one tune takes to give way to the next, in seconds.
const FADE_OUT: f32 = 0.35;

pub(crate) struct Sequencer {
    tune: Option<&'static Tune>,
    /// Seconds from the top.
    time: f64,
    next_note: usize,
    voices: Vec<(&'static Instrument, Voice)>,
    fade: f32,
    echo: Vec<Frame>,
    echo_at: usize,
}

impl Sequencer {
    pub fn new() -> Self {
        Self {
            tune: None,
            time: 0.0,
            next_note: 0,
            voices: Vec::with_capacity(MOST_VOICES),
            fade: 1.0,
            echo: vec![Frame::ZERO; ECHO_SAMPLES],
            echo_at: 0,
        }
    }

    /// Adds at most a [`BLOCK`] of `wanted` to `out`, once any other tune has faded.
    pub fn add_to(&mut self, out: &mut [Frame], dt: f32, wanted: Option<&'static Tune>, gain: f32) {
        let seconds = dt * out.len() as f32;
        if self.tune.map(std::ptr::from_ref) == wanted.map(std::ptr::from_ref) {
            self.fade = (self.fade + seconds / FADE_OUT).min(1.0);
        } else if self.tune.is_some() && self.fade > 0.0 {
            self.fade -= seconds / FADE_OUT;
        } else {
            (self.tune, self.time, self.next_note, self.fade) = (wanted, 0.0, 0, 1.0);
            self.voices.clear();
            self.echo.fill(Frame::ZERO);
        }
        if let Some(tune) = self.tune {
            self.start_notes(tune, seconds);
            self.sound(out, dt, tune, LEVEL * gain * self.fade);
        }
    }

    fn start_notes(&mut self, tune: &Tune, seconds: f32) {
        let score = tune.score();
        self.time += f64::from(seconds);
        if self.time >= f64::from(score.seconds) {
            self.time -= f64::from(score.seconds);
            self.next_note = 0;
        }
        self.voices.retain(|(_, voice)| voice.seconds_left() > 0.0);
        let now = self.time as f32;
        while let Some(note) = score.notes.get(self.next_note).filter(|note| note.start <= now) {
            let voices = note.voices(self.next_note as u64).take(MOST_VOICES - self.voices.len());
            self.voices.extend(voices.map(|voice| (note.instrument, voice)));
            self.next_note += 1;
        }
    }

    fn sound(&mut self, out: &mut [Frame], dt: f32, tune: &Tune, gain: f32) {
        let mut sent = [NEVER_ZERO; BLOCK];
        for (instrument, voice) in &mut self.voices {
            let mut alone = [0.0; BLOCK];
            voice.add_to(&mut alone[..out.len()], dt);
            let place = stereo(instrument.pan) * gain;
            for ((frame, sent), sample) in out.iter_mut().zip(&mut sent).zip(alone) {
                *frame += place * sample;
                *sent += sample * instrument.echo;
            }
        }
        // The echo comes a dotted quaver later, from the left and then from the right.
        let delay = ((0.75 * tune.beat_seconds / dt) as usize).min(ECHO_SAMPLES);
        for (frame, sent) in out.iter_mut().zip(sent) {
            self.echo_at = (self.echo_at + 1) % delay;
            let heard = self.echo[self.echo_at];
            self.echo[self.echo_at] = Frame::new(sent + heard.right * 0.35, heard.left * 0.7);
            *frame += heard * gain;
        }
    }
}
