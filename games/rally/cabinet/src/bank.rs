//! The sounds of the maze chase: toy cars, and comic mishaps.

use norimono_audio::Sound;
use norimono_audio::instruments::{CHIME, CHIP, MARIMBA};
use norimono_audio::layer::{
    bell, crackle, exhaust, metal, noise, pulse, roar, saw, sine, thump, triangle,
};

norimono_audio::bank! {
    /// Loop: the player's motor. Lower its pitch when the car crawls.
    MOTOR = Sound::looped(-28.0, &[
        exhaust(3900.0, 2, 0.3).low(620.0).resonant(2.5),
        pulse(130.0, 0.3).low(1100.0).tremolo(16.0, 0.5).gain(0.4),
    ]);
    /// Loop: a red car, higher and angrier.
    CHASER = Sound::looped(-26.0, &[
        saw(196.0).band(850.0, 2.0).vibrato(7.0, 0.03),
        exhaust(5880.0, 2, 0.6).low(700.0).gain(0.8),
    ]);
    /// Loop: a motor with no fuel.
    SPUTTER = Sound::looped(-26.0, &[
        exhaust(1020.0, 2, 1.5).band(380.0, 2.0).tremolo(2.5, 0.9),
        crackle(9.0).band(700.0, 4.0).gain(0.6),
    ]).driven(2.0);
    /// Tyres chirp round a corner.
    TURN = Sound::shot(-30.0, &[
        triangle(1250.0).slide(1550.0, 0.08).vibrato(45.0, 0.03).swell(0.01).fade(0.14),
        noise().band(1500.0, 8.0).fade(0.12).gain(0.6),
    ]).varied(0.1);
    /// The car stops at a wall.
    BUMP = Sound::shot(-24.0, &[thump(120.0, 0.13), roar(1400.0, 0.06).gain(0.4)]).varied(0.06);
    /// A flag is taken. Raise its pitch up the ladder of scores.
    FLAG = Sound::phrase(-18.0, 0.2, &[(&CHIP, "G5 C6 E6 G6"), (&CHIME, "C5 G5")]);
    /// The special flag is taken.
    SPECIAL_FLAG = Sound::phrase(-17.0, 0.5, &[(&CHIP, "C5 G5 C6 E5 C6 E6 G5 E6 G6 C7 - -"), (&CHIME, "C5 E5 G5 C6")]);
    /// The lucky flag is taken.
    LUCKY_FLAG = Sound::phrase(-17.0, 0.6, &[(&CHIME, "C6 D6 E6 G6 A6 G6 A6 C7"), (&MARIMBA, "C5 E5 A5 C6")]);
    /// A puff of smoke.
    SMOKE = Sound::shot(-21.0, &[
        noise().band(1700.0, 1.3).sweep(380.0, 0.25).swell(0.012).fade(0.38),
        thump(130.0, 0.1).gain(0.7),
    ]).varied(0.1);
    /// Smoke is asked for with no fuel to make it.
    NO_SMOKE = Sound::shot(-27.0, &[noise().band(800.0, 4.0).fade(0.06), thump(170.0, 0.05)]);
    /// A red car spins, to a slide whistle.
    SPIN = Sound::shot(-21.0, &[
        triangle(1400.0).slide(420.0, 0.8).vibrato(11.0, 0.14).hold(0.3).fade(0.45),
        noise().band(1300.0, 12.0).tremolo(11.0, 0.8).hold(0.15).fade(0.4).gain(0.4),
    ]).varied(0.08);
    /// A red car hits a rock or another red car.
    BONK = Sound::shot(-20.0, &[
        bell(420.0, 2.3, 2.0).slide(250.0, 0.1).fade(0.22),
        sine(190.0).slide(330.0, 0.4).vibrato(22.0, 0.18).after(0.04).fade(0.5).gain(0.6),
    ]).varied(0.1);
    /// The player is caught: a bang, and a hubcap rolling away.
    BANG = Sound::shot(-14.0, &[
        roar(6500.0, 0.9),
        thump(62.0, 0.5),
        pulse(700.0, 0.5).slide(70.0, 0.6).low(2400.0).fade(0.7).gain(0.4),
        metal(940.0).tremolo(13.0, 1.0).after(0.45).fade(1.1).gain(0.08),
    ]).driven(3.0);
    /// The red cars set off, or take up the hunt again.
    HORN = Sound::shot(-22.0, &[
        saw(392.0).band(1200.0, 1.5).hold(0.07).fade(0.04),
        saw(494.0).band(1400.0, 1.5).hold(0.07).fade(0.04),
        saw(392.0).band(1200.0, 1.5).after(0.14).hold(0.17).fade(0.07),
        saw(494.0).band(1400.0, 1.5).after(0.14).hold(0.17).fade(0.07),
    ]).varied(0.04);
    /// Fuel is low.
    LOW_FUEL = Sound::phrase(-20.0, 0.6, &[(&CHIP, "B5 F5 B5 F5 B5 F5")]);
    /// The tank runs dry.
    OUT_OF_FUEL = Sound::shot(-19.0, &[
        pulse(420.0, 0.3).slide(70.0, 1.2).low(1500.0).tremolo(10.0, 0.9).hold(0.5).fade(0.7),
        roar(1800.0, 0.12).after(0.95).gain(0.7),
    ]);
    /// A litre of fuel is counted into the score.
    TALLY = Sound::shot(-26.0, &[pulse(1568.0, 0.5).low(4500.0).hold(0.015).fade(0.04)]);
    /// Loop: tyres hiss over ice.
    SLIDE = Sound::looped(-25.0, &[
        noise().band(5200.0, 3.0).tremolo(9.0, 0.3),
        sine(2350.0).vibrato(13.0, 0.012).gain(0.25),
    ]);
    /// Loop: wind along a one-way road.
    SLIPSTREAM = Sound::looped(-27.0, &[noise().band(1100.0, 1.6).tremolo(7.0, 0.5), triangle(392.0).tremolo(7.0, 0.9).gain(0.3)]);
    /// Loop: a motor's boom under a tunnel's roof.
    TUNNEL = Sound::looped(-24.0, &[exhaust(3900.0, 2, 0.5).band(210.0, 5.0), noise().low(320.0).gain(0.6)]);
    /// A turn is barred by a one-way road.
    NO_ENTRY = Sound::shot(-24.0, &[
        pulse(147.0, 0.4).low(1300.0).hold(0.06).fade(0.03),
        pulse(139.0, 0.4).low(1300.0).after(0.11).hold(0.09).fade(0.04),
    ]);
    /// A turn is lost to the ice.
    SKID = Sound::shot(-24.0, &[triangle(1900.0).slide(1350.0, 0.35).vibrato(24.0, 0.05).hold(0.1).fade(0.3)]);
    /// One stroke of a level crossing's bell.
    CROSSING_BELL = Sound::shot(-23.0, &[bell(740.0, 2.76, 1.4).fade(0.35), bell(784.0, 2.76, 1.0).fade(0.3).gain(0.6)]);
    /// Loop: the express, on its rails.
    EXPRESS = Sound::looped(-19.0, &[
        noise().band(900.0, 1.2).tremolo(8.0, 0.95),
        noise().low(160.0).tremolo(4.0, 0.5).gain(0.9),
        triangle(587.0).vibrato(5.0, 0.004).gain(0.22),
        triangle(740.0).gain(0.18),
    ]);
    /// A car leaves a ramp.
    LEAP = Sound::shot(-20.0, &[
        triangle(260.0).slide(980.0, 0.45).vibrato(18.0, 0.03).hold(0.15).fade(0.4),
        thump(110.0, 0.1).gain(0.7),
    ]);
    /// It comes down.
    LANDING = Sound::shot(-19.0, &[thump(70.0, 0.25), roar(2200.0, 0.18).gain(0.6), bell(1320.0, 2.0, 1.2).after(0.05).fade(0.35).gain(0.35)]);
    /// A close shave, or an assist.
    FLOURISH = Sound::phrase(-19.0, 0.3, &[(&CHIME, "E6 B6 G#6 E7")]);
    /// A sleeping car wakes with a toot. Raise its pitch as the train grows.
    WAKE = Sound::shot(-23.0, &[pulse(440.0, 0.35).slide(587.0, 0.05).low(2600.0).hold(0.05).fade(0.09)]);
    /// A red car is knocked off the road. Raise its pitch through a pile-up.
    KNOCK = Sound::shot(-18.0, &[thump(150.0, 0.12), bell(523.0, 2.0, 2.0).fade(0.3).gain(0.8), roar(4200.0, 0.14).gain(0.5)]);
    /// Half of the town is rebuilt.
    REBUILD = Sound::phrase(-17.0, 0.7, &[
        (&MARIMBA, "C4 E4 G4 C5 D4 F#4 A4 D5 | G5 - . ."),
        (&CHIP,    ". . G5 . . . A5 B5 | D6 - - ."),
    ]);
    /// A red car dashes.
    DASH = Sound::shot(-20.0, &[
        noise().band(500.0, 1.5).sweep(2600.0, 0.4).swell(0.03).hold(0.2).fade(0.4),
        saw(130.0).slide(330.0, 0.4).low(1200.0).hold(0.25).fade(0.3).gain(0.7),
    ]);
    /// A seat catches the blue car.
    CATCH = Sound::phrase(-17.0, 0.45, &[(&CHIP, "D5 D5 G5 - B5 D6 - -"), (&MARIMBA, "G4 D5")]);
    /// One of the last seconds.
    COUNT = Sound::shot(-22.0, &[sine(988.0).hold(0.05).fade(0.1), sine(1976.0).fade(0.05).gain(0.3)]);
    /// A marshal's whistle ends a turn or a rush.
    WHISTLE = Sound::shot(-20.0, &[
        sine(2650.0).vibrato(34.0, 0.035).hold(0.1).fade(0.04),
        sine(2650.0).vibrato(34.0, 0.035).after(0.2).hold(0.4).fade(0.15),
    ]);
/// A challenge stage begins.
    CHALLENGE = Sound::phrase(-18.0, 0.7, &[
        (&CHIP,    "G5 G5 . G5 Ab5 Ab5 . Ab5 | A5 A5 Bb5 B5 C6 - - ."),
        (&MARIMBA, "C4 G4 Db4 Ab4 | D4 G4 C5 ."),
    ]);
}
