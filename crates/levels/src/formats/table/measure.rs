//! Reads a cell that holds more than a number: `41.5 m`, `W75.2`, or `40°26'46"N`.

use super::unit::{Hemisphere, degrees_in, metres_in};

/// What follows degrees, minutes and seconds.
const ANGLE_MARKS: [char; 10] = ['°', 'º', '˚', '\u{fffd}', '\'', '′', '’', '"', '″', '”'];
/// The most bytes in a measure.
const LONGEST: usize = 64;

/// A number, and what its cell says about it.
#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    pub(super) number: f64,
    /// Its unit of length, in metres.
    pub(super) length: Option<f64>,
    /// Whether it is marked as degrees.
    pub(super) is_angle: bool,
    pub(super) hemisphere: Option<Hemisphere>,
}

impl Measure {
    /// `number` reads the digits, as the table's dialect writes them.
    pub(super) fn read(field: &str, number: impl Fn(&str) -> Option<f64>) -> Option<Self> {
        if let Some(number) = number(field) {
            return Some(Self { number, ..Self::default() });
        }
        let field = Some(field).filter(|field| field.len() <= LONGEST)?;
        let is_word = |symbol: char| (symbol.is_alphabetic() && symbol != 'º') || symbol == ' ';
        let rest = field.trim_start_matches(is_word);
        let digits = rest.trim_end_matches(is_word);
        let words = [&field[..field.len() - rest.len()], &rest[digits.len()..]];

        let mut measure = Self { is_angle: digits.contains(ANGLE_MARKS), ..Self::default() };
        for word in words.iter().flat_map(|words| words.split_whitespace()).map(str::to_lowercase) {
            match (Hemisphere::named(&word), metres_in(&word)) {
                (Some(hemisphere), _) => measure.hemisphere = Some(hemisphere),
                (_, Some(metres)) => measure.length = Some(metres),
                _ if degrees_in(&word) == Some(1.0) => measure.is_angle = true,
                _ => return None,
            }
        }
        measure.is_angle |= measure.hemisphere.is_some();
        measure.number = match (measure.is_angle, measure.length) {
            (true, None) => sexagesimal(digits, number)?,
            (false, Some(_)) => number(digits)?,
            _ => return None,
        };
        Some(measure)
    }
}

/// Degrees, perhaps with minutes and seconds.
fn sexagesimal(digits: &str, number: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let is_mark = |symbol| ANGLE_MARKS.contains(&symbol) || symbol == ' ' || symbol == ':';
    let mut parts = digits.split(is_mark).filter(|part| !part.is_empty()).map(number);
    let degrees = parts.next()??;
    let mut size = degrees.abs();
    for (per_degree, part) in [60.0, 3_600.0].into_iter().zip(&mut parts) {
        size += part.filter(|part| (0.0..=60.0).contains(part))? / per_degree;
    }
    parts.next().is_none().then_some(size.copysign(degrees))
}
