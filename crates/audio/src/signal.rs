//! Filtering, panning and measuring samples.

use kira::Frame;

use crate::synth::NEVER_ZERO;

/// Samples a second in a rendered sound.
pub const RATE: usize = 48_000;
pub(crate) const DT: f32 = 1.0 / RATE as f32;

/// The gain of each side for a `pan` from -1 to 1, at constant power, and 1 in the centre.
pub(crate) fn stereo(pan: f32) -> Frame {
    Frame::new((1.0 - pan).sqrt(), (1.0 + pan).sqrt())
}

pub(crate) fn high_pass(samples: &mut [f32], hertz: f32) {
    let mut low = 0.0;
    for sample in samples {
        low += (*sample + NEVER_ZERO - low) * std::f32::consts::TAU * hertz * DT;
        *sample -= low;
    }
}

/// The largest sample, whatever its sign.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
}

/// The RMS of the loudest twentieth of a second, with deep bass counting for less, as it does to
/// the ear.
pub fn loudness(samples: &[f32]) -> f32 {
    const WINDOW: usize = RATE / 20;
    let mut heard = samples.to_vec();
    high_pass(&mut heard, 60.0);
    let energies = heard.chunks(WINDOW).map(|window| window.iter().map(|x| x * x).sum::<f32>());
    (energies.fold(f32::MIN_POSITIVE, f32::max) / WINDOW as f32).sqrt()
}

/// The left side of interleaved stereo.
pub fn left(stereo: &[f32]) -> Vec<f32> {
    stereo.iter().copied().step_by(2).collect()
}

/// A level in decibels below full scale.
pub fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// A click is a step between samples that is bigger than the sound's own.
pub fn biggest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}
