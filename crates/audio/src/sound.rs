//! A sound effect: its recipe, and the samples that are made from it once.

use std::fmt;
use std::sync::OnceLock;

use crate::layer::Layer;
use crate::score::{self, Part};
use crate::signal::{DT, RATE, high_pass, loudness, peak};
use crate::synth::Voice;

/// Long enough that the ear does not catch noise repeating.
const LOOP_SECONDS: usize = 2;

/// Declares a `static` for each [`Sound`], and `ALL`, so that none is left out of warming and tests.
///
/// A recipe starts with its loudness in decibels: about -12 for the biggest blast, -20 for news
/// and -28 for what goes on all the time. Frequencies are in hertz and times in seconds.
#[macro_export]
macro_rules! bank {
    ($($(#[$doc:meta])+ $name:ident = $recipe:expr;)+) => {
        $($(#[$doc])+ pub static $name: $crate::Sound = $recipe.named(stringify!($name));)+
        /// Every sound of this bank.
        pub static ALL: &[&$crate::Sound] = &[$(&$name),+];
    };
}

/// A sound effect. Declare it with [`bank!`](crate::bank) and give it to [`Cues`](crate::Cues).
pub struct Sound {
    name: &'static str,
    recipe: Recipe,
    /// The level of its loudest twentieth of a second, in decibels below full scale.
    pub loudness: f32,
    /// How hard the sum of its layers is squashed: 0 is clean and 4 is a blast.
    drive: f32,
    /// The most that one playing's pitch differs from the next's, as a share.
    pub(crate) variety: f32,
    /// Whether the music makes way for it, as it must for a melody in another key.
    pub(crate) solo: bool,
    clip: OnceLock<Clip>,
}

enum Recipe {
    Shot(&'static [Layer]),
    Loop(&'static [Layer]),
    Phrase { bar_seconds: f32, parts: &'static [Part] },
}

/// Rendered samples, at full scale so that 16 bits are enough for a quiet sound too.
pub(crate) struct Clip {
    pub samples: Box<[i16]>,
    /// What to multiply a sample by.
    pub scale: f32,
}

/// An engine's two voices, which [`Cues::engine`](crate::Cues::engine) blends by load.
#[derive(Debug)]
pub struct Engine {
    /// Its voice at full throttle.
    pub pulling: &'static Sound,
    /// Its voice with the throttle shut.
    pub coasting: &'static Sound,
    /// The revs that both are rendered at.
    pub rpm: f32,
}

impl Sound {
    /// Layers that each fade. Their gains are relative loudnesses, whatever their filters remove.
    pub const fn shot(loudness: f32, layers: &'static [Layer]) -> Self {
        Self::new(loudness, Recipe::Shot(layers))
    }

    /// Steady layers, to be hummed.
    pub const fn looped(loudness: f32, layers: &'static [Layer]) -> Self {
        Self::new(loudness, Recipe::Loop(layers))
    }

    /// A few notes, written as tunes are.
    pub const fn phrase(loudness: f32, bar_seconds: f32, parts: &'static [Part]) -> Self {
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

    /// With a name, for test failures and file names.
    pub const fn named(mut self, name: &'static str) -> Self {
        self.name = name;
        self
    }

    /// With its layers squashed together: 0 is clean and 4 is a blast.
    pub const fn driven(mut self, drive: f32) -> Self {
        self.drive = drive;
        self
    }

    /// With each playing's pitch off by up to this share, so that repeats don't sound alike.
    pub const fn varied(mut self, variety: f32) -> Self {
        self.variety = variety;
        self
    }

    /// With the music turned down while it plays.
    pub const fn solo(mut self) -> Self {
        self.solo = true;
        self
    }

    /// Whether it is made to be hummed.
    pub fn is_loop(&self) -> bool {
        matches!(self.recipe, Recipe::Loop(_))
    }

    /// Its samples from -1 to 1, at [`RATE`], to be measured or saved.
    pub fn samples(&self) -> Vec<f32> {
        let Clip { samples, scale } = self.clip();
        samples.iter().map(|&sample| f32::from(sample) * scale).collect()
    }

    /// Its samples. The first call takes some milliseconds.
    pub(crate) fn clip(&self) -> &Clip {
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
