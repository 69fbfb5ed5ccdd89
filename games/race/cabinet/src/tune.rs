//! The race's tune: flat out, from E minor to a chorus in G major.

use norimono_audio::instruments::{
    BASS, BRASS, CYMBAL, HAT, KEYS, KICK, LEAD, PLUCK, SNARE, STRINGS, TOM,
};
use norimono_audio::{Part, Section, Tune};

/// The race's tune.
pub static RACE: Tune = Tune::new(
    158.0,
    &[
        Section { chords: "Em Em C D", melody: &[RIFF], backing: DRIVE },
        Section { chords: VERSE_CHORDS, melody: &[(&LEAD, VERSE)], backing: DRIVE },
        Section { chords: VERSE_CHORDS, melody: &[(&LEAD, VERSE), RIFF], backing: DRIVE },
        Section { chords: "Am7 Bm7 C D", melody: &[(&BRASS, CLIMB)], backing: BUILD },
        Section { chords: CHORUS_CHORDS, melody: &[(&LEAD, CHORUS)], backing: OPEN_ROAD },
        Section { chords: LAST_CHORDS, melody: &[(&LEAD, LAST_CHORUS)], backing: OPEN_ROAD },
        Section { chords: "Em G A C Em G A B7", melody: &[(&BRASS, BREAK), RIFF], backing: DRIVE },
    ],
);

const RIFF: Part = (&PLUCK, "8 . 5 8 . 5 10 . 8 . 5 8 . 12 10 8");

const VERSE_CHORDS: &str = "Em Em C D Em Em C B7";
const VERSE: &str = "
    E5 - - B4 - - E5 F#5 | G5 - F#5 E5 - D5 E5 - | - - . E5 G5 - A5 G5 | F#5 - - D5  - - A4 - |
    E5 - - B4 - - E5 F#5 | G5 - A5  B5 - D6 B5 - | - - . C6 B5 - A5 G5 | F#5 - - D#5 - - B4 -";

const CLIMB: &str =
    "A4 - - C5 - - E5 - | B4 - - D5 - - F#5 - | C5 - - E5 - - G5 - | A5 - - - . D5 G5 A5";

const CHORUS_CHORDS: &str = "Cmaj7 D Bm7 Em Am7 D G G7";
const CHORUS: &str = "
    B5 - - - - A5 G5 A5 | - - - D5 - D5 G5  A5 | B5 - - D6 - - A5 - | G5 - - - . E5 F#5 G5 |
    C6 - - B5 - - G5 -  | A5 - - G5 - - F#5 A5 | G5 - - -  - - D5 - | F5 - - - . D5 G5  A5";

const LAST_CHORDS: &str = "Cmaj7 D B7 Em Am7 D Em Em";
const LAST_CHORUS: &str = "
    B5 - - - - A5 G5 A5 | - - - D5 - D5 G5 A5  | B5 - - D#6 - - B5 - | E6 - - - . E6 D6 B5 |
    C6 - - B5 - - G5 -  | A5 - - G5 - - F#5 D5 | E5                  | - .";

const BREAK: &str = "
    E4 . G4 A4 . B4 . . | D5 - B4 - G4 - . . | E4 . G4 A4 . C#5 . . | E5 - D5 - C5 - . . |
    E4 . G4 A4 . B4 . . | D5 - B4 - G5 - . . | E5 . C#5 E5 . A5 . . | F#5 - D#5 - B4 - . .";

const DRIVE: &[Part] = &[
    (&KEYS, "* - . * - . . ."),
    (&BASS, "1 1 8 1 1 8 1 5"),
    (&KICK, "x . . x x . . ."),
    (&SNARE, ". x . x | . x . x | . x . x | . . . . x . . . . . x . x o x o"),
    (&HAT, "x o x o x o x o"),
];

const BUILD: &[Part] = &[
    (&STRINGS, "*"),
    (&BASS, "1 - - 1 - - 1 8"),
    (&KICK, "x . . x . . x ."),
    (&SNARE, ". | . . . x | o o o o o o o o | x o o o x o x x . . . . . . . ."),
    (&TOM, ". | . | . | . . . . . . . . A3 A3 F#3 F#3 D3 D3 A2 A2"),
];

const OPEN_ROAD: &[Part] = &[
    (&STRINGS, "*"),
    (&PLUCK, "1 5 8 5 10 8 5 8"),
    (&BASS, "1 - 8 8 1 - 8 8 1 - 8 8 1 - 5 8"),
    (&KICK, "x x x x"),
    (&SNARE, ". x . x"),
    (&HAT, "o o x o o o x o o o x o o o x o"),
    (&CYMBAL, "x | . | . | ."),
];
