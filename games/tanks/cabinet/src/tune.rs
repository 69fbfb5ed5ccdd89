//! The tank battles' tune: a march, in D minor.

use norimono_audio::instruments::{BASS, BRASS, CYMBAL, FLUTE, KICK, PLUCK, SNARE, STRINGS, TOM};
use norimono_audio::{Part, Section, Tune};

/// The tank battles' tune.
pub static TANKS: Tune = Tune::new(
    108.0,
    &[
        Section { chords: "Dm Dm", melody: &[GALLOP], backing: MARCH },
        Section { chords: THEME_CHORDS, melody: &[(&BRASS, THEME)], backing: MARCH },
        Section {
            chords: THEME_CHORDS,
            melody: &[(&BRASS, THEME), DESCANT, GALLOP],
            backing: MARCH,
        },
        Section { chords: RIDGE_CHORDS, melody: &[(&BRASS, RIDGE), GALLOP], backing: ADVANCE },
        Section { chords: "Dm Eb Dm Eb Gm A", melody: &[(&FLUTE, LULL)], backing: WAITING },
    ],
);

const THEME_CHORDS: &str = "Dm Dm Bb C Dm F Gm A";
const THEME: &str = "
    D4 - - D4 A4 - - - | G4 F4 E4 F4 D4 - - . | F4  - - F4 Bb4 - D5 - | C5 - - G4 E4  - - . |
    D4 - - D4 A4 - - - | C5 A4 C5 D5 F5 - - E5 | D5 - - Bb4 G4 - Bb4 D5 | C#5 - - - A4 - - .";
const DESCANT: Part = (&FLUTE, ". F5 | A5 F5 | D5 F5 | E5 G5 | F5 | A5 | Bb5 G5 | E5");

const RIDGE_CHORDS: &str = "Bb F Gm Dm Bb C A A7";
const RIDGE: &str = "
    F5 - - - - - D5 - Bb4 - D5 F5 | F5 - C5 A4 | D5 - - - - - Bb4 - G4 - Bb4 D5 | D5 - A4 F4 |
    F5 - - - - - D5 - Bb4 - D5 F5 | G5 - E5 C5 | A5 - - E5 - - C#5 -            | E5 - - .";

const LULL: &str = "A5 - - D5 | G5 - Bb5 - | A5 - F5 D5 | Eb5 - G5 - | D5 - G5 Bb5 | A5 - E5 C#5";

const GALLOP: Part = (&PLUCK, "1 . 1 1 5 . 1 1 8 . 1 1 5 . 3 3");

const MARCH: &[Part] = &[
    (&BASS, "1 - . 1 1 - . . 1 - . 1 5 - 1 ."),
    (&KICK, "x . x ."),
    (&SNARE, "o . o o x . . . o . o o x . o . | o . o o x . . o o o o o x . x ."),
    (&TOM, "1 | . . . . . . 5 5"),
    (&STRINGS, "*"),
];

const ADVANCE: &[Part] = &[
    (&BASS, "1 1 1 1 1 1 5 8"),
    (&KICK, "x x x x"),
    (&SNARE, "o . o o x . o o o . o o x o x o"),
    (&CYMBAL, "x | . | . | ."),
    (&STRINGS, "*"),
];

const WAITING: &[Part] = &[
    (&BASS, "1 - - - - - . 1"),
    (&TOM, "1 . . 1 . . 5 ."),
    (&SNARE, ". . . . . . . . . . . . o o o o"),
    (&STRINGS, "*"),
];
