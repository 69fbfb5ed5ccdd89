//! The maze chase's tune: a toy-town rag, in C major.

use norimono_audio::instruments::{
    CHIP, CYMBAL, FLUTE, HAT, KEYS, KICK, MARIMBA, ROUND_BASS, SNARE,
};
use norimono_audio::{Part, Section, Tune};

/// The maze chase's tune.
pub static RALLY: Tune = Tune::new(
    168.0,
    &[
        Section { chords: CALL_CHORDS, melody: &[(&CHIP, CALL)], backing: OOM_PAH },
        Section { chords: ANSWER_CHORDS, melody: &[(&CHIP, ANSWER)], backing: OOM_PAH },
        Section { chords: CHASE_CHORDS, melody: &[(&MARIMBA, CHASE)], backing: TIPTOE },
        Section { chords: CHASE_CHORDS, melody: &[(&CHIP, CHASE)], backing: TIPTOE },
        Section { chords: CALL_CHORDS, melody: &[(&FLUTE, CALL), RIPPLE], backing: OOM_PAH },
        Section { chords: ANSWER_CHORDS, melody: &[(&CHIP, ANSWER), RIPPLE], backing: OOM_PAH },
    ],
);

const CALL_CHORDS: &str = "C C A7 A7 Dm G7 C G7";
const CALL: &str = "
    G5 . E5 G5 - A5 G5 . | C6 . G5 E5 - C5 D5 D#5 | E5 . C#5 E5 - G5 A5 . | G5 - E5 - .  A4 C#5 E5 |
    F5 . D5 F5 - A5 F5 . | B5 . G5 F5 - D5 B4 D5  | C5 . E5  .  G5 . A5 Ab5 | G5 - .  . G4 .  .  .";

const ANSWER_CHORDS: &str = "C C7 F Fm C G7 C C";
const ANSWER: &str = "
    G5 . E5 G5 - A5 G5 . | C6 . G5 Bb5 - G5 A5 Bb5 | A5 . F5 A5 - C6 D6 . | C6 - Ab5 - . F5 G5 Ab5 |
    G5 . E6 C6 - G5 E5 . | D5 F5 A5 G5 - F5 E5 D5  | C5 . G5 .  C6 . .  . | .  .  .  . . E5 F5 F#5";

const CHASE_CHORDS: &str = "Am Am E7 Am Dm Am D7 G7";
const CHASE: &str = "
    A5 . E5 . C5 D5 D#5 E5 | . A5 . E5 C6 B5 A5 . | G#5 . E5 . B4 C5 C#5 D5 | C5 . E5 . A4 . .  . |
    D5 . F5 . A5 G#5 A5 D6 | . C6 . A5 E5 . C5 .  | D5 F#5 A5 C6 . A5 F#5 . | G5 . F5 . D5 . B4 .";

const RIPPLE: Part = (&MARIMBA, ". 5 8 5 . 3 5 3");

const OOM_PAH: &[Part] = &[
    (&ROUND_BASS, "1 . 5 . 1 . 5 . | 1 . 5 . 8 . 5 3"),
    (&KEYS, ". * . * . * . *"),
    (&KICK, "x . x ."),
    (&SNARE, ". o . o | . o . o | . o . o | . . o . . o x ."),
    (&HAT, "o x o x o x o x"),
    (&CYMBAL, "o | . | . | . | . | . | . | ."),
];

const TIPTOE: &[Part] = &[
    (&ROUND_BASS, "1 . 3 . 5 . 3 ."),
    (&KEYS, ". . * . . * . ."),
    (&KICK, "x . . o x . . ."),
    (&SNARE, ". . . o"),
    (&HAT, "x . o o x . o o x . o o x . o o"),
];
