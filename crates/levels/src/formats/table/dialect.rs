//! Works out how a table is written: what parts its fields, and what marks its decimals.

use csv::{Reader, ReaderBuilder, StringRecord};

/// How many rows are looked at to understand a table, and how many bytes of them at most.
const SAMPLE_ROWS: usize = 300;
const SAMPLE_BYTES: usize = 1 << 18;

/// The comma comes last, since it may be a decimal mark beside any of the others.
const DELIMITERS: [(u8, &str); 5] =
    [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b' ', "spaces"), (b',', "commas")];

/// One way of writing a table.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    delimiter: u8,
    delimiter_name: &'static str,
    decimal: char,
}

impl Dialect {
    /// The dialect in which the most rows have two numbers.
    pub(super) fn of(text: &str) -> Self {
        let dialects = DELIMITERS.map(|(delimiter, name)| Self {
            delimiter,
            delimiter_name: name,
            decimal: '.',
        });
        let points = |dialect: &Self| {
            let is_point = |row: &&StringRecord| {
                let numbers = dialect.fields(row).filter(|field| dialect.number(field).is_some());
                numbers.count() >= 2 && dialect.fields(row).all(|field| field != ",")
            };
            dialect.sample(text).iter().filter(is_point).count()
        };
        let dialect = dialects.into_iter().rev().max_by_key(points).unwrap_or(dialects[0]);

        let sample = dialect.sample(text);
        let fields = sample.iter().flat_map(|row| dialect.fields(row));
        let numbers = fields.filter(|field| dialect.number(field).is_some());
        let marks = Vec::from_iter(numbers.filter_map(|field| field.rmatches([',', '.']).next()));
        let commas = marks.iter().filter(|&&mark| mark == ",").count();
        Self { decimal: if 2 * commas > marks.len() { ',' } else { '.' }, ..dialect }
    }

    pub(super) fn describe(self) -> String {
        let decimals = if self.decimal == ',' { " and decimal commas" } else { "" };
        format!("{}{decimals}", self.delimiter_name)
    }

    pub(super) fn reader(self, text: &str) -> Reader<&[u8]> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.delimiter);
        builder.from_reader(text.as_bytes())
    }

    /// The first rows.
    pub(super) fn sample(self, text: &str) -> Vec<StringRecord> {
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        self.reader(head).into_records().map_while(Result::ok).take(SAMPLE_ROWS).collect()
    }

    /// A row's fields, bare. Spaces that line columns up make no fields, nor does a lone `#`.
    pub(super) fn fields(self, row: &StringRecord) -> impl Iterator<Item = &str> {
        let bare = row.iter().map(|field| field.trim().trim_matches(['"', '\'']).trim());
        bare.filter(move |field| self.delimiter != b' ' || !matches!(*field, "" | "#"))
    }

    /// A number such as `-1234.5`, `−1 234,5` or `1,234.5`.
    pub(super) fn number(self, field: &str) -> Option<f64> {
        if self.decimal == '.'
            && let Ok(number) = field.parse()
        {
            return Some(number);
        }
        let other = if self.decimal == '.' { ',' } else { '.' };
        with_decimal(field, self.decimal).or_else(|| with_decimal(field, other))
    }
}

/// Reads a number whose whole part may be in groups of three digits.
fn with_decimal(field: &str, decimal: char) -> Option<f64> {
    const GROUP_MARKS: [char; 7] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’'];
    const LONGEST: usize = 64;
    if field.len() > LONGEST || field.ends_with(',') || field.is_empty() {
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
