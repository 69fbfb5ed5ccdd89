//! Reads a grid from the Moving AI pathfinding benchmarks: a header, and a letter for each cell.

use norimono_rally::{Marks, Maze};

use super::maze::checked_maze;
use crate::LevelError;
use crate::error::{count, quoted};
use crate::notes::Notes;

pub(super) fn read(text: &str, notes: &mut Notes) -> Result<Maze, LevelError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let [width, height] = size(text, &mut lines)?;
    if width.max(height) > Maze::MAX_SIDE {
        return Err(LevelError::too_large_a_maze(width, height));
    }
    let (mut walls, mut rows) = (Vec::new(), 0);
    for row in lines {
        let here = |cause: String| LevelError::new(cause).at_slice(text, row);
        rows += 1;
        if rows > height {
            return Err(here(format!(
                "the map should have {}, but has more",
                count(height, "row")
            )));
        }
        let cells = row.chars().count();
        if cells != width {
            return Err(here(format!("the row should have {width} cells, but has {cells}")));
        }
        for symbol in row.chars() {
            let unknown = || here(format!("{symbol:?} is not . G S (road) or @ O T W (wall)"));
            walls.push(is_wall(symbol).ok_or_else(unknown)?);
        }
    }
    if rows < height {
        return Err(LevelError::new(format!("the map should have {height} rows, but has {rows}")));
    }
    notes.tell("a Moving AI map");
    checked_maze([width, height], &walls, Marks::default(), |_| None, notes)
}

/// Reads the header, up to the line `map`.
fn size<'a>(
    text: &str,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<[usize; 2], LevelError> {
    let (mut width, mut height) = (None, None);
    for line in lines.take_while(|line| !line.eq_ignore_ascii_case("map")) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let side = match key.to_ascii_lowercase().as_str() {
            "width" => &mut width,
            "height" => &mut height,
            _ => continue,
        };
        let cause = || format!("the {key} is {}, which is not a number of cells", quoted(value));
        let cells = value.trim().parse().map_err(|_| LevelError::new(cause()).at_slice(text, line));
        *side = Some(cells?);
    }
    width.zip(height).map(<[usize; 2]>::from).ok_or_else(|| {
        LevelError::new(
            "not a Moving AI map, which starts with lines for type, height, width and map",
        )
    })
}

/// Ground and swamp can be driven on. What is out of bounds, trees and water can't.
fn is_wall(symbol: char) -> Option<bool> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(false),
        '@' | 'O' | 'T' | 'W' => Some(true),
        _ => None,
    }
}
