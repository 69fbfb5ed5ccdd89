//! The sounds of menus and countdowns.

use norimono_audio::Sound;
use norimono_audio::instruments::{CHIME, MARIMBA};
use norimono_audio::layer::{noise, pulse, sine, triangle};

norimono_audio::bank! {
    /// The selection moves.
    MOVE = Sound::shot(-25.0, &[triangle(880.0).fade(0.08), sine(2640.0).fade(0.03).gain(0.2)]);
    /// Something is chosen.
    CHOOSE = Sound::phrase(-20.0, 0.12, &[(&CHIME, "F5 C6"), (&MARIMBA, "F4 C5")]);
    /// A screen is left.
    BACK = Sound::phrase(-22.0, 0.13, &[(&MARIMBA, "C5 F4")]);
    /// That can't be done.
    REFUSE = Sound::shot(-22.0, &[
        pulse(156.0, 0.3).low(1500.0).hold(0.05).fade(0.04),
        pulse(147.0, 0.3).low(1300.0).after(0.11).hold(0.09).fade(0.08),
    ]);
    /// One step of a countdown.
    COUNT = Sound::shot(-19.0, &[pulse(440.0, 0.5).low(1800.0).hold(0.13).fade(0.12)]);
    /// The end of a countdown, an octave above its steps.
    GO = Sound::shot(-17.0, &[
        pulse(880.0, 0.5).low(3200.0).hold(0.35).fade(0.45),
        triangle(1320.0).hold(0.3).fade(0.5).gain(0.35),
    ]);
    /// Play is paused.
    PAUSE = Sound::phrase(-22.0, 0.2, &[(&MARIMBA, "C6 G5 C5")]);
    /// A letter is typed, a slider moves or a score counts up.
    TICK = Sound::shot(-28.0, &[sine(1760.0).fade(0.04), noise().band(4000.0, 2.0).fade(0.015).gain(0.4)]);
}
