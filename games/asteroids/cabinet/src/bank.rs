//! The sounds of the asteroid field.

use norimono_audio::Sound;
use norimono_audio::instruments::{BRASS, CHIME, CHIP, PLUCK, TOM};
use norimono_audio::layer::{bell, crackle, metal, noise, pulse, roar, saw, sine, thump, triangle};

norimono_audio::bank! {
    /// Loop: the ship's engine.
    THRUST = Sound::looped(-23.0, &[
        noise().low(260.0).resonant(1.6).tremolo(21.0, 0.3),
        noise().band(900.0, 0.9).gain(0.35),
        crackle(130.0).band(1500.0, 1.0).gain(0.15),
    ]).driven(1.5);
    /// Loop: reverse thrust, or the brakes.
    RETRO = Sound::looped(-27.0, &[noise().band(2100.0, 1.4).tremolo(28.0, 0.4), noise().low(350.0).gain(0.5)]);
    /// Loop: the shield.
    SHIELD = Sound::looped(-24.0, &[
        saw(110.0).band(660.0, 3.0),
        saw(113.0).band(990.0, 4.0).gain(0.7),
        sine(1320.0).vibrato(14.0, 0.02).tremolo(7.0, 0.8).gain(0.25),
    ]);
    /// Loop: the large saucer's siren.
    SAUCER_LARGE = Sound::looped(-25.0, &[
        pulse(330.0, 0.5).low(1300.0).vibrato(3.5, 0.2),
        sine(165.0).vibrato(3.5, 0.2).gain(0.6),
    ]);
    /// Loop: the small saucer's siren.
    SAUCER_SMALL = Sound::looped(-25.0, &[
        triangle(990.0).vibrato(7.0, 0.2),
        pulse(495.0, 0.25).low(2200.0).vibrato(7.0, 0.2).gain(0.4),
    ]);
    /// Loop: a gravity well. Raise its volume as the ship nears it.
    WELL = Sound::looped(-24.0, &[
        saw(55.0).low(240.0).resonant(3.0),
        saw(56.5).low(330.0).gain(0.7),
        noise().band(440.0, 14.0).tremolo(1.0, 0.8).gain(0.35),
    ]);
    /// The first beat of the pulse.
    PULSE_HIGH = Sound::shot(-20.0, &[pulse(82.4, 0.5).low(900.0).sweep(200.0, 0.15).hold(0.04).fade(0.2), thump(82.4, 0.15).gain(0.5)]);
    /// The second beat of the pulse.
    PULSE_LOW = Sound::shot(-20.0, &[pulse(73.4, 0.5).low(800.0).sweep(180.0, 0.15).hold(0.04).fade(0.2), thump(73.4, 0.15).gain(0.5)]);
    /// The ship fires.
    LASER = Sound::shot(-22.0, &[
        saw(2300.0).slide(330.0, 0.2).low(5000.0).fade(0.26),
        sine(1150.0).slide(165.0, 0.16).fade(0.2).gain(0.8),
    ]).varied(0.04);
    /// The ship fires a spread.
    SPREAD = Sound::shot(-21.0, &[
        saw(2300.0).slide(330.0, 0.2).low(5000.0).fade(0.24),
        saw(1830.0).slide(262.0, 0.2).low(4500.0).after(0.018).fade(0.24),
        saw(1370.0).slide(196.0, 0.2).low(4000.0).after(0.036).fade(0.26),
    ]).varied(0.04);
    /// A saucer fires.
    SAUCER_SHOT = Sound::shot(-23.0, &[pulse(1500.0, 0.3).slide(600.0, 0.2).vibrato(55.0, 0.16).low(3600.0).fade(0.3)]).varied(0.05);
    /// A large rock breaks.
    BLAST_LARGE = Sound::shot(-15.0, &[
        thump(44.0, 0.7),
        roar(2200.0, 1.4),
        crackle(120.0).band(700.0, 2.0).fade(1.1).gain(0.3),
    ]).driven(3.0).varied(0.1);
    /// A medium rock breaks.
    BLAST_MEDIUM = Sound::shot(-17.0, &[
        thump(70.0, 0.4).gain(0.8),
        roar(3800.0, 0.85),
        crackle(150.0).band(1300.0, 2.0).fade(0.7).gain(0.3),
    ]).driven(2.5).varied(0.12);
    /// A small rock breaks.
    BLAST_SMALL = Sound::shot(-19.0, &[
        thump(125.0, 0.18).gain(0.6),
        roar(7500.0, 0.45),
        crackle(200.0).band(2600.0, 3.0).fade(0.4).gain(0.35),
    ]).driven(2.0).varied(0.14);
    /// A saucer is destroyed.
    SAUCER_BLAST = Sound::shot(-15.0, &[
        roar(6000.0, 1.0),
        thump(60.0, 0.5).gain(0.8),
        pulse(1300.0, 0.5).slide(110.0, 1.0).vibrato(17.0, 0.25).low(3000.0).fade(1.2).gain(0.5),
    ]).driven(2.5);
    /// The ship is destroyed.
    SHIP_BLAST = Sound::shot(-13.0, &[
        thump(38.0, 1.1),
        roar(8000.0, 2.0),
        saw(620.0).slide(40.0, 1.6).low(1700.0).fade(1.9).gain(0.4),
        crackle(45.0).band(3600.0, 25.0).after(0.15).fade(1.8).gain(0.12),
    ]).driven(3.5);
    /// Two rocks knock together.
    KNOCK = Sound::shot(-26.0, &[thump(90.0, 0.16), noise().band(480.0, 3.0).fade(0.1).gain(0.7)]).varied(0.2);
    /// Something strikes a steel rock.
    CLANG = Sound::shot(-20.0, &[metal(587.0).fade(0.6), metal(1410.0).fade(0.25).gain(0.5), thump(150.0, 0.07).gain(0.5)]).varied(0.08);
    /// The shield bounces off something.
    BOUNCE = Sound::shot(-18.0, &[bell(150.0, 2.0, 5.0).slide(330.0, 0.25).vibrato(26.0, 0.08).fade(0.45), thump(75.0, 0.2).gain(0.8)]).varied(0.06);
    /// The shield's charge is gone, or a power has run out.
    POWER_DOWN = Sound::shot(-22.0, &[saw(660.0).slide(90.0, 0.5).low(1800.0).tremolo(22.0, 0.7).hold(0.15).fade(0.4)]);
    /// The ship leaves for hyperspace.
    HYPERSPACE = Sound::shot(-19.0, &[
        saw(110.0).slide(2600.0, 0.7).low(4000.0).vibrato(30.0, 0.06).swell(0.05).hold(0.2).fade(0.35),
        noise().band(300.0, 4.0).sweep(7000.0, 0.7).swell(0.2).fade(0.45).gain(0.7),
    ]);
    /// The ship appears.
    APPEAR = Sound::shot(-21.0, &[
        triangle(2640.0).slide(440.0, 0.35).vibrato(30.0, 0.04).swell(0.12).hold(0.1).fade(0.3),
        bell(880.0, 2.0, 1.5).after(0.25).fade(0.6).gain(0.7),
    ]);
    /// A pick-up appears.
    DROP = Sound::phrase(-25.0, 0.14, &[(&CHIME, "E6 A6")]);
    /// A pick-up is taken.
    PICK_UP = Sound::phrase(-18.0, 0.3, &[(&CHIP, "A4 E5 A5 C#6 E6 A6"), (&CHIME, "A5 E6")]);
    /// The multiplier rises. Raise its pitch with the chain.
    CHAIN = Sound::phrase(-23.0, 0.1, &[(&CHIME, "A5 E6")]);
    /// A fast wave earns its bonus.
    BONUS = Sound::phrase(-18.0, 0.6, &[(&PLUCK, "A4 C#5 E5 A5 B4 E5 G#5 B5 C#5 E5 A5 C#6"), (&CHIME, "A5 B5 C#6 | E6")]);
    /// A wave arrives.
    WAVE = Sound::shot(-20.0, &[
        saw(110.0).low(200.0).sweep(2600.0, 1.2).resonant(4.0).swell(0.5).fade(0.9),
        saw(165.5).low(200.0).sweep(2000.0, 1.2).resonant(4.0).swell(0.5).fade(0.9).gain(0.7),
    ]);
    /// Loop: a magnet closing in, or the Lodestone's pull.
    MAGNET = Sound::looped(-27.0, &[saw(100.0).band(400.0, 4.0).tremolo(12.0, 0.6), pulse(50.0, 0.2).low(600.0).gain(0.6)]);
    /// Loop: the solar wind.
    WIND = Sound::looped(-26.0, &[noise().band(620.0, 5.0).tremolo(1.5, 0.4), noise().band(1500.0, 8.0).tremolo(2.5, 0.6).gain(0.5)]);
    /// Loop: a rock whirling on the tow line.
    WHIRL = Sound::looped(-26.0, &[noise().band(520.0, 2.5).tremolo(2.0, 0.85), triangle(147.0).vibrato(2.0, 0.06).gain(0.4)]);
    /// Loop: danger close by, in a blitz. Raise its pitch with the multiplier.
    GRAZE = Sound::looped(-27.0, &[triangle(440.0).tremolo(24.0, 0.6), crackle(260.0).band(4200.0, 3.0).gain(0.4)]);
    /// Ice shatters.
    SHATTER = Sound::shot(-19.0, &[
        noise().band(5200.0, 1.2).fade(0.3),
        bell(2350.0, 2.76, 2.0).fade(0.5).gain(0.6),
        bell(3140.0, 2.76, 1.5).after(0.05).fade(0.45).gain(0.4),
        thump(160.0, 0.1).gain(0.5),
    ]).varied(0.16);
    /// Gold is broken.
    TREASURE = Sound::phrase(-19.0, 0.28, &[(&CHIME, "B5 E6 G#6 B6"), (&PLUCK, "E5 B5")]);
    /// A nest breaks, and its mines spring out.
    HATCH = Sound::shot(-17.0, &[
        roar(2600.0, 0.7),
        metal(330.0).after(0.08).fade(0.2).gain(0.6),
        metal(415.0).after(0.17).fade(0.2).gain(0.6),
        metal(523.0).after(0.26).fade(0.25).gain(0.6),
    ]).driven(1.5).varied(0.06);
    /// Magma or a mine goes off.
    DETONATION = Sound::shot(-14.0, &[thump(36.0, 0.8), roar(5200.0, 1.2), noise().high(2500.0).fade(0.08).gain(0.5)]).driven(4.0).varied(0.14);
    /// A nova, or any blast that spares ships.
    NOVA = Sound::shot(-17.0, &[saw(1400.0).slide(70.0, 0.5).low(2600.0).fade(0.6), thump(55.0, 0.4), roar(3000.0, 0.5).gain(0.5)]).driven(1.5);
    /// A mine's fuse, or a second of a countdown.
    BEEP = Sound::shot(-23.0, &[pulse(1320.0, 0.5).low(3500.0).hold(0.04).fade(0.06)]);
    /// A comet's lane appears.
    COMET_WARNING = Sound::shot(-22.0, &[triangle(520.0).slide(1560.0, 1.4).tremolo(9.0, 0.8).swell(0.1).hold(0.9).fade(0.6)]);
    /// A comet crosses.
    COMET = Sound::shot(-18.0, &[noise().band(2600.0, 2.0).sweep(300.0, 2.0).swell(0.5).fade(1.9), saw(180.0).slide(60.0, 2.0).low(500.0).swell(0.4).fade(1.8).gain(0.5)]);
    /// Something falls into a planet or a sun.
    SIZZLE = Sound::shot(-28.0, &[noise().band(3000.0, 1.5).sweep(700.0, 0.3).fade(0.35)]).varied(0.2);
    /// A boss arrives.
    ALARM = Sound::phrase(-16.0, 1.8, &[(&BRASS, "A3+Eb4 - . A3+Eb4 - . Bb3+E4 - - - - ."), (&TOM, "A2 . A2 . Bb2 Bb2 Bb2 .")]).solo();
    /// A boss attacks.
    VOLLEY = Sound::shot(-20.0, &[pulse(420.0, 0.3).slide(110.0, 0.35).vibrato(40.0, 0.12).low(2200.0).fade(0.45), thump(70.0, 0.2).gain(0.7)]).varied(0.06);
    /// A boss is hurt.
    DENT = Sound::shot(-23.0, &[thump(190.0, 0.1), noise().band(1700.0, 2.5).fade(0.09).gain(0.8)]).driven(2.0).varied(0.1);
    /// A boss goes into its next phase.
    RAGE = Sound::shot(-16.0, &[saw(70.0).slide(140.0, 0.8).vibrato(22.0, 0.12).low(1100.0).swell(0.08).hold(0.4).fade(0.7), roar(1800.0, 1.1).gain(0.6)]).driven(3.0);
    /// A boss is destroyed.
    BOSS_BLAST = Sound::shot(-13.0, &[
        thump(32.0, 1.6),
        roar(7000.0, 2.8),
        thump(48.0, 0.8).after(0.35).gain(0.7),
        saw(900.0).slide(30.0, 2.4).low(1500.0).fade(2.6).gain(0.4),
    ]).driven(3.5);
    /// The ships set off for the next sector.
    WARP = Sound::shot(-18.0, &[
        saw(55.0).slide(880.0, 3.0).low(2400.0).swell(0.9).hold(0.9).fade(1.3),
        noise().band(200.0, 2.0).sweep(5000.0, 3.0).swell(1.2).hold(0.5).fade(1.4).gain(0.8),
    ]);
    /// The tow line catches a rock.
    HOOK = Sound::shot(-20.0, &[saw(300.0).slide(1500.0, 0.09).low(3000.0).fade(0.12).gain(0.6), metal(880.0).after(0.07).fade(0.25)]);
    /// A rock is thrown, or a boulder pushed.
    HURL = Sound::shot(-19.0, &[noise().band(1800.0, 2.0).sweep(350.0, 0.4).fade(0.5), thump(95.0, 0.2).gain(0.9)]).varied(0.08);
    /// A rock only just misses.
    NEAR_MISS = Sound::shot(-20.0, &[noise().band(900.0, 3.0).sweep(5000.0, 0.2).swell(0.04).fade(0.2).gain(0.7), bell(1760.0, 2.0, 1.2).after(0.04).fade(0.35)]);
    /// Something is met for the first time.
    NOVELTY = Sound::phrase(-23.0, 0.36, &[(&CHIME, "E5 B5 E6")]);
}
