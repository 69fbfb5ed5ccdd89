//! The instruments of the tunes and jingles.

use crate::layer::{Layer, bell, noise, pulse, saw, sine, thump, triangle};

/// Layers whose pitches are multiples of the note, and a place in the band.
#[derive(Debug)]
pub struct Instrument {
    /// What one note is made of.
    pub layers: &'static [Layer],
    /// Chords and their degrees are placed in the octave above this note.
    pub lowest: &'static str,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The share that goes to the echo.
    pub echo: f32,
}

const CENTRE: Instrument = Instrument { layers: &[], lowest: "G3", pan: 0.0, echo: 0.0 };

/// Two saws a little out of tune with each other, which makes them wide and bright.
pub const LEAD: Instrument = Instrument {
    layers: &[
        saw(1.0).low(5200.0).sweep(3000.0, 0.4).settle(0.4, 0.7).vibrato(5.5, 0.005).gain(0.2),
        saw(1.006).low(3200.0).swell(0.02).settle(0.4, 0.7).gain(0.12),
        pulse(0.5, 0.5).low(1400.0).settle(0.4, 0.7).gain(0.04),
    ],
    echo: 0.3,
    ..CENTRE
};

/// The square wave of an early arcade board.
pub const CHIP: Instrument = Instrument {
    layers: &[pulse(1.0, 0.25).low(5000.0).settle(0.25, 0.55).vibrato(6.0, 0.004).gain(0.17)],
    echo: 0.15,
    ..CENTRE
};

/// A soft, breathy lead.
pub const FLUTE: Instrument = Instrument {
    layers: &[
        triangle(1.0).swell(0.015).settle(0.5, 0.7).vibrato(5.0, 0.005).release(0.2).gain(0.2),
        pulse(1.003, 0.5).low(2400.0).swell(0.03).settle(0.5, 0.6).gain(0.05),
    ],
    echo: 0.35,
    ..CENTRE
};

/// Brass brightens as the note is blown, and scoops up to its pitch.
pub const BRASS: Instrument = Instrument {
    layers: &[
        saw(0.98).slide(1.0, 0.05).low(600.0).sweep(2800.0, 0.09).settle(0.5, 0.7).gain(0.19),
        saw(1.005).low(500.0).sweep(1900.0, 0.14).swell(0.03).vibrato(5.0, 0.004).gain(0.1),
    ],
    echo: 0.15,
    ..CENTRE
};

/// A small bell.
pub const CHIME: Instrument = Instrument {
    layers: &[bell(1.0, 2.0, 1.6).fade(0.9).gain(0.17), sine(4.0).fade(0.12).gain(0.035)],
    lowest: "C5",
    pan: 0.25,
    echo: 0.4,
};

/// A struck wooden bar.
pub const MARIMBA: Instrument = Instrument {
    layers: &[sine(1.0).fade(0.4).gain(0.24), sine(4.0).fade(0.09).gain(0.09)],
    lowest: "C4",
    pan: -0.25,
    echo: 0.1,
};

/// An electric piano.
pub const KEYS: Instrument = Instrument {
    layers: &[bell(1.0, 1.0, 2.2).settle(0.9, 0.3).release(0.15).gain(0.075)],
    pan: -0.35,
    echo: 0.15,
    ..CENTRE
};

/// A plucked string.
pub const PLUCK: Instrument = Instrument {
    layers: &[saw(1.0).low(4500.0).sweep(600.0, 0.2).resonant(1.6).fade(0.35).gain(0.11)],
    pan: 0.45,
    echo: 0.4,
    ..CENTRE
};

/// A pad that swells in.
pub const STRINGS: Instrument = Instrument {
    layers: &[
        saw(0.997).low(1500.0).swell(0.2).release(0.5).gain(0.03),
        saw(1.004).low(1900.0).swell(0.3).release(0.5).vibrato(4.5, 0.002).gain(0.025),
    ],
    pan: -0.4,
    echo: 0.3,
    ..CENTRE
};

/// The sine is the weight; the saw lets a small loudspeaker show the note.
pub const BASS: Instrument = Instrument {
    layers: &[
        saw(1.0).low(1900.0).sweep(450.0, 0.2).resonant(1.5).settle(0.3, 0.6).gain(0.22),
        sine(1.0).settle(0.3, 0.7).release(0.05).gain(0.07),
    ],
    lowest: "G1",
    ..CENTRE
};

/// A bass with few overtones.
pub const ROUND_BASS: Instrument = Instrument {
    layers: &[bell(1.0, 1.0, 2.4).settle(0.35, 0.5).release(0.06).gain(0.24)],
    lowest: "A1",
    ..CENTRE
};

/// A bass drum.
pub const KICK: Instrument = Instrument {
    layers: &[thump(54.0, 0.28).gain(0.42), noise().band(2500.0, 1.0).fade(0.02).gain(0.25)],
    ..CENTRE
};

/// A snare drum.
pub const SNARE: Instrument = Instrument {
    layers: &[
        noise().band(3400.0, 0.6).fade(0.24).gain(0.42),
        triangle(260.0).slide(180.0, 0.04).fade(0.14).gain(0.22),
    ],
    pan: -0.1,
    echo: 0.05,
    ..CENTRE
};

/// A closed hi-hat.
pub const HAT: Instrument =
    Instrument { layers: &[noise().band(9500.0, 1.5).fade(0.07).gain(0.2)], pan: 0.35, ..CENTRE };

/// A crash cymbal.
pub const CYMBAL: Instrument = Instrument {
    layers: &[noise().band(7500.0, 0.9).sweep(5500.0, 1.5).fade(1.9).gain(0.17)],
    pan: -0.3,
    ..CENTRE
};

/// A drum with a pitch: toms when high, timpani when low.
pub const TOM: Instrument = Instrument {
    layers: &[sine(1.5).slide(1.0, 0.06).fade(0.6).gain(0.26), sine(1.6).fade(0.25).gain(0.1)],
    lowest: "C2",
    pan: 0.2,
    echo: 0.1,
};
