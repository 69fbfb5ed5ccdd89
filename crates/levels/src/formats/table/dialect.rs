//! Works out how a table is written: what parts its fields, and what marks its decimals.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::Columns;
use super::measure::Measure;

/// How many rows are looked at to understand a table, and how many bytes of them at most.
const SAMPLE_ROWS: usize = 300;
pub(super) const SAMPLE_BYTES: usize = 1 << 18;
/// The most bytes in a number.
const LONGEST_NUMBER: usize = 64;

/// In order of preference: commas and spaces also turn up inside the fields of other tables.
const DELIMITERS: [(u8, &str); 5] =
    [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas"), (b' ', "spaces")];

/// One way of writing a table.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    delimiter: u8,
    delimiter_name: &'static str,
    decimal: char,
}

impl Dialect {
    /// The dialect that finds a header, and in which the most rows have two numbers.
    pub(super) fn of(text: &str) -> Self {
        let dialects = DELIMITERS.map(|(delimiter, name)| Self {
            delimiter,
            delimiter_name: name,
            decimal: '.',
        });
        let merit = |dialect: &Self| {
            let sample = dialect.sample(text);
            let rows = Vec::from_iter(sample.iter().map(|row| Vec::from_iter(dialect.fields(row))));
            let numbers =
                |row: &[&str]| row.iter().filter_map(|field| dialect.measure(field)).count();
            let points = rows.iter().filter(|row| numbers(row) >= 2).count();
            let is_header = |row: &Vec<&str>| !matches!(Columns::named(row), Ok(None));
            (points > 0 && rows.iter().any(is_header), points)
        };
        let dialect = dialects.into_iter().rev().max_by_key(merit).unwrap_or(dialects[0]);

        let sample = dialect.sample(text);
        let fields = sample.iter().flat_map(|row| dialect.fields(row));
        let numbers = fields.filter(|field| dialect.measure(field).is_some());
        let marks = Vec::from_iter(numbers.filter_map(|field| field.rmatches([',', '.']).next()));
        let commas = marks.iter().filter(|&&mark| mark == ",").count();
        Self { decimal: if 2 * commas > marks.len() { ',' } else { '.' }, ..dialect }
    }

    pub(super) fn describe(self) -> String {
        let decimals = if self.decimal == ',' { " and decimal commas" } else { "" };
        format!("{}{decimals}", self.delimiter_name)
    }

    pub(super) fn reader(self, text: &str) -> Reader<Take<&[u8]>> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.delimiter);
        builder.from_reader(text.as_bytes().take(u64::MAX))
    }

    /// The first rows.
    pub(super) fn sample(self, text: &str) -> Vec<StringRecord> {
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        self.reader(head).into_records().map_while(Result::ok).take(SAMPLE_ROWS).collect()
    }

    /// A row's fields, bare. Spaces that line columns up make no fields, nor does a lone `#`.
    pub(super) fn fields(self, row: &StringRecord) -> impl Iterator<Item = &str> {
        row.iter().map(bare).filter(move |x| self.delimiter != b' ' || !matches!(*x, "" | "#"))
    }

    /// One of those fields, which is empty if the row is short.
    pub(super) fn field(self, row: &StringRecord, index: usize) -> &str {
        let is_spaced = self.delimiter == b' ';
        if is_spaced { self.fields(row).nth(index) } else { row.get(index).map(bare) }.unwrap_or("")
    }

    /// A number, perhaps with its unit or its hemisphere.
    pub(super) fn measure(self, field: &str) -> Option<Measure> {
        Measure::read(field, |digits| self.number(digits))
    }

    /// A number such as `-1234.5`, `−1 234,5` or `1,234.5`.
    pub(super) fn number(self, field: &str) -> Option<f64> {
        let (plain, other) =
            if self.decimal == '.' { (field.parse().ok(), ',') } else { (with_comma(field), '.') };
        plain.or_else(|| with_decimal(field, self.decimal)).or_else(|| with_decimal(field, other))
    }
}

fn bare(field: &str) -> &str {
    let is_bare = matches!(field.as_bytes(), [b'0'..=b'9' | b'-', .., b'0'..=b'9']);
    if is_bare { field } else { field.trim().trim_matches(['"', '\'']).trim() }
}

/// Reads a number with a decimal comma and no groups. A table may have millions, so this is quick.
fn with_comma(field: &str) -> Option<f64> {
    let mut buffer = [0; LONGEST_NUMBER];
    let digits = buffer.get_mut(..field.len())?;
    digits.copy_from_slice(field.as_bytes());
    digits[field.bytes().position(|byte| byte == b',')?] = b'.';
    str::from_utf8(digits).ok()?.parse().ok().filter(|_| !field.ends_with(','))
}

/// Reads a number whose whole part may be in groups of three digits.
fn with_decimal(field: &str, decimal: char) -> Option<f64> {
    const GROUP_MARKS: [char; 7] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’'];
    if field.len() > LONGEST_NUMBER || field.ends_with(',') || field.is_empty() {
        return None;
    }
    let (whole, fraction) = field.split_once(decimal).unwrap_or((field, ""));
    let mut groups = whole.split(GROUP_MARKS);
    let mut plain = groups.next()?.replace('−', "-");
    let may_group = (1..=3).contains(&plain.trim_start_matches(['-', '+', '0']).len());
    for group in groups {
        if !may_group || group.len() != 3 {
            return None;
        }
        plain.push_str(group);
    }
    if !fraction.is_empty() {
        plain.extend([".", fraction]);
    }
    plain.parse().ok()
}
