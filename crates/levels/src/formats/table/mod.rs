//! Reads a table of points, as a database, a logger or a spreadsheet in any country saves it.

mod columns;
mod dialect;
mod measure;
mod name;
mod unit;

use std::io::Take;

use csv::{Reader, StringRecord};
use glam::DVec2;

use super::number::finite;
use crate::LevelError;
use crate::error::{count, line_of, quoted};
use crate::notes::Notes;
use crate::trace::{Fix, MAX_POINTS, Trace};
use columns::{Column, Columns};
use dialect::{Dialect, SAMPLE_BYTES};
use name::Quantity;
use unit::Hemisphere;

/// The most bytes in a row, which takes many times its length in memory.
const LONGEST_ROW: u64 = 1 << 16;
/// A width in metres beyond which the column must hold something else.
const ABSURD_WIDTH: f64 = 200.0;

/// Whether a text is more like a table than like a maze.
pub(super) fn is_mostly_numbers(text: &str) -> bool {
    let (mut digits, mut squares) = (0, 0);
    for byte in text.bytes().take(SAMPLE_BYTES) {
        digits += usize::from(byte.is_ascii_digit());
        squares += usize::from(matches!(byte, b'#' | b'.'));
    }
    digits > squares
}

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Trace, LevelError> {
    if line_of(text, text.len()) > 2 * MAX_POINTS {
        return Err(Trace::too_many_points());
    }
    let table = TableLayout::new(text, notes)?;
    let mut trace = Trace::new(table.columns.units);
    let (mut reader, mut row) = (table.dialect.reader(text), StringRecord::new());
    while next_row(&mut reader, &mut row).map_err(|error| error.at(text, start(text, &row)))? {
        if end_of_last(&row) >= table.body {
            table.add(&row, &mut trace).map_err(|error| error.at(text, start(text, &row)))?;
        }
    }
    let (points, dialect) = (count(trace.points(), "point"), table.dialect.describe());
    notes.tell(format!("a table of {points}, with {dialect}"));
    notes.tell(format!("columns for {}", table.columns.describe()));
    if let Some(side) = table.columns.lone_side() {
        notes.warn(format!("only {} is given, so the other side is 6 m wide", side.name()));
    }
    Ok(trace)
}

/// Reads another row, if there is one. The reader is rationed, since a row may span many lines.
fn next_row(reader: &mut Reader<Take<&[u8]>>, row: &mut StringRecord) -> Result<bool, LevelError> {
    let start = reader.position().byte();
    reader.get_mut().set_limit(2 * LONGEST_ROW);
    let found = reader.read_record(row).map_err(LevelError::new)?;
    if reader.position().byte() - start > LONGEST_ROW {
        return Err(LevelError::new("the row is too long for a table; is a quote left open?"));
    }
    // Rows that a crash has blanked would otherwise pass for a title, or for an unread column.
    if row.as_slice().contains('\0') {
        return Err(LevelError::new("the row is damaged: it holds a NUL"));
    }
    Ok(found)
}

/// Where the row before this one ended in the text.
fn end_of_last(row: &StringRecord) -> usize {
    row.position().map_or(0, |position| position.byte() as usize)
}

/// Where a row starts in the text, after any blank lines.
fn start(text: &str, row: &StringRecord) -> usize {
    text.len() - text.get(end_of_last(row)..).unwrap_or("").trim_start_matches('\n').len()
}

/// How a table is written, what its columns hold and where its points begin.
struct TableLayout {
    dialect: Dialect,
    columns: Columns,
    /// Where the rows of points begin, below any title, header and row of units.
    body: usize,
}

impl TableLayout {
    fn new(text: &str, notes: &mut Notes) -> Result<Self, LevelError> {
        let dialect = Dialect::of(text);
        let sample = dialect.sample(text);
        let is_number = |field: &str| dialect.number(field).is_some();
        let is_measure = |field: &str| dialect.measure(field).is_some();
        let filled = |row| Vec::from_iter(dialect.fields(row).filter(|field| !field.is_empty()));

        // A title may name x and y too, so the header is the last such row above the points.
        let mut header: Option<(Columns, Vec<&str>)> = None;
        for (index, row) in sample.iter().enumerate() {
            let here = |error: LevelError| error.at(text, start(text, row));
            let fields = Vec::from_iter(dialect.fields(row));
            let is_point = |at: &Column| fields.get(at.index).is_some_and(|f| is_measure(f));
            if let Some((mut columns, names)) = header.take_if(|h| h.0.place.iter().any(is_point)) {
                let rows = sample[index..].iter().map(|row| Vec::from_iter(dialect.fields(row)));
                columns.find_hemispheres(&names, &Vec::from_iter(rows));
                return Ok(Self { dialect, columns, body: end_of_last(row) });
            }
            match (Columns::named(&fields).map_err(here)?, &mut header) {
                (Some(columns), _) => header = Some((columns, fields.clone())),
                (None, Some((columns, _))) if fields.len() >= columns.count => {
                    columns.label(&fields);
                }
                _ => {}
            }

            // A title may hold numbers, so it takes three rows of them to rule a header out.
            let is_bare = |row| {
                let fields = filled(row);
                fields.len() >= 2 && fields.iter().all(|field| is_number(field))
            };
            let mut ahead = sample[index..].iter().filter(|row| !filled(row).is_empty()).take(3);
            if header.is_none() && is_bare(row) && ahead.all(is_bare) {
                let width = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |i| i + 1);
                let columns = Columns::in_order(width).map_err(here)?;
                if let Some(above) = sample[..index].iter().rfind(|row| filled(row).len() == width)
                {
                    notes.warn(format!(
                        "line {}: {} is no header that is known, so the columns were taken for {}",
                        line_of(text, start(text, above)),
                        quoted(&filled(above).join(", ")),
                        columns.describe(),
                    ));
                }
                // A row of numbers with a fault just below it is a point, and not a title.
                let first = sample.iter().find(|row| is_bare(row) && filled(row).len() == width);
                return Ok(Self { dialect, columns, body: end_of_last(first.unwrap_or(row)) });
            }
        }
        Err(LevelError::new(
            "there are no points: a table is plain text with rows of x, y in metres, or a header \
             that names x and y or latitude and longitude",
        ))
    }

    /// Adds a row's point, if it has one.
    fn add(&self, row: &StringRecord, trace: &mut Trace) -> Result<(), LevelError> {
        let field = |column: &Column| self.dialect.field(row, column.index);
        let value = |column: &Column, written| {
            let beside = column.hemisphere_column.map(|index| self.dialect.field(row, index));
            let beside = beside.and_then(Hemisphere::named);
            let number = self.dialect.measure(written).and_then(|cell| column.value(cell, beside));
            finite(column.quantity.name(), written, number)
        };
        let [east, north] = &self.columns.place;
        let (x, y) = (field(east), field(north));
        if is_comment(self.dialect.field(row, 0)) || (x.is_empty() && y.is_empty()) {
            return Ok(());
        }
        let mut fix = match value(east, x).and_then(|x| Ok(DVec2::new(x, value(north, y)?))) {
            Ok(place) => Fix::at(place),
            // Logs that were joined together have a header each.
            Err(_) if self.is_same_header(row) => return Ok(()),
            Err(error) => return Err(error),
        };
        let mut surplus = self.dialect.fields(row).skip(self.columns.count);
        if row.len() > self.columns.count && surplus.any(|x| self.dialect.number(x).is_some()) {
            return Err(LevelError::new(format!(
                "there are more numbers than the table's {} columns; if commas mark decimals, \
                 put semicolons between the columns",
                self.columns.count
            )));
        }
        let mut height = None;
        for column in self.columns.extras.iter().filter(|column| !field(column).is_empty()) {
            let number = value(column, field(column))?;
            match column.quantity {
                Quantity::Width => fix.road = [0.5 * width(column, number)?; 2],
                Quantity::Left => fix.road[0] = width(column, number)?,
                Quantity::Right => fix.road[1] = width(column, number)?,
                _ => height = Some(number),
            }
        }
        trace.push(fix.with_height(height))
    }

    fn is_same_header(&self, row: &StringRecord) -> bool {
        let indices = |columns: &Columns| columns.place.map(|column| column.index);
        let named = Columns::named(&Vec::from_iter(self.dialect.fields(row)));
        matches!(named, Ok(Some(named)) if indices(&named) == indices(&self.columns))
    }
}

/// Whether a row's first field starts a comment. `#N/A` and `#REF!` are a spreadsheet's faults.
fn is_comment(field: &str) -> bool {
    field.starts_with('#') && field != "#N/A" && !field.ends_with('!')
}

fn width(column: &Column, metres: f64) -> Result<f32, LevelError> {
    if (0.0..=ABSURD_WIDTH).contains(&metres) {
        return Ok(metres as f32);
    }
    let name = column.quantity.name();
    Err(LevelError::new(format!("{name} is {metres:?}, which is no width of a road in metres")))
}
