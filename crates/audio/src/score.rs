//! The notation that tunes and jingles are written in.
//!
//! A line is bars between `|`. A bar is shared equally among its words, so eight words are
//! quavers and one is a whole bar. A line shorter than its section repeats.
//!
//! | Word | Meaning |
//! |---|---|
//! | `C4`, `F#5`, `Bb3` | A note; `C4+E4` is two at once |
//! | `1 3 5 7 8 10 12` | That degree of the bar's chord |
//! | `*` | The whole chord |
//! | `x`, `o` | A drum's hit, hard or soft |
//! | `-`, `.` | Hold the last note; rest |

use std::sync::OnceLock;

use crate::instruments::Instrument;
use crate::synth::Voice;

/// A piece of music that repeats for ever.
#[derive(Debug)]
pub struct Tune {
    /// The length of a beat; a bar has four.
    pub(crate) beat_seconds: f32,
    sections: &'static [Section],
    score: OnceLock<Score>,
}

/// Some bars of a tune: a chord for each, such as `Am F C G7`, and what is played over them.
#[derive(Debug)]
pub struct Section {
    /// A chord for each bar.
    pub chords: &'static str,
    /// The lines that lead.
    pub melody: &'static [Part],
    /// The lines under them.
    pub backing: &'static [Part],
}

/// An instrument and its line.
pub type Part = (&'static Instrument, &'static str);

/// A tune as notes in order of time.
#[derive(Debug)]
pub(crate) struct Score {
    pub notes: Vec<Note>,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub instrument: &'static Instrument,
    /// Seconds from the top.
    pub start: f32,
    pub seconds: f32,
    /// 1 for a drum, whose layers state their own pitch.
    pub hertz: f32,
    pub strength: f32,
}

impl Note {
    pub fn voices(self, seed: u64) -> impl Iterator<Item = Voice> {
        // A little air between notes keeps repeated ones apart.
        let held = self.seconds - (self.seconds * 0.15).min(0.04);
        (seed << 8..)
            .zip(self.instrument.layers)
            .map(move |(seed, layer)| Voice::new(*layer, self.hertz, held, self.strength, seed))
    }
}

impl Tune {
    /// A tune of these sections, in order.
    pub const fn new(beats_a_minute: f32, sections: &'static [Section]) -> Self {
        Self { beat_seconds: 60.0 / beats_a_minute, sections, score: OnceLock::new() }
    }

    /// How long it plays before it repeats.
    pub fn seconds(&self) -> f32 {
        self.score().seconds
    }

    /// The most voices that it sounds at once, which must stay under [`MOST_VOICES`](crate::MOST_VOICES).
    pub fn polyphony(&self) -> usize {
        let mut ends = Vec::new();
        let sounding = |note: &Note| {
            ends.retain(|&end| end > note.start);
            ends.extend(note.voices(0).map(|voice| note.start + voice.seconds_left()));
            ends.len()
        };
        self.score().notes.iter().map(sounding).max().unwrap_or(0)
    }

    pub(crate) fn score(&self) -> &Score {
        self.score.get_or_init(|| {
            let bar_seconds = 4.0 * self.beat_seconds;
            let mut score = Score { notes: Vec::new(), seconds: 0.0 };
            for section in self.sections {
                let chords: Vec<_> = section.chords.split_whitespace().map(Chord::named).collect();
                for part in section.melody.iter().chain(section.backing) {
                    score.notes.extend(read(part, &chords, score.seconds, bar_seconds));
                }
                score.seconds += chords.len() as f32 * bar_seconds;
            }
            score.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
            score
        })
    }
}

/// The notes of parts that are each played once, over a C major chord.
pub(crate) fn phrase(parts: &[Part], bar_seconds: f32) -> impl Iterator<Item = Note> {
    parts.iter().flat_map(move |part| {
        read(part, &vec![Chord::named("C"); part.1.split('|').count()], 0.0, bar_seconds)
    })
}

/// Lines are constants that the tests all read, so a slip in one is a panic that names it.
fn read(&(instrument, line): &Part, chords: &[Chord], top: f32, bar_seconds: f32) -> Vec<Note> {
    let bars = line.split('|');
    assert!(chords.len().is_multiple_of(bars.clone().count()), "`{line}` does not fit its chords");
    let mut notes: Vec<Note> = Vec::new();
    let mut first_held = 0;
    for (index, (chord, bar)) in chords.iter().zip(bars.cycle()).enumerate() {
        let words = bar.split_whitespace().count();
        assert!(words > 0 && 96usize.is_multiple_of(words), "`{bar}` has {words} words");
        let seconds = bar_seconds / words as f32;
        for (step, word) in bar.split_whitespace().enumerate() {
            if word == "-" {
                notes[first_held..].iter_mut().for_each(|note| note.seconds += seconds);
                continue;
            }
            first_held = notes.len();
            let start = top + index as f32 * bar_seconds + step as f32 * seconds;
            let hit = Note { instrument, start, seconds, hertz: 1.0, strength: 1.0 };
            let pitched = |key: i32| Note { hertz: hertz(key), ..hit };
            let lowest = key(instrument.lowest);
            match word {
                "." => {}
                "x" => notes.push(hit),
                "o" => notes.push(Note { strength: 0.45, ..hit }),
                "*" => notes.extend(chord.close_above(lowest).map(pitched)),
                _ => notes.extend(word.split('+').map(|name| match name.parse() {
                    Ok(degree) => pitched(chord.degree(degree, lowest)),
                    Err(_) => pitched(key(name)),
                })),
            }
        }
    }
    notes
}

#[derive(Clone, Copy)]
struct Chord {
    /// Semitones above C.
    root: i32,
    /// Semitones above the root.
    intervals: &'static [i32],
}

impl Chord {
    fn named(name: &str) -> Self {
        let (root, quality) = letter(name);
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => panic!("`{name}` is not a chord"),
        };
        Self { root, intervals }
    }

    fn degree(self, degree: usize, lowest: i32) -> i32 {
        let (octave, step) = ((degree - 1) / 7, (degree - 1) % 7);
        let interval = self.intervals.get(step / 2).unwrap_or(&12);
        lowest + (self.root - lowest).rem_euclid(12) + 12 * octave as i32 + interval
    }

    /// Keeping every chord within one octave makes each voice move by small steps.
    fn close_above(self, lowest: i32) -> impl Iterator<Item = i32> {
        self.intervals.iter().map(move |step| lowest + (self.root + step - lowest).rem_euclid(12))
    }
}

/// Splits a leading `C`, `F#` or `Bb`, as semitones above C, from what follows it.
fn letter(name: &str) -> (i32, &str) {
    let natural = "C D EF G A B".find(&name[..1]);
    let natural = natural.unwrap_or_else(|| panic!("`{name}` is not a note")) as i32;
    match name.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &name[2..]),
        Some(b'b') => (natural - 1, &name[2..]),
        _ => (natural, &name[1..]),
    }
}

/// A note's MIDI number.
fn key(name: &str) -> i32 {
    let (semitones, octave) = letter(name);
    let octave: i32 = octave.parse().unwrap_or_else(|_| panic!("`{name}` has no octave"));
    12 * (octave + 1) + semitones
}

fn hertz(key: i32) -> f32 {
    440.0 * ((key - 69) as f32 / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruments::BASS;

    fn notes(line: &'static str, chords: &[&str]) -> Vec<(f32, f32, f32)> {
        let chords: Vec<_> = chords.iter().copied().map(Chord::named).collect();
        let notes = read(&(&BASS, line), &chords, 0.0, 2.0);
        notes.iter().map(|note| (note.start, note.seconds, note.hertz.round())).collect()
    }

    #[test]
    fn a_bar_is_shared_among_its_words_and_a_note_holds_across_the_bar_line() {
        let expected = [(0.0, 0.5, 440.0), (1.0, 2.0, 466.0), (3.0, 1.0, 277.0)];
        assert_eq!(notes("A4 . Bb4 - | - C#4", &["C", "C"]), expected);
    }

    #[test]
    fn degrees_follow_the_chords() {
        let pitches: Vec<_> = notes("1 3 8", &["Am", "A"]).iter().map(|note| note.2).collect();
        assert_eq!(pitches, [55.0, 65.0, 110.0, 55.0, 69.0, 110.0]);
    }
}
