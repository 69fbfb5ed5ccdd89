//! The asteroid field's tune: weightless, in A minor, with room below for the game's own pulse.

use norimono_audio::instruments::{
    BASS, CHIME, CYMBAL, FLUTE, HAT, KICK, LEAD, PLUCK, SNARE, STRINGS,
};
use norimono_audio::{Part, Section, Tune};

/// The asteroid field's tune.
pub static ASTEROIDS: Tune = Tune::new(
    122.0,
    &[
        Section { chords: "Am Am Fmaj7 G", melody: &[], backing: DRIFT },
        Section { chords: THEME_CHORDS, melody: &[(&CHIME, THEME)], backing: DRIFT },
        Section { chords: THEME_CHORDS, melody: &[(&FLUTE, THEME)], backing: ORBIT },
        Section { chords: FLARE_CHORDS, melody: &[(&LEAD, FLARE)], backing: ORBIT },
        Section { chords: THEME_CHORDS, melody: &[(&LEAD, THEME)], backing: ORBIT },
    ],
);

const THEME_CHORDS: &str = "Am Am Fmaj7 Fmaj7 Dm7 Dm7 Em7 G";
const THEME: &str = "
    A4 - - E5 - - B5 - | C6 - - B5 - - E5 - | A5 - - - - - G5 E5 | C5 - - - E5 - . . |
    D5 - - A5 - - E6 - | D6 - - C6 - - A5 - | B5 - - - - - G5 E5 | D5 - - - B4 - . .";

const FLARE_CHORDS: &str = "F G Am C Dm F E E7";
const FLARE: &str = "
    C5 - F5 - A5 - G5 F5 | G5 - - D5 - - B4 D5 | E5 - A5 - C6 - B5 A5 | G5  - - E5 - - C5 E5 |
    F5 - A5 - D6 - C6 A5 | C6 - - A5 - - F5 A5 | B5 - - -  -  - A5 -  | G#5 - - E5 - - B4 -";

const STARS: Part = (&PLUCK, "1 5 8 10 12 10 8 5 1 5 8 12 10 8 5 3");

const DRIFT: &[Part] = &[
    STARS,
    (&STRINGS, "*"),
    (&BASS, "1 - - - - - 1 -"),
    (&KICK, "o . . ."),
    (&HAT, ". o . o . o . x"),
];

const ORBIT: &[Part] = &[
    STARS,
    (&STRINGS, "*"),
    (&BASS, ". 1 . 1 . 1 8 1"),
    (&KICK, "x o x o"),
    (&SNARE, ". . x . | . . x . | . . x . | . . . . x . o o"),
    (&HAT, "o . x . o o x . o . x . o o x o"),
    (&CYMBAL, "o | . | . | . | . | . | . | ."),
];
