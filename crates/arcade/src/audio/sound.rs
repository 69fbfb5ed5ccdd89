//! A sound effect: its recipe, and the samples that are made from it once.

use std::fmt;
use std::sync::OnceLock;

use super::layer::Layer;
use super::score::{self, Part};
use super::synth::Voice;

/// Samples a second in a rendered sound.
pub(super) const RATE: usize = 48_000;
const DT: f32 = 1.0 / RATE as f32;
/// Long enough that the ear does not catch noise repeating.
const LOOP_SECONDS: usize = 2;

/// A sound effect. Take one from [`sounds`](super::sounds) and give it to [`Cues`](super::Cues).
pub struct Sound {
    name: &'static str,
    recipe: Recipe,
    /// The level of its loudest twentieth of a second, in decibels below full scale.
    pub(super) loudness: f32,
    /// How hard the sum of its layers is squashed: 0 is clean and 4 is a blast.
    drive: f32,
    /// The most that one playing's pitch differs from the next's, as a share.
    pub(super) variety: f32,
    /// Whether the music makes way for it, as it must for a melody in another key.
    pub(super) solo: bool,
    clip: OnceLock<Clip>,
}

enum Recipe {
    Shot(&'static [Layer]),
    Loop(&'static [Layer]),
    Phrase { bar_seconds: f32, parts: &'static [Part] },
}

/// Rendered samples, at full scale so that 16 bits are enough for a quiet sound too.
pub(super) struct Clip {
    pub samples: Box<[i16]>,
    /// What to multiply a sample by.
    pub scale: f32,
}

/// An engine's two voices, which [`Cues::engine`](super::Cues::engine) blends by load.
#[derive(Debug)]
pub struct Engine {
    pub(super) pulling: &'static Sound,
    pub(super) coasting: &'static Sound,
    /// The revs that both are rendered at.
    pub(super) rpm: f32,
}

impl Sound {
    /// Layers that each fade. Their gains are relative loudnesses, whatever their filters remove.
    pub(super) const fn shot(loudness: f32, layers: &'static [Layer]) -> Self {
        Self::new(loudness, Recipe::Shot(layers))
    }

    /// Steady layers, to be hummed.
    pub(super) const fn looped(loudness: f32, layers: &'static [Layer]) -> Self {
        Self::new(loudness, Recipe::Loop(layers))
    }

    /// A few notes, written as tunes are.
    pub(super) const fn phrase(loudness: f32, bar_seconds: f32, parts: &'static [Part]) -> Self {
        Self::new(loudness, Recipe::Phrase { bar_seconds, parts })
    }

    const fn new(loudness: f32, recipe: Recipe) -> Self {
        Self {
            name: "",
            recipe,
            loudness,
            drive: 0.0,
            variety: 0.0,
            solo: false,
            clip: OnceLock::new(),
        }
    }

    pub(super) const fn named(mut self, name: &'static str) -> Self {
        self.name = name;
        self
    }

    pub(super) const fn driven(mut self, drive: f32) -> Self {
        self.drive = drive;
        self
    }

    pub(super) const fn varied(mut self, variety: f32) -> Self {
        self.variety = variety;
        self
    }

    pub(super) const fn solo(mut self) -> Self {
        self.solo = true;
        self
    }

    pub(super) fn is_loop(&self) -> bool {
        matches!(self.recipe, Recipe::Loop(_))
    }

    /// Its samples. The first call takes some milliseconds.
    pub(super) fn clip(&self) -> &Clip {
        self.clip.get_or_init(|| self.render())
    }

    fn render(&self) -> Clip {
        let mut mix = match self.recipe {
            Recipe::Shot(layers) => blend(layers.iter().copied(), 0.0),
            Recipe::Loop(layers) => {
                let seconds = LOOP_SECONDS as f32;
                blend(layers.iter().map(|layer| layer.repeating_every(seconds)), seconds + 0.2)
            }
            Recipe::Phrase { bar_seconds, parts } => perform(parts, bar_seconds),
        };
        if self.drive > 0.0 {
            let push = self.drive / peak(&mix);
            mix.iter_mut().for_each(|sample| *sample *= push / (1.0 + (*sample * push).abs()));
            high_pass(&mut mix, RUMBLE);
        }
        if self.is_loop() {
            mix = close_loop(&mix);
        } else {
            let tail = mix.iter_mut().rev().take(RATE / 100).enumerate();
            tail.for_each(|(left, sample)| *sample *= left as f32 / (RATE / 100) as f32);
        }
        let peak = peak(&mix);
        let full_scale = f32::from(i16::MAX);
        let wanted = 10f32.powf(self.loudness / 20.0) / loudness(&mix);
        Clip {
            samples: mix.iter().map(|sample| (sample / peak * full_scale) as i16).collect(),
            scale: (wanted * peak).min(0.9) / full_scale,
        }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

/// Below this many hertz nothing is heard, but headroom is still used up.
const RUMBLE: f32 = 20.0;

fn blend(layers: impl Iterator<Item = Layer>, held: f32) -> Vec<f32> {
    let mut mix = Vec::new();
    for (seed, layer) in (0..).zip(layers) {
        let mut alone = Vec::new();
        add_voice(&mut alone, 0.0, Voice::new(layer, 1.0, held, 1.0, seed));
        high_pass(&mut alone, RUMBLE);
        let gain = layer.gain / loudness(&alone);
        mix.resize(mix.len().max(alone.len()), 0.0);
        mix.iter_mut().zip(alone).for_each(|(sum, sample)| *sum += sample * gain);
    }
    mix
}

fn perform(parts: &[Part], bar_seconds: f32) -> Vec<f32> {
    let mut mix = Vec::new();
    for (seed, note) in (0..).zip(score::phrase(parts, bar_seconds)) {
        note.voices(seed).for_each(|voice| add_voice(&mut mix, note.start, voice));
    }
    mix
}

fn add_voice(mix: &mut Vec<f32>, start: f32, mut voice: Voice) {
    let first = (start / DT) as usize;
    let end = first + (voice.seconds_left() / DT) as usize;
    mix.resize(mix.len().max(end), 0.0);
    voice.add_to(&mut mix[first..end], DT);
}

/// Cuts one loop from after the filters have settled, and blends what follows into its start.
fn close_loop(steady: &[f32]) -> Vec<f32> {
    const SETTLING: usize = RATE / 10;
    const OVERLAP: usize = RATE / 100;
    let (body, beyond) = steady[SETTLING..].split_at(LOOP_SECONDS * RATE);
    let mut closed = body.to_vec();
    for (index, sample) in closed[..OVERLAP].iter_mut().enumerate() {
        *sample += (beyond[index] - *sample) * (1.0 - index as f32 / OVERLAP as f32);
    }
    closed
}

fn high_pass(samples: &mut [f32], hertz: f32) {
    let mut low = 0.0;
    for sample in samples {
        low += (*sample + super::synth::NEVER_ZERO - low) * std::f32::consts::TAU * hertz * DT;
        *sample -= low;
    }
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
}

/// The RMS of the loudest twentieth of a second, with deep bass counting for less, as it does to
/// the ear.
pub(super) fn loudness(samples: &[f32]) -> f32 {
    const WINDOW: usize = RATE / 20;
    let mut heard = samples.to_vec();
    high_pass(&mut heard, 60.0);
    let energies = heard.chunks(WINDOW).map(|window| window.iter().map(|x| x * x).sum::<f32>());
    (energies.fold(f32::MIN_POSITIVE, f32::max) / WINDOW as f32).sqrt()
}
