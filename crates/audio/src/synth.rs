//! Turns a layer into samples.

use std::f32::consts::{PI, TAU};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::layer::{Layer, Pass, Wave};

/// Samples between updates of pitch, filter and envelope, which cost far more than a sample does.
pub(crate) const BLOCK: usize = 32;

/// One layer of one note, sounding.
pub(crate) struct Voice {
    layer: Layer,
    /// What the layer's pitch is multiplied by: the note, in hertz.
    note: f32,
    held: f32,
    strength: f32,
    /// Seconds since the layer started; negative during its delay.
    time: f64,
    /// The gain at the end of the last block.
    gain: f32,
    oscillator: Oscillator,
    filter: Filter,
}

impl Voice {
    /// `seed` picks the noise, so that two noisy layers are not the same noise twice.
    pub fn new(layer: Layer, note: f32, held: f32, strength: f32, seed: u64) -> Self {
        let oscillator = Oscillator { phase: 0.0, side: 0.0, puff: 1.0, noise: Noise::new(seed) };
        let time = -f64::from(layer.delay);
        Self { layer, note, held, strength, time, gain: 0.0, oscillator, filter: Filter::default() }
    }

    pub fn seconds_left(&self) -> f32 {
        self.layer.length(self.held) - self.time as f32
    }

    /// Adds the next samples, `dt` seconds apart, to `out`.
    pub fn add_to(&mut self, out: &mut [f32], dt: f32) {
        for block in out.chunks_mut(BLOCK) {
            self.time += f64::from(dt) * block.len() as f64;
            if self.time > 0.0 {
                self.add_block(block, dt);
            }
        }
    }

    fn add_block(&mut self, block: &mut [f32], dt: f32) {
        let (layer, time) = (&self.layer, self.time as f32);
        let vibrato = 1.0 + layer.vibrato.depth * sine((layer.vibrato.hertz * time).fract());
        let dip = 0.5 - 0.5 * sine((layer.tremolo.hertz * time + 0.25).fract());
        let step = (layer.pitch.at(time) * self.note * vibrato * dt).min(0.45);
        let level = layer.level(time, self.held);
        let gain = level * (1.0 - layer.tremolo.depth * dip) * layer.gain * self.strength;
        let ramp = (gain - self.gain) / block.len() as f32;
        self.filter.tune(layer.cutoff.at(time) * dt, layer.resonance);
        for sample in block {
            self.gain += ramp;
            let raw = self.oscillator.next(layer.wave, step, level);
            *sample += self.filter.next(layer.pass, raw) * self.gain;
        }
    }
}

struct Oscillator {
    /// How far through its cycle the wave is, from 0 to 1.
    phase: f32,
    /// A second phase: a bell's overtone, or the firing cylinder's stroke.
    side: f32,
    /// The strength of the cylinder that is firing.
    puff: f32,
    noise: Noise,
}

impl Oscillator {
    /// `step` is the share of a cycle that one sample takes.
    fn next(&mut self, wave: Wave, step: f32, level: f32) -> f32 {
        self.phase = wrap(self.phase + step);
        let phase = self.phase;
        match wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase, step),
            Wave::Pulse(width) => saw(phase, step) - saw(wrap(phase + width), step),
            Wave::Bell { ratio, depth } => {
                self.side = wrap(self.side + step * ratio);
                sine(wrap(phase + 4.0 + sine(self.side) * depth * level / TAU))
            }
            Wave::Noise => self.noise.next(),
            Wave::Crackle if self.noise.next().abs() < step => self.noise.next(),
            Wave::Crackle => 0.0,
            Wave::Exhaust { cylinders, rasp } => self.exhaust(f32::from(cylinders), rasp),
        }
    }

    /// Unequal cylinders put tones below the firing note, which is an engine's growl, and no two
    /// firings are alike, which keeps it from sounding like an organ.
    fn exhaust(&mut self, cylinders: f32, rasp: f32) -> f32 {
        const STRENGTHS: [f32; 8] = [1.0, 0.62, 0.9, 0.74, 0.97, 0.58, 0.83, 0.7];
        let stroke = wrap(self.phase * cylinders);
        if stroke < self.side {
            let cylinder = (self.phase * cylinders) as usize;
            self.puff = STRENGTHS[cylinder % STRENGTHS.len()] * (1.0 + 0.14 * self.noise.next());
        }
        self.side = stroke;
        let closing = (1.0 - stroke) * (1.0 - stroke);
        let pressure = (stroke * 16.0).min(1.0) * closing * closing * self.puff;
        pressure * (1.0 + rasp * self.noise.next())
    }
}

/// The fraction of a positive number. `fract` is a library call on many processors.
fn wrap(turns: f32) -> f32 {
    turns - turns as i32 as f32
}

/// The sine of a share of a turn, from 0 to 1, to within 0.001: a parabola, corrected once.
fn sine(turn: f32) -> f32 {
    let x = 1.0 - 2.0 * turn;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A ramp whose jump is rounded over two samples (PolyBLEP); a sharp one would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
#[derive(Default)]
struct Filter {
    gain: f32,
    damping: f32,
    scale: f32,
    band: f32,
    low: f32,
    mellowed: f32,
}

impl Filter {
    /// `cutoff` is a share of the sample rate.
    fn tune(&mut self, cutoff: f32, resonance: f32) {
        self.gain = (PI * cutoff.min(0.45)).tan();
        self.damping = 1.0 / resonance;
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + self.damping));
    }

    fn next(&mut self, pass: Pass, input: f32) -> f32 {
        let band = self.scale * (self.band + self.gain * (input + NEVER_ZERO - self.low));
        let low = self.low + self.gain * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        match pass {
            Pass::All => input,
            Pass::Low => low,
            Pass::Band => {
                // A band's own upper slope is so gentle that any noise through it would hiss.
                let follow = (4.0 * self.gain).min(1.0);
                self.mellowed += (band * self.damping + NEVER_ZERO - self.mellowed) * follow;
                self.mellowed
            }
            Pass::High => input - self.damping * band - low,
        }
    }
}

/// Fed to whatever rings on in silence. Left to decay, it would reach subnormal numbers, which
/// are a hundred times slower to work with.
pub(crate) const NEVER_ZERO: f32 = 1e-12;

/// White noise that is the same for the same seed, so that a sound can be tested.
#[derive(Clone, Debug)]
pub(crate) struct Noise(Pcg32);

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// The next sample, from -1 to 1.
    pub fn next(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}
