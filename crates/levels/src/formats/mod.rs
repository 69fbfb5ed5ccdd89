//! Hands a file to the reader of its format, and describes the level that comes back.

mod geojson;
mod gpx;
mod table;
mod text_maze;
mod tiled;
mod xml;

use std::borrow::Cow;

use norimono_race::circuit::{Circuit, Plan};
use norimono_rally::{Cell, Mark, Marks, Maze};

use crate::error::{count, quoted};
use crate::{EXTENSIONS, Level, LevelError, MAX_FILE_BYTES, Notes};

/// The size of the largest plan. Parsing TOML takes many times its size in memory.
const MAX_PLAN_BYTES: usize = 1 << 20;

pub(crate) fn read(name: &str, bytes: &[u8], notes: &mut Notes) -> Result<Level, LevelError> {
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase();
    if !EXTENSIONS.contains(&extension.as_str()) {
        let known = EXTENSIONS.join(", .");
        return Err(LevelError::new(format!("a level file's name ends in one of .{known}")));
    }
    let text = &*decode(bytes)?;
    let level = match extension.as_str() {
        "geojson" | "json" => Level::Circuit(geojson::read(text, notes)?.into_circuit(notes)?),
        "gpx" => Level::Circuit(gpx::read(text, notes)?.into_circuit(notes)?),
        "toml" => Level::Circuit(read_plan(text, notes)?),
        "tmx" => Level::Maze(tiled::read(text, notes)?),
        // Spreadsheets save tables as .txt too.
        "txt" if !table::is_mostly_numbers(text) => Level::Maze(text_maze::read(text, notes)?),
        _ => Level::Circuit(table::read(text, notes)?.into_circuit(notes)?),
    };
    match &level {
        Level::Circuit(circuit) => describe_circuit(circuit, notes),
        Level::Maze(maze) => describe_maze(maze, notes),
    }
    Ok(level)
}

/// UTF-8, or UTF-16 after a byte-order mark, with `\n` between lines. All that the readers need
/// is ASCII, so a title in another encoding does no harm.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, LevelError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(LevelError::new("the file is empty"));
    }
    // Each byte that is not UTF-8 has grown to three.
    if text.len() > 2 * MAX_FILE_BYTES || text.contains('\0') {
        return Err(LevelError::new("the file is not text; save it as UTF-8"));
    }
    if !text.contains('\r') {
        return Ok(text);
    }
    let mut unified = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(piece);
    }
    Ok(unified.into())
}

/// Refuses `inf` and `NaN`, which Rust reads as numbers, and whatever it could not read.
fn finite(what: &str, written: &str, number: Option<f64>) -> Result<f64, LevelError> {
    let cause = match number {
        Some(number) if number.is_finite() => return Ok(number),
        Some(_) => format!("{what} is {}, which is not a finite number", quoted(written)),
        None if written.is_empty() => format!("{what} is missing"),
        None => format!("{what} is {}, which is not a number", quoted(written)),
    };
    Err(LevelError::new(cause))
}

fn read_plan(text: &str, notes: &mut Notes) -> Result<Circuit, LevelError> {
    /// A gap that rounding the plan's figures doesn't explain, in metres.
    const NOTABLE_GAP: f32 = 5.0;
    if text.len() > MAX_PLAN_BYTES {
        return Err(LevelError::new("the plan is over the limit of 1 MiB"));
    }
    let plan = Plan::parse(text).map_err(LevelError::of_circuit)?;
    notes.tell("a plan of straights and arcs");
    if plan.gap() > NOTABLE_GAP {
        let gap = plan.gap();
        notes
            .warn(format!("the road ends {gap:.0} m from its start, and was stretched to meet it"));
    }
    plan.bake().map_err(LevelError::of_circuit)
}

fn add_mark(marks: &mut Marks, mark: Mark, cell: Cell) -> Result<(), LevelError> {
    match mark {
        Mark::RedCar => marks.red_cars.push(cell),
        Mark::Flag => marks.flags.push(cell),
        Mark::Rock => marks.rocks.push(cell),
        _ if marks.start.is_some() => {
            return Err(LevelError::new("a second start is marked, and a maze has only one"));
        }
        _ => marks.start = Some(cell),
    }
    Ok(())
}

/// Checks a grid of walls, and puts any fault on the line that its cell came from.
fn checked_maze(
    [width, height]: [usize; 2],
    walls: &[bool],
    marks: Marks,
    line_of: impl Fn(Cell) -> Option<usize>,
    notes: &mut Notes,
) -> Result<Maze, LevelError> {
    let maze = Maze::new(width, height, walls, marks)
        .map_err(|error| LevelError::new(&error).on_line(error.cell().and_then(line_of)))?;
    let cut_off = walls.iter().filter(|&&wall| !wall).count() - maze.road_cells();
    if cut_off > 0 {
        notes.warn(format!("{} can't be reached, and became wall", count(cut_off, "road cell")));
    }
    Ok(maze)
}

fn describe_circuit(circuit: &Circuit, notes: &mut Notes) {
    let (frames, stations) = (circuit.frames(), circuit.stations());
    let turn: f32 = frames.iter().map(|frame| frame.curvature * circuit.spacing()).sum();
    let way = match (turn / std::f32::consts::TAU).round() as i32 {
        0 => "a figure of eight",
        1.. => "clockwise",
        _ => "anticlockwise",
    };
    notes.tell(format!("a lap of {:.0} m, {way}", circuit.length()));

    let land = || stations.iter().map(|station| station.y_mm - i32::from(station.lift_mm));
    let relief = (land().max().unwrap_or(0) - land().min().unwrap_or(0)) as f32 / 1000.0;
    if relief >= 2.0 {
        notes.tell(format!("{relief:.0} m from its lowest point to its highest"));
    }
    let pairs = stations.iter().zip(stations.iter().cycle().skip(1));
    match pairs.filter(|(here, next)| next.bridge && !here.bridge).count() {
        0 => {}
        bridges => notes.tell(count(bridges, "bridge")),
    }
    notes.tell(format!("{:?} scenery", circuit.theme()).to_lowercase());
}

fn describe_maze(maze: &Maze, notes: &mut Notes) {
    let roads = count(maze.road_cells(), "road cell");
    notes.tell(format!("{}×{} cells, with {roads} in reach", maze.width(), maze.height()));
    let marks = maze.marks();
    notes.tell(format!(
        "marks for {}, {}, {} and {}",
        count(marks.start.iter().len(), "start"),
        count(marks.red_cars.len(), "red car"),
        count(marks.flags.len(), "flag"),
        count(marks.rocks.len(), "rock"),
    ));
}
