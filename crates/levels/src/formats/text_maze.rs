//! Reads a maze drawn in text: `#` for a wall, `.` or a space for a road, and letters for marks.

use std::borrow::Cow;

use norimono_rally::{Cell, Mark, Marks, Maze};

use super::maze::{add_mark, checked_maze};
use crate::LevelError;
use crate::error::line_of;
use crate::notes::Notes;

enum Symbol {
    Wall,
    Road,
    Marked(Mark),
}

impl Symbol {
    fn of(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            '#' => Self::Wall,
            '.' | ' ' | '\u{a0}' => Self::Road,
            'S' => Self::Marked(Mark::Start),
            'R' => Self::Marked(Mark::RedCar),
            'F' => Self::Marked(Mark::Flag),
            'O' => Self::Marked(Mark::Rock),
            _ => return None,
        })
    }
}

/// A line's number, and its text without trailing spaces, which editors add and remove at will.
type MazeRow<'a> = (usize, &'a str);

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Maze, LevelError> {
    // Not even a title may hold a NUL, or rows that a crash has blanked would pass for one.
    if let Some((before, _)) = text.split_once('\0') {
        let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count();
        return Err(unknown('\0', column).at(text, before.len()));
    }
    let text = without_tabs(text);
    let rows = rows(&text)?;
    let length = |(_, row): &MazeRow<'_>| row.chars().count();
    let width = rows.iter().map(length).max().unwrap_or(0);
    if let Some(&(line, _)) = rows.iter().find(|row| length(row) > Maze::MAX_SIDE) {
        return Err(LevelError::too_large_a_maze(width, rows.len()).on_line(Some(line)));
    }
    notes.tell("a maze in text");

    let (mut walls, mut marks) = (vec![false; width * rows.len()], Marks::default());
    for (y, &(line, row)) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            match Symbol::of(symbol).ok_or_else(|| unknown(symbol, x).on_line(Some(line)))? {
                Symbol::Wall => walls[y * width + x] = true,
                Symbol::Road => {}
                Symbol::Marked(mark) => add_mark(&mut marks, mark, Cell::new(x as u16, y as u16))
                    .map_err(|error| error.on_line(Some(line)))?,
            }
        }
    }
    if let Some((line, _)) = rows.iter().find(|row| length(row) < width && !has_spaces(&rows)) {
        notes.warn(format!("line {line} is shorter than others; what it lacks became road"));
    }
    let line_of = |cell: Cell| rows.get(usize::from(cell.y)).map(|&(line, _)| line);
    checked_maze([width, rows.len()], &walls, marks, line_of, notes)
}

/// A maze that was drawn in a spreadsheet has tabs between its squares, and an empty one is road.
fn without_tabs(text: &str) -> Cow<'_, str> {
    let mut lines = text.trim_start().lines().take(Maze::MAX_SIDE).map(str::trim_end);
    let top = lines.find(|line| !line.is_empty() && !is_title(line)).unwrap_or("");
    if !top.contains('\t') || top.split('\t').take(Maze::MAX_SIDE).any(|field| field.len() > 1) {
        return text.into();
    }
    let mut previous = '\n';
    let square = |symbol| match (std::mem::replace(&mut previous, symbol), symbol) {
        ('\t' | '\n', '\t') => Some(' '),
        (_, '\t') => None,
        _ => Some(symbol),
    };
    text.chars().filter_map(square).collect()
}

/// The lines that are rows of the maze, below any title.
fn rows(text: &str) -> Result<Vec<MazeRow<'_>>, LevelError> {
    let lines = (1..).zip(text.lines().map(str::trim_end));
    let drawn = lines.filter(|(_, row)| !row.is_empty()).skip_while(|(_, row)| is_title(row));
    let rows = Vec::from_iter(drawn.take(Maze::MAX_SIDE + 1));
    let (Some(&(first, top)), Some(&(last, _))) = (rows.first(), rows.last()) else {
        return Err(LevelError::new("there is no maze: draw walls with # and roads with ."));
    };

    // A blank line is a row of road that lost its spaces only if roads run along the edge.
    let open_sided = rows.iter().any(|(_, row)| row.starts_with(' '));
    if (if open_sided { last - first + 1 } else { rows.len() }) > Maze::MAX_SIDE {
        let text = text.trim_end();
        let height = line_of(text, text.len()) - first + 1;
        return Err(LevelError::too_large_a_maze(top.chars().count(), height));
    }
    if !open_sided {
        return Ok(rows);
    }
    let row_on = |line| rows.iter().copied().find(|row| row.0 == line).unwrap_or((line, ""));
    Ok((first..=last).map(row_on).collect())
}

fn has_spaces(rows: &[MazeRow<'_>]) -> bool {
    rows.iter().any(|(_, row)| row.contains(' '))
}

/// Whether a line is words, and not a row with a slip in it.
fn is_title(line: &str) -> bool {
    let symbols = || line.chars().take(Maze::MAX_SIDE).filter(|&symbol| symbol != '\t');
    let strangers = symbols().filter(|&symbol| Symbol::of(symbol).is_none()).count();
    let squares = symbols().filter(|symbol| matches!(symbol, '#' | '.')).count();
    strangers > squares
}

fn unknown(symbol: char, column: usize) -> LevelError {
    LevelError::new(format!(
        "{symbol:?} in column {} is not # (wall), . or a space (road), S (start), R (red car), \
         F (flag) or O (rock)",
        column + 1
    ))
}
