//! Short pieces that mark how a game or a part of one has ended.

use norimono_audio::Sound;
use norimono_audio::instruments::{
    BRASS, CHIME, CHIP, CYMBAL, FLUTE, KEYS, KICK, LEAD, ROUND_BASS, SNARE, TOM,
};

norimono_audio::bank! {
    /// The game is won.
    WIN = Sound::phrase(-15.0, 1.3, &[
        (&BRASS,      "G4 C5 E5 G5 - E5 A5 - F5 B5 - G5 | C6"),
        (&BRASS,      "E4 G4 C5 E5 - C5 F5 - C5 D5 - B4 | E5+G4"),
        (&ROUND_BASS, "C2 C3 F2 G2 | C2"),
        (&SNARE,      "x o o x . o x . o x o o | x"),
        (&CYMBAL,     ". | x"),
    ]).solo();
    /// The game is lost.
    LOSE = Sound::phrase(-18.0, 1.4, &[
        (&FLUTE,      "G5 - Eb5 C5 Ab4 - B4 D5 | C5 - - ."),
        (&KEYS,       "C4+Eb4+G4 - C4+F4 B3+F4 | G3+C4+Eb4 - - ."),
        (&ROUND_BASS, "C3 Bb2 Ab2 G2 | C2 - - ."),
    ]).solo();
    /// A record is broken.
    RECORD = Sound::phrase(-15.0, 1.2, &[
        (&LEAD,       "D5 F#5 A5 D6 - . Eb5 G5 Bb5 Eb6 - . | F5 A5 C6 F6 - E6 G6 - - - - - | - . . ."),
        (&KEYS,       "D4+F#4+A4 Eb4+G4+Bb4 | F4+A4+C5 G4+B4+D5 | - . . ."),
        (&CHIME,      ". | . . . . . . G5 B5 D6 G6 B6 D7"),
        (&ROUND_BASS, "D2 Eb2 | F2 G2 | - . . ."),
        (&KICK,       "x x | x x"),
        (&CYMBAL,     ". | . x"),
    ]).solo();
    /// A medal is won.
    MEDAL = Sound::phrase(-18.0, 0.6, &[(&CHIME, "E5 G#5 B5 E6 G#6 B6"), (&KEYS, "E4+G#4+B4 | -")]).solo();
    /// A round or a wave is cleared.
    CLEAR = Sound::phrase(-17.0, 0.9, &[
        (&CHIP,       "C5 E5 G5 C6 . A5 B5 D6 | C6 - . ."),
        (&KEYS,       "C4+E4+G4 - C4+F4+A4 D4+G4+B4 | E4+G4+C5 - . ."),
        (&ROUND_BASS, "C3 E2 F2 G2 | C2 - . ."),
    ]).solo();
    /// A round or a wave begins.
    READY = Sound::phrase(-19.0, 0.7, &[(&BRASS, "D4 . D4 G4 . G4 | A4+D5 - . ."), (&TOM, "D2 G2 | D2")]);
    /// A life is gained.
    EXTRA_LIFE = Sound::phrase(-18.0, 0.7, &[
        (&CHIP,  "A5 C#6 E6 B5 D#6 F#6 C#6 F6 G#6 C#7 - -"),
        (&CHIME, "A5 B5 C#6 C#6"),
    ]).solo();
}
