//! The sounds of the tank battles.

use norimono_audio::instruments::{BRASS, CHIME, CHIP, MARIMBA, TOM};
use norimono_audio::layer::{
    bell, crackle, exhaust, metal, noise, pulse, roar, saw, sine, thump, triangle,
};
use norimono_audio::{Engine, Sound};

const DIESEL_RPM: f32 = 1500.0;

/// A tank's diesel, which idles at 800 rpm and reaches 2,200.
pub static DIESEL: Engine =
    Engine { pulling: &DIESEL_PULLING, coasting: &DIESEL_IDLING, rpm: DIESEL_RPM };

norimono_audio::bank! {
    /// Loop: [`DIESEL`] at work.
    DIESEL_PULLING = Sound::looped(-24.0, &[
        exhaust(DIESEL_RPM, 6, 0.6).low(300.0).resonant(2.0),
        exhaust(DIESEL_RPM, 6, 3.0).band(900.0, 1.5).gain(0.4),
        sine(1900.0).vibrato(1.0, 0.006).gain(0.025),
    ]).driven(2.0);
    /// Loop: [`DIESEL`] at rest.
    DIESEL_IDLING = Sound::looped(-28.0, &[
        exhaust(DIESEL_RPM, 6, 0.8).low(260.0).resonant(1.5),
        exhaust(DIESEL_RPM, 3, 4.0).band(1500.0, 3.0).gain(0.25),
    ]);
    /// Loop: tracks clanking and squeaking. Raise its volume and pitch with speed.
    TRACKS = Sound::looped(-27.0, &[
        exhaust(330.0, 4, 6.0).band(1150.0, 7.0),
        exhaust(330.0, 4, 3.0).band(330.0, 4.0).gain(0.9),
        crackle(120.0).band(2300.0, 5.0).gain(0.35),
        triangle(2500.0).vibrato(3.5, 0.03).tremolo(1.5, 1.0).gain(0.08),
    ]);
    /// Loop: the motor that turns the turret or raises the barrel.
    TURRET = Sound::looped(-30.0, &[
        saw(175.0).band(720.0, 3.0).vibrato(6.0, 0.008),
        noise().band(1900.0, 4.0).tremolo(26.0, 1.0).gain(0.4),
    ]);
    /// Loop: a shell in the air. Lower its pitch as it falls.
    WHISTLE = Sound::looped(-23.0, &[
        sine(1500.0).vibrato(9.0, 0.004),
        noise().band(1500.0, 25.0).gain(0.7),
        noise().band(900.0, 1.0).gain(0.25),
    ]);
    /// Loop: a burning wreck.
    BURNING = Sound::looped(-28.0, &[
        noise().low(260.0).tremolo(3.5, 0.4),
        crackle(28.0).band(2200.0, 1.2).gain(0.6),
    ]).driven(2.0);
    /// A gun fires, and the hills answer.
    FIRE = Sound::shot(-14.0, &[
        noise().high(1500.0).fade(0.05).gain(0.7),
        thump(56.0, 0.45),
        roar(4200.0, 0.6),
        roar(700.0, 1.1).after(0.19).swell(0.05).gain(0.15),
    ]).driven(3.5).varied(0.06);
    /// A heavy gun or a howitzer fires.
    FIRE_HEAVY = Sound::shot(-13.0, &[
        thump(40.0, 0.8),
        roar(2600.0, 1.1),
        roar(500.0, 1.6).after(0.26).swell(0.08).gain(0.2),
    ]).driven(4.0).varied(0.05);
    /// The breech closes: the gun is ready.
    RELOADED = Sound::shot(-24.0, &[
        noise().band(1700.0, 5.0).sweep(2900.0, 0.08).swell(0.03).fade(0.07).gain(0.4),
        metal(620.0).after(0.09).fade(0.14).gain(0.7),
        thump(140.0, 0.09).after(0.09),
    ]);
    /// A howitzer's shell is on its way down.
    INCOMING = Sound::shot(-21.0, &[
        sine(2500.0).slide(650.0, 2.8).vibrato(8.0, 0.005).swell(1.1).hold(0.3).fade(0.2),
        noise().band(2500.0, 20.0).sweep(650.0, 2.8).swell(1.3).hold(0.1).fade(0.2).gain(0.6),
    ]).varied(0.05);
    /// A shell hits the ground, and earth patters down.
    BLAST_SMALL = Sound::shot(-16.0, &[
        thump(58.0, 0.4),
        roar(2600.0, 0.8),
        crackle(160.0).band(1400.0, 1.2).after(0.15).swell(0.1).fade(0.9).gain(0.12),
    ]).driven(3.0).varied(0.12);
    /// A tank is destroyed, and its plates come down.
    BLAST_LARGE = Sound::shot(-12.0, &[
        thump(38.0, 1.1),
        roar(5500.0, 1.7),
        noise().low(190.0).tremolo(7.0, 0.5).swell(0.1).fade(2.6).gain(0.6),
        metal(140.0).fade(0.8).gain(0.3),
        crackle(22.0).band(1650.0, 45.0).after(0.5).hold(0.5).fade(1.2).gain(0.08),
    ]).driven(4.0).varied(0.08);
    /// A shell strikes armour.
    HIT = Sound::shot(-15.0, &[
        metal(205.0).fade(0.7).gain(0.8),
        metal(533.0).fade(0.35).gain(0.5),
        thump(70.0, 0.3),
        roar(5000.0, 0.3).gain(0.8),
    ]).driven(2.5).varied(0.08);
    /// A shell glances off.
    RICOCHET = Sound::shot(-18.0, &[
        metal(1180.0).fade(0.16),
        triangle(3300.0).slide(900.0, 0.8).vibrato(42.0, 0.03).after(0.02).fade(0.9).gain(0.7),
        noise().band(3300.0, 9.0).sweep(900.0, 0.8).fade(0.7).gain(0.4),
    ]).varied(0.14);
    /// A wall falls.
    RUBBLE = Sound::shot(-18.0, &[
        roar(1400.0, 0.7).gain(0.8),
        crackle(110.0).band(520.0, 3.0).hold(0.25).fade(1.1),
        crackle(70.0).band(1500.0, 4.0).hold(0.3).fade(1.1).gain(0.5),
    ]).driven(2.5).varied(0.1);
    /// A hull runs into something.
    BUMP = Sound::shot(-20.0, &[thump(55.0, 0.3), metal(128.0).fade(0.35).gain(0.5), roar(1100.0, 0.2).gain(0.5)])
        .driven(2.0).varied(0.1);
    /// The player's shell has hit.
    HIT_MARK = Sound::shot(-22.0, &[triangle(1760.0).fade(0.07), triangle(2349.0).after(0.045).fade(0.12)]);
    /// The player's shell has killed.
    KILL_MARK = Sound::phrase(-19.0, 0.24, &[(&CHIME, "D6 A6 D7"), (&MARIMBA, "D5")]);
    /// A repair crate is taken.
    REPAIR = Sound::phrase(-19.0, 0.4, &[(&MARIMBA, "D4 F#4 A4 D5 F#5 A5"), (&CHIME, ". D6")]);
    /// A rapid-fire crate is taken.
    RAPID_FIRE = Sound::phrase(-19.0, 0.4, &[(&CHIP, "D5 D5 A5 A5 D6 D6 A6 -")]);
    /// Armour is nearly gone.
    ALARM = Sound::shot(-22.0, &[pulse(520.0, 0.4).slide(780.0, 0.3).low(2200.0).swell(0.02).hold(0.26).fade(0.1)]);
    /// A mortar coughs.
    LOB = Sound::shot(-16.0, &[
        sine(210.0).slide(95.0, 0.16).fade(0.3),
        noise().band(480.0, 6.0).sweep(900.0, 0.12).fade(0.22).gain(0.7),
        thump(70.0, 0.2).gain(0.6),
    ]).driven(2.0).varied(0.08);
    /// A hunter's gun cracks.
    FIRE_SHARP = Sound::shot(-15.0, &[
        noise().high(2400.0).fade(0.09),
        saw(1500.0).slide(180.0, 0.25).fade(0.3).gain(0.5),
        roar(1200.0, 0.9).after(0.12).swell(0.04).gain(0.2),
    ]).driven(3.0).varied(0.05);
    /// A bomblet bursts.
    POP = Sound::shot(-22.0, &[thump(130.0, 0.12), roar(4000.0, 0.2).gain(0.8)]).driven(2.5).varied(0.25);
    /// A machine gun's short burst.
    BURST = Sound::shot(-24.0, &[
        noise().band(1300.0, 1.2).tremolo(24.0, 1.0).hold(0.1).fade(0.08),
        pulse(120.0, 0.2).low(700.0).tremolo(24.0, 1.0).hold(0.1).fade(0.06).gain(0.7),
    ]).driven(2.5).varied(0.06);
    /// A screen or reactive armour takes a hit.
    DEFLECT = Sound::shot(-18.0, &[
        bell(660.0, 1.41, 5.0).slide(330.0, 0.4).fade(0.45),
        noise().band(3600.0, 4.0).fade(0.15).gain(0.5),
    ]).varied(0.1);
    /// A shock runs through a tank.
    SHOCK = Sound::shot(-22.0, &[saw(90.0).high(900.0).tremolo(31.0, 0.9).hold(0.25).fade(0.25), crackle(200.0).high(3000.0).fade(0.5).gain(0.6)]).driven(3.0);
    /// A smoke shell opens.
    HISS = Sound::shot(-26.0, &[noise().band(4200.0, 0.9).sweep(1800.0, 0.9).swell(0.08).fade(1.0)]).varied(0.1);
    /// A dash's rockets light.
    DASH = Sound::shot(-17.0, &[noise().band(500.0, 1.5).sweep(2600.0, 0.5).swell(0.04).hold(0.25).fade(0.35), thump(80.0, 0.2).gain(0.7)]).driven(2.0);
    /// A spade bites.
    DIG = Sound::shot(-21.0, &[crackle(240.0).band(800.0, 1.5).swell(0.05).hold(0.15).fade(0.25), thump(90.0, 0.2).after(0.2)]).varied(0.1);
    /// A mine is armed.
    MINE_LAID = Sound::shot(-24.0, &[metal(300.0).fade(0.12), pulse(1900.0, 0.5).after(0.14).hold(0.04).fade(0.03).gain(0.4)]);
    /// Loop: a rammer's warning.
    BEEPER = Sound::looped(-27.0, &[pulse(1100.0, 0.5).low(2600.0).tremolo(6.0, 1.0)]);
    /// Loop: an airship's propellers.
    PROPELLERS = Sound::looped(-25.0, &[saw(62.0).low(420.0).tremolo(14.0, 0.5), saw(64.0).low(380.0).gain(0.8), noise().band(700.0, 1.0).tremolo(14.0, 0.9).gain(0.3)]);
    /// A boss sounds its horn.
    HORN = Sound::shot(-14.0, &[
        saw(73.0).low(700.0).resonant(2.0).swell(0.15).hold(1.0).fade(0.7),
        saw(103.0).low(900.0).vibrato(5.0, 0.006).swell(0.25).hold(0.9).fade(0.7).gain(0.8),
    ]).driven(2.5);
    /// A second of holding a hill has passed.
    TICK = Sound::shot(-28.0, &[triangle(880.0).fade(0.09)]);
    /// The cursor moves to another card.
    CARD = Sound::shot(-24.0, &[triangle(1320.0).fade(0.06), noise().band(3000.0, 2.0).fade(0.04).gain(0.4)]);
    /// An upgrade is bolted on.
    FITTED = Sound::phrase(-17.0, 0.5, &[(&MARIMBA, "D4 A4 D5 F5 A5 D6"), (&CHIME, ". . A6"), (&TOM, "D2 D2")]);
    /// An objective is met, or a flag is in the right hands.
    GOOD_NEWS = Sound::phrase(-18.0, 0.5, &[(&BRASS, "D4 F4 A4 D5 - -"), (&CHIME, ". D6")]);
    /// A convoy is lost, or a flag is in the wrong hands.
    BAD_NEWS = Sound::phrase(-18.0, 0.6, &[(&BRASS, "Eb4+A3 - D4+Ab3 - - ."), (&TOM, "D2 D2")]);
    /// A wave arrives.
    WAVE = Sound::phrase(-17.0, 0.9, &[(&BRASS, "D4+A3 - D4+A3 F4+C4 - D4+A3 | A4+D4 - - ."), (&TOM, "D2 A2 | D2")]);
}
