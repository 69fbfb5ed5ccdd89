//! The menu's tune: an easy evening drive, in F major.

use norimono_audio::instruments::{
    CHIME, CYMBAL, FLUTE, HAT, KEYS, KICK, PLUCK, ROUND_BASS, SNARE, STRINGS,
};
use norimono_audio::{Part, Section, Tune};

/// The menu's tune.
pub static MENU: Tune = Tune::new(
    116.0,
    &[
        Section { chords: VERSE_CHORDS, melody: &[(&FLUTE, VERSE)], backing: GROOVE },
        Section { chords: VERSE_CHORDS, melody: &[(&FLUTE, VERSE), SPARKLE], backing: GROOVE },
        Section { chords: BRIDGE_CHORDS, melody: &[(&FLUTE, BRIDGE)], backing: LIFT },
        Section { chords: VERSE_CHORDS, melody: &[(&CHIME, VERSE)], backing: LIFT },
    ],
);

const VERSE_CHORDS: &str = "Bbmaj7 C Am7 Dm7 Gm7 C F F7";
const VERSE: &str = "
    D5  - F5 A5 - - G5 F5 | G5 - -  E5 - C5  D5 E5 | C5 - E5 G5 - - F5 E5 | F5  - - D5 -  - . . |
    Bb4 - D5 F5 - - E5 D5 | E5 - G5 C6 - Bb5 A5 G5 | A5 - -  -  - - G5 F5 | Eb5 - - -  C5 - . .";

const BRIDGE_CHORDS: &str = "Gm7 Am7 Bbmaj7 A7 Dm7 G7 Gm7 C7";
const BRIDGE: &str = "
    . Bb5 - A5 Bb5 - F5 - | . C6 - A5 C6 - G5 - | . D6 - C6 D6  - A5 -  | C#6 - - A5 - G5 F5 E5 |
    F5 -  - A5 -   - D6 - | B5 - - G5 -  - F5 - | D5 - F5 - Bb5 - A5 F5 | G5  - - -  - -  .  .";

const SPARKLE: Part = (&CHIME, ". | . | . | . . . . 8 7 5 3");

const GROOVE: &[Part] = &[
    (&KEYS, "* - - * - - * ."),
    (&ROUND_BASS, "1 - - 1 . . 8 . 1 - . 5 - . 8 5"),
    (&KICK, "x . . o . . . . x . x . . . . ."),
    (&SNARE, ". x . x | . x . x | . x . x | . . . . x . . . . o . . x . o o"),
    (&HAT, "x . o o x . o . x . o o x . x ."),
];

const LIFT: &[Part] = &[
    (&STRINGS, "*"),
    (&PLUCK, "1 5 8 10 . 8 5 8"),
    (&ROUND_BASS, "1 8 1 8 1 8 5 8"),
    (&KICK, "x x x x"),
    (&SNARE, ". x . x"),
    (&HAT, "o x o x o x o x"),
    (&CYMBAL, "x | . | . | . | . | . | . | ."),
];
