//! The project's display face: bold capitals and digits, each a few strokes of a round pen.

use glam::{Vec2, vec2};

/// The pen's radius, in heights of a capital.
pub(crate) const HALF_WEIGHT: f32 = 0.105;
/// One step of the grid that the strokes are written on, which is 8 steps high.
const STEP: f32 = (1.0 - 2.0 * HALF_WEIGHT) / 8.0;
const SIDE_BEARING: f32 = 0.078;
/// How far from a rounded corner its curve begins, at most.
const ROUNDING: f32 = 2.6 * STEP;
/// All digits are this many steps wide, so that a changing number stands still.
const DIGIT_STEPS: f32 = 6.0;

/// Strokes are parted by `|`. A point is two digits, x then y from the bottom left, and a `~`
/// after it rounds that corner; a y of `.` is two steps below the line. A lone point is a dot.
fn strokes(character: char) -> Option<&'static str> {
    Some(match character.to_ascii_uppercase() {
        'A' => "00 08~ 68~ 60|03 63",
        'B' => "04 64~ 60~ 00 08 68~ 64~ 34",
        'C' => "68 08~ 00~ 60",
        'D' => "00 08 68~ 60~ 00",
        'E' => "68 08 00 60|04 54",
        'F' => "68 08 00|04 54",
        'G' => "68 08~ 00~ 60 64 44",
        'H' => "00 08|60 68|04 64",
        'I' => "00 08",
        'J' => "58 50~ 00~ 02",
        'K' => "00 08|68 24 60|04 24",
        'L' => "08 00 50",
        'M' => "00 08 43 88 80",
        'N' => "00 08 60 68",
        'O' => "30 00~ 08~ 68~ 60~ 30",
        'P' => "00 08 68~ 63~ 03",
        'Q' => "30 00~ 08~ 68~ 60~ 30|43 70",
        'R' => "00 08 68~ 63~ 03|33 60",
        'S' => "68 08~ 04~ 64~ 60~ 00",
        'T' => "08 68|38 30",
        'U' => "08 00~ 60~ 68",
        'V' => "08 30 68",
        'W' => "08 10 45 70 88",
        'X' => "00 68|08 60",
        'Y' => "08 34 68|34 30",
        'Z' => "08 68 00 60",
        '0' => "30 00~ 08~ 68~ 60~ 30",
        '1' => "16 48 40",
        '2' => "08 68~ 64~ 04~ 00 60",
        '3' => "08 68~ 64~ 24|24 64~ 60~ 00",
        '4' => "28 02 62|55 50",
        '5' => "68 08 05 65~ 60~ 00",
        '6' => "58 08~ 00~ 60~ 65~ 05",
        '7' => "08 68 20",
        '8' => "34 04~ 08~ 68~ 64~ 04~ 00~ 60~ 64~ 34",
        '9' => "10 60~ 68~ 08~ 03~ 63",
        ' ' => "",
        '.' => "00",
        ',' => "10 0.",
        ':' => "01|06",
        '·' => "04",
        '!' => "08 04|00",
        '?' => "08 58~ 54~ 24~ 23|20",
        '\'' | '’' => "08 06",
        '-' | '−' => "04 54",
        '+' => "04 64|31 37",
        '×' => "01 56|06 51",
        '=' => "02 52|06 56",
        '_' => "00 60",
        '/' => "00 48",
        '%' => "00 68|07|61",
        '(' => "28 06~ 02~ 20",
        ')' => "08 26~ 22~ 00",
        '<' => "47 04 41",
        '>' => "07 44 01",
        '←' => "84 04|37 04 31",
        '→' => "04 84|57 84 51",
        '↑' => "30 38|05 38 65",
        '↓' => "38 30|03 30 63",
        _ => return None,
    })
}

/// One character, in heights of a capital, with y up from the baseline.
pub(crate) struct StrokeGlyph {
    strokes: &'static str,
    pub advance: f32,
}

pub(crate) fn glyph(character: char) -> Option<StrokeGlyph> {
    let strokes = strokes(character)?;
    let widest = strokes.split(['|', ' ']).filter_map(point).map(|(at, _)| at.x).reduce(f32::max);
    let advance = match widest {
        None => 0.4,
        Some(_) if character.is_ascii_digit() => {
            DIGIT_STEPS * STEP + 2.0 * (HALF_WEIGHT + SIDE_BEARING)
        }
        Some(right) => right + HALF_WEIGHT + SIDE_BEARING,
    };
    Some(StrokeGlyph { strokes, advance })
}

/// A point's place, and whether it is a rounded corner.
fn point(word: &str) -> Option<(Vec2, bool)> {
    let [x, y, mark @ ..] = word.as_bytes() else { return None };
    let steps = vec2(f32::from(x - b'0'), f32::from(*y) - f32::from(b'0'));
    Some((steps * STEP + HALF_WEIGHT + vec2(SIDE_BEARING, 0.0), !mark.is_empty()))
}

impl StrokeGlyph {
    /// The pen's path, with each rounded corner cut into `pieces`.
    pub fn segments(&self, pieces: usize) -> Vec<[Vec2; 2]> {
        // A single cut as deep as a curve would turn an O into a diamond.
        let rounding = if pieces == 1 { ROUNDING / 2.0 } else { ROUNDING };
        let mut segments = Vec::new();
        for stroke in self.strokes.split('|') {
            let points = Vec::from_iter(stroke.split(' ').filter_map(point));
            let mut path = Vec::new();
            for (index, &(corner, is_rounded)) in points.iter().enumerate() {
                if !is_rounded {
                    path.push(corner);
                    continue;
                }
                let [enter, leave] =
                    [points[index - 1], points[index + 1]].map(|(next, shared)| {
                        let room = corner.distance(next) / if shared { 2.0 } else { 1.0 };
                        corner.move_towards(next, rounding.min(room))
                    });
                let curve = |t: f32| enter.lerp(corner, t).lerp(corner.lerp(leave, t), t);
                path.extend((0..=pieces).map(|piece| curve(piece as f32 / pieces as f32)));
            }
            path.dedup();
            match path[..] {
                [dot] => segments.push([dot, dot]),
                _ => segments.extend(path.windows(2).map(|pair| [pair[0], pair[1]])),
            }
        }
        segments
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_digit_is_as_wide_as_zero() {
        let advance = |digit| glyph(digit).unwrap().advance;
        assert!(('1'..='9').all(|digit| advance(digit) == advance('0')));
    }

    #[test]
    fn every_stroke_stays_inside_its_own_cell() {
        for glyph in (' '..='\u{2213}').filter_map(glyph) {
            let is_inside = |at: &Vec2| at.x > 0.0 && at.x < glyph.advance && at.y < 1.0;
            assert!(glyph.segments(4).as_flattened().iter().all(is_inside), "{}", glyph.strokes);
        }
    }
}
