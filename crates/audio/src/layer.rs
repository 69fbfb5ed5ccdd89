//! The words that sounds and instruments are written in: a layer is one wave, one filter and one
//! envelope.

/// The raw material of a layer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this share of each cycle: 0.5 is hollow, less is reedy.
    Pulse(f32),
    /// A sine bent by another at `ratio` times its pitch. Whole ratios give keys and chimes, others
    /// struck metal. `depth`, in radians, fades with the envelope, as a real bell dulls.
    Bell {
        ratio: f32,
        depth: f32,
    },
    Noise,
    /// Ticks at random moments; the layer's pitch is their mean rate.
    Crackle,
    /// One puff for each cylinder in each cycle. `rasp` is the share of noise in a puff.
    Exhaust {
        cylinders: u8,
        rasp: f32,
    },
}

/// A frequency that glides, quickly at first, and then stays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glide {
    pub from: f32,
    pub to: f32,
    pub seconds: f32,
}

impl Glide {
    const fn steady(hertz: f32) -> Self {
        Self { from: hertz, to: hertz, seconds: 1.0 }
    }

    pub fn at(&self, time: f32) -> f32 {
        if time >= self.seconds || self.from == self.to {
            return self.to;
        }
        let left = 1.0 - time / self.seconds;
        self.to * (self.from / self.to).powf(left * left)
    }
}

/// Which side of its cutoff a filter keeps.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    All,
    Low,
    Band,
    High,
}

/// A slow regular swing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wobble {
    pub hertz: f32,
    pub depth: f32,
}

/// One strand of a sound. In an instrument, its pitch is a multiple of the note's.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub(crate) wave: Wave,
    pub(crate) pitch: Glide,
    pub(crate) pass: Pass,
    pub(crate) cutoff: Glide,
    /// The filter's Q: 0.7 is flat, 10 rings.
    pub(crate) resonance: f32,
    pub(crate) vibrato: Wobble,
    pub(crate) tremolo: Wobble,
    pub(crate) gain: f32,
    /// Seconds of silence before it starts.
    pub(crate) delay: f32,
    /// Seconds to reach full level.
    attack: f32,
    /// Seconds at full level.
    hold: f32,
    /// Seconds to fall to `sustain`.
    decay: f32,
    /// The level for as long as a note is held. At zero, the note's length does not matter.
    sustain: f32,
    /// Seconds to die away after the note.
    release: f32,
}

/// A pure tone.
pub const fn sine(hertz: f32) -> Layer {
    Layer::new(Wave::Sine, hertz)
}

/// A soft tone with a few odd overtones.
pub const fn triangle(hertz: f32) -> Layer {
    Layer::new(Wave::Triangle, hertz)
}

/// A bright tone with every overtone.
pub const fn saw(hertz: f32) -> Layer {
    Layer::new(Wave::Saw, hertz)
}

/// A wave that is high for the share `width` of each cycle: 0.5 is hollow, less is reedy.
pub const fn pulse(hertz: f32, width: f32) -> Layer {
    Layer::new(Wave::Pulse(width), hertz)
}

/// A sine bent by another at `ratio` times its pitch, by `depth` radians (FM synthesis).
pub const fn bell(hertz: f32, ratio: f32, depth: f32) -> Layer {
    Layer::new(Wave::Bell { ratio, depth }, hertz)
}

/// A struck plate: its overtones fit no scale.
pub const fn metal(hertz: f32) -> Layer {
    bell(hertz, 1.41, 4.0)
}

/// White noise.
pub const fn noise() -> Layer {
    Layer::new(Wave::Noise, 1.0)
}

/// Ticks at random moments.
pub const fn crackle(per_second: f32) -> Layer {
    Layer::new(Wave::Crackle, per_second)
}

/// A four-stroke engine, whose cycle takes two turns.
pub const fn exhaust(rpm: f32, cylinders: u8, rasp: f32) -> Layer {
    Layer::new(Wave::Exhaust { cylinders, rasp }, rpm / 120.0)
}

/// The body of a blow: a sine that drops in pitch as it dies.
pub const fn thump(hertz: f32, seconds: f32) -> Layer {
    sine(hertz * 3.0).slide(hertz, seconds * 0.3).fade(seconds)
}

/// The roar of an explosion: noise that dulls as it dies.
pub const fn roar(brightest: f32, seconds: f32) -> Layer {
    noise().low(brightest).sweep(brightest / 14.0, seconds).fade(seconds)
}

impl Layer {
    const fn new(wave: Wave, hertz: f32) -> Self {
        const STILL: Wobble = Wobble { hertz: 0.0, depth: 0.0 };
        Self {
            wave,
            pitch: Glide::steady(hertz),
            pass: Pass::All,
            cutoff: Glide::steady(1000.0),
            resonance: 0.7,
            vibrato: STILL,
            tremolo: STILL,
            gain: 1.0,
            delay: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay: 1.0,
            sustain: 1.0,
            release: 0.08,
        }
    }

    /// Glides the pitch.
    pub const fn slide(self, to: f32, seconds: f32) -> Self {
        Self { pitch: Glide { from: self.pitch.from, to, seconds }, ..self }
    }

    /// Keeps what is below a frequency.
    pub const fn low(self, hertz: f32) -> Self {
        Self { pass: Pass::Low, cutoff: Glide::steady(hertz), ..self }
    }

    /// Keeps what is near a frequency, more narrowly the higher the resonance.
    pub const fn band(self, hertz: f32, resonance: f32) -> Self {
        Self { pass: Pass::Band, cutoff: Glide::steady(hertz), resonance, ..self }
    }

    /// Keeps what is above a frequency.
    pub const fn high(self, hertz: f32) -> Self {
        Self { pass: Pass::High, cutoff: Glide::steady(hertz), ..self }
    }

    /// Sets the filter's Q: 0.7 is flat, 10 rings.
    pub const fn resonant(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    /// Glides the filter's cutoff.
    pub const fn sweep(self, to: f32, seconds: f32) -> Self {
        Self { cutoff: Glide { from: self.cutoff.from, to, seconds }, ..self }
    }

    /// Swings the pitch by a share of itself.
    pub const fn vibrato(self, hertz: f32, depth: f32) -> Self {
        Self { vibrato: Wobble { hertz, depth }, ..self }
    }

    /// Dips the level by a share of itself.
    pub const fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo: Wobble { hertz, depth }, ..self }
    }

    /// Sets its loudness against the other layers.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Starts after some seconds of silence.
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Takes some seconds to reach full level.
    pub const fn swell(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Stays at full level for some seconds.
    pub const fn hold(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    /// Dies away by itself.
    pub const fn fade(self, seconds: f32) -> Self {
        self.settle(seconds, 0.0)
    }

    /// Falls to a level and stays there while the note lasts.
    pub const fn settle(self, decay: f32, sustain: f32) -> Self {
        Self { decay, sustain, ..self }
    }

    /// Takes some seconds to die away after the note.
    pub const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    /// The same layer with a whole number of every cycle in `seconds`, so that it loops.
    pub(crate) fn repeating_every(mut self, seconds: f32) -> Self {
        let snap = |hertz: f32| (hertz * seconds).round() / seconds;
        self.pitch = Glide::steady(snap(self.pitch.to));
        self.vibrato.hertz = snap(self.vibrato.hertz);
        self.tremolo.hertz = snap(self.tremolo.hertz);
        self
    }

    /// Seconds from its start to silence, for a note held for `held` seconds.
    pub(crate) fn length(&self, held: f32) -> f32 {
        if self.sustain == 0.0 { self.attack + self.hold + self.decay } else { held + self.release }
    }

    /// The envelope, from 0 to 1, at `time` seconds after its start.
    pub(crate) fn level(&self, time: f32, held: f32) -> f32 {
        let rise = (time / self.attack).clamp(0.0, 1.0);
        let fall = die_away((time - self.attack - self.hold) / self.decay);
        if self.sustain == 0.0 {
            return rise * fall;
        }
        rise * (self.sustain + (1.0 - self.sustain) * fall) * die_away((time - held) / self.release)
    }
}

/// Falls from 1 to 0 much as an exponential does, but arrives, so that nothing is cut off.
fn die_away(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    left * left * left * left
}
