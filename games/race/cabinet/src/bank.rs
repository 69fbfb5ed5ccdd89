//! The sounds of the circuit race.

use norimono_audio::instruments::{CHIME, CHIP, MARIMBA};
use norimono_audio::layer::{
    crackle, exhaust, metal, noise, pulse, roar, saw, sine, thump, triangle,
};
use norimono_audio::{Engine, Sound};

const TOURING_RPM: f32 = 5400.0;
const FORMULA_RPM: f32 = 8400.0;
const COUPE_RPM: f32 = 4800.0;
const BUGGY_RPM: f32 = 4200.0;

/// A four-cylinder touring car.
pub static TOURING: Engine =
    Engine { pulling: &TOURING_PULLING, coasting: &TOURING_COASTING, rpm: TOURING_RPM };

/// An eight-cylinder formula car.
pub static FORMULA: Engine =
    Engine { pulling: &FORMULA_PULLING, coasting: &FORMULA_COASTING, rpm: FORMULA_RPM };

/// A straight six with a turbocharger.
pub static COUPE: Engine =
    Engine { pulling: &COUPE_PULLING, coasting: &COUPE_COASTING, rpm: COUPE_RPM };
/// An air-cooled twin with open pipes.
pub static BUGGY: Engine =
    Engine { pulling: &BUGGY_PULLING, coasting: &BUGGY_COASTING, rpm: BUGGY_RPM };

norimono_audio::bank! {
    /// Loop: [`TOURING`] on the throttle.
    TOURING_PULLING = Sound::looped(-20.0, &[
        exhaust(TOURING_RPM, 4, 0.3).low(420.0).resonant(1.5),
        exhaust(TOURING_RPM, 4, 0.8).band(950.0, 2.0).gain(0.7),
        exhaust(TOURING_RPM, 4, 2.0).band(2500.0, 2.0).gain(0.22),
    ]).driven(2.0);
    /// Loop: [`TOURING`] off the throttle, where its gears are heard.
    TOURING_COASTING = Sound::looped(-26.0, &[
        exhaust(TOURING_RPM, 4, 0.6).low(380.0),
        crackle(40.0).band(500.0, 1.5).gain(0.3),
        triangle(1170.0).gain(0.07),
    ]);
    /// Loop: [`FORMULA`] on the throttle. Each bank of four has its own pipe.
    FORMULA_PULLING = Sound::looped(-20.0, &[
        exhaust(FORMULA_RPM, 4, 0.2).low(500.0).gain(0.6),
        exhaust(FORMULA_RPM, 8, 0.3).band(1150.0, 1.2),
        exhaust(FORMULA_RPM, 8, 0.9).band(2900.0, 2.5).gain(0.35),
    ]).driven(2.5);
    /// Loop: [`FORMULA`] off the throttle.
    FORMULA_COASTING = Sound::looped(-25.0, &[
        exhaust(FORMULA_RPM, 8, 0.7).low(900.0),
        crackle(70.0).band(750.0, 1.5).gain(0.4),
        triangle(1890.0).gain(0.1),
    ]);
    /// Loop: [`COUPE`] on the throttle, with the turbine's whistle on top.
    COUPE_PULLING = Sound::looped(-20.0, &[
        exhaust(COUPE_RPM, 6, 0.15).low(560.0).resonant(2.0),
        exhaust(COUPE_RPM, 6, 0.5).band(1400.0, 1.6).gain(0.5),
        noise().band(3400.0, 22.0).gain(0.12),
    ]).driven(1.8);
    /// Loop: [`COUPE`] off the throttle, where it burbles.
    COUPE_COASTING = Sound::looped(-26.0, &[
        exhaust(COUPE_RPM, 6, 0.5).low(430.0).tremolo(11.0, 0.35),
        crackle(22.0).band(380.0, 2.0).gain(0.45),
    ]);
    /// Loop: [`BUGGY`] on the throttle.
    BUGGY_PULLING = Sound::looped(-20.0, &[
        exhaust(BUGGY_RPM, 2, 0.5).low(340.0).resonant(2.0),
        exhaust(BUGGY_RPM, 4, 1.6).band(720.0, 1.4).gain(0.75),
        exhaust(BUGGY_RPM, 2, 3.0).band(1900.0, 2.0).gain(0.3),
    ]).driven(3.0);
    /// Loop: [`BUGGY`] off the throttle, where its valves clatter.
    BUGGY_COASTING = Sound::looped(-25.0, &[
        exhaust(BUGGY_RPM, 2, 0.9).low(360.0),
        exhaust(BUGGY_RPM, 4, 3.0).band(2600.0, 5.0).gain(0.15),
    ]).driven(1.5);

    /// Loop: air rushing past. Raise its volume and pitch with speed.
    WIND = Sound::looped(-27.0, &[
        noise().band(520.0, 0.7).tremolo(1.5, 0.2),
        noise().band(1700.0, 1.2).tremolo(2.5, 0.3).gain(0.35),
    ]);
    /// Loop: tyres sliding on tarmac.
    SKID = Sound::looped(-21.0, &[
        noise().band(1020.0, 45.0),
        triangle(985.0).vibrato(13.0, 0.018).tremolo(7.5, 0.4).gain(0.7),
        noise().band(2050.0, 30.0).gain(0.5),
        noise().band(800.0, 0.8).gain(0.35),
    ]).driven(1.5);
    /// Loop: wheels drumming over a kerb, at about 100 km/h.
    KERB = Sound::looped(-21.0, &[
        pulse(38.0, 0.2).low(330.0).resonant(3.0),
        noise().band(650.0, 1.2).tremolo(38.0, 1.0).gain(0.45),
    ]);
    /// Loop: wheels on grass.
    GRASS = Sound::looped(-24.0, &[
        noise().low(170.0).tremolo(9.0, 0.5),
        noise().band(2300.0, 0.8).tremolo(5.5, 0.4).gain(0.4),
    ]);
    /// Loop: wheels in gravel, and stones against the floor.
    GRAVEL = Sound::looped(-22.0, &[
        crackle(900.0).band(1700.0, 1.0),
        crackle(45.0).band(2900.0, 7.0).gain(0.5),
        noise().low(220.0).tremolo(12.0, 0.5).gain(0.9),
    ]).driven(2.0);
    /// Loop: a road of gravel, which rumbles and spits.
    DIRT = Sound::looped(-24.0, &[
        noise().low(260.0).tremolo(14.0, 0.4),
        crackle(420.0).band(1250.0, 0.9).gain(0.7),
        crackle(16.0).band(3300.0, 9.0).gain(0.35),
    ]).driven(1.5);
    /// Loop: packed snow, which creaks.
    SNOW = Sound::looped(-25.0, &[
        crackle(1100.0).band(620.0, 2.2).tremolo(8.0, 0.4),
        noise().band(2800.0, 0.7).gain(0.18),
    ]);
    /// Loop: ice, which hisses and sings.
    ICE = Sound::looped(-27.0, &[
        noise().band(4200.0, 2.0).tremolo(3.0, 0.3),
        noise().band(1560.0, 30.0).tremolo(1.5, 0.7).gain(0.5),
        noise().low(120.0).gain(0.5),
    ]);
    /// Loop: tyres through standing water.
    SPRAY = Sound::looped(-26.0, &[
        noise().band(2600.0, 0.6).tremolo(4.5, 0.25),
        noise().band(900.0, 1.0).tremolo(2.0, 0.4).gain(0.5),
    ]);
    /// Loop: rain on the roof.
    RAIN = Sound::looped(-29.0, &[
        noise().band(3600.0, 0.5),
        crackle(90.0).band(2100.0, 4.0).gain(0.6),
    ]).driven(1.5);
    /// Loop: bodywork along a barrier.
    SCRAPE = Sound::looped(-21.0, &[
        crackle(700.0).band(2300.0, 14.0),
        noise().band(1370.0, 20.0).tremolo(17.0, 0.6).gain(0.8),
        noise().band(3900.0, 9.0).tremolo(23.0, 0.7).gain(0.5),
        noise().low(300.0).gain(0.6),
    ]).driven(2.0);
    /// Loop: the crowd in a grandstand.
    CROWD = Sound::looped(-27.0, &[
        noise().band(750.0, 2.5).tremolo(0.5, 0.25),
        noise().band(1250.0, 3.0).tremolo(1.5, 0.3).gain(0.7),
        crackle(140.0).band(1900.0, 1.5).gain(0.5),
    ]);
    /// A change of gear.
    SHIFT = Sound::shot(-25.0, &[
        thump(95.0, 0.09),
        noise().band(2400.0, 3.0).fade(0.03).gain(0.5),
        noise().band(5000.0, 1.5).after(0.02).fade(0.14).gain(0.25),
    ]).varied(0.05);
    /// Unburnt fuel popping in the exhaust.
    BACKFIRE = Sound::shot(-21.0, &[
        roar(2600.0, 0.1),
        thump(110.0, 0.08),
        roar(1900.0, 0.08).after(0.085).gain(0.6),
    ]).driven(3.0).varied(0.15);
    /// A light touch between cars.
    BUMP = Sound::shot(-18.0, &[
        thump(75.0, 0.22),
        roar(2400.0, 0.16).gain(0.7),
        metal(310.0).fade(0.14).gain(0.3),
    ]).driven(2.0).varied(0.12);
    /// A car against a barrier.
    BARRIER = Sound::shot(-16.0, &[
        thump(62.0, 0.35),
        roar(4200.0, 0.35).gain(0.8),
        metal(187.0).tremolo(19.0, 0.6).fade(0.7).gain(0.45),
    ]).driven(2.5).varied(0.1);
    /// A crash: the blow, bending panels, then glass.
    CRASH = Sound::shot(-13.0, &[
        thump(50.0, 0.7),
        roar(7000.0, 1.1),
        metal(233.0).slide(170.0, 0.5).fade(0.7).gain(0.45),
        crackle(300.0).band(1200.0, 3.0).fade(0.8).gain(0.6),
        crackle(70.0).band(5600.0, 35.0).after(0.08).fade(1.6).gain(0.25),
    ]).driven(3.5).varied(0.07);
    /// A thrown car comes down.
    LAND = Sound::shot(-17.0, &[
        thump(52.0, 0.35),
        roar(1500.0, 0.3).gain(0.7),
        crackle(90.0).band(1800.0, 9.0).fade(0.5).gain(0.3),
    ]).driven(2.5).varied(0.1);
    /// The springs take a landing.
    TOUCHDOWN = Sound::shot(-19.0, &[
        thump(58.0, 0.28),
        roar(1100.0, 0.18).gain(0.6),
        triangle(310.0).slide(190.0, 0.2).after(0.05).fade(0.22).gain(0.2),
    ]).driven(2.0).varied(0.1);
    /// A boost strip.
    BOOST = Sound::shot(-18.0, &[
        noise().band(500.0, 1.5).sweep(3800.0, 0.6).swell(0.03).hold(0.2).fade(0.7),
        saw(110.0).slide(330.0, 0.5).low(1200.0).hold(0.2).fade(0.6).gain(0.5),
    ]).driven(1.5);
    /// A rival spins.
    SPIN = Sound::shot(-20.0, &[
        noise().band(1350.0, 35.0).sweep(760.0, 1.4).tremolo(5.0, 0.6).hold(0.6).fade(0.9),
        triangle(1250.0).slide(730.0, 1.4).vibrato(5.0, 0.05).hold(0.6).fade(0.9).gain(0.6),
    ]).varied(0.08);
    /// A car is put back on the road.
    PUT_BACK = Sound::shot(-22.0, &[
        triangle(260.0).slide(1040.0, 0.3).swell(0.05).hold(0.1).fade(0.3),
        noise().band(600.0, 3.0).sweep(4000.0, 0.4).swell(0.1).fade(0.35).gain(0.5),
    ]);
    /// A start light comes on.
    LIGHT = Sound::shot(-17.0, &[pulse(494.0, 0.5).low(1700.0).hold(0.2).fade(0.12), sine(247.0).hold(0.2).fade(0.1).gain(0.4)]);
    /// The start.
    START = Sound::shot(-15.0, &[pulse(988.0, 0.5).low(3300.0).hold(0.55).fade(0.4), sine(494.0).hold(0.55).fade(0.4).gain(0.5)]);
    /// A sector is done.
    SECTOR = Sound::phrase(-22.0, 0.1, &[(&CHIME, "B5")]);
    /// A lap is done.
    LAP = Sound::phrase(-18.0, 0.22, &[(&CHIME, "G5 D6")]);
    /// A lap is the best so far.
    BEST_LAP = Sound::phrase(-16.0, 0.45, &[(&CHIME, "G5 B5 D6 G6 D6 B6"), (&CHIP, "G4 B4 D5 G5 - -")]);
    /// The last lap begins, with a hand bell.
    FINAL_LAP = Sound::phrase(-17.0, 0.9, &[(&CHIME, "E6+B6 E6 . E6+B6 E6 . E6+B6 .")]);
    /// A place is gained.
    OVERTAKE = Sound::phrase(-22.0, 0.12, &[(&MARIMBA, "D5 A5")]);
    /// A clean landing or a long drift.
    FLOURISH = Sound::phrase(-21.0, 0.16, &[(&CHIME, "E5 A5 E6")]);
    /// A chain's multiplier grows. Raise its pitch with that.
    LINK = Sound::phrase(-20.0, 0.1, &[(&CHIP, "A4 E5")]);
    /// A chain is banked.
    BANKED = Sound::phrase(-18.0, 0.28, &[(&CHIME, "A5 C#6 E6 A6"), (&MARIMBA, "A4 -")]);
    /// The next bend is called.
    CALL = Sound::phrase(-26.0, 0.07, &[(&MARIMBA, "G5")]);
    /// A lap is void, or the car is going the wrong way.
    WARNING = Sound::shot(-20.0, &[
        saw(233.0).low(1900.0).hold(0.13).fade(0.05),
        saw(165.0).low(1600.0).after(0.19).hold(0.22).fade(0.12),
    ]);
}
