//! Hands a file to the reader of its format, and describes the level that comes back.

mod geojson;
mod gpx;
mod maze;
mod number;
mod table;
mod text_maze;
mod tiled;
mod xml;

use std::borrow::Cow;

use norimono_race::circuit::{Circuit, Feature, Plan, Station};
use norimono_rally::Maze;

use crate::error::count;
use crate::notes::Notes;
use crate::trace::build_circuit;
use crate::{Level, LevelError};

/// The extensions of level files. A file's may be in any letter case.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "geojson", "json", "gpx", "toml", "txt", "tmx"];

/// The size of the largest plan. Parsing TOML takes many times its size in memory.
const MAX_PLAN_BYTES: usize = 1 << 20;

pub(crate) fn read(name: &str, bytes: &[u8], notes: &mut Notes) -> Result<Level, LevelError> {
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase();
    if !EXTENSIONS.contains(&extension.as_str()) {
        let known = EXTENSIONS.join(", .");
        return Err(LevelError::new(format!("a level file's name ends in one of .{known}")));
    }
    let text = &*decode(bytes);
    if text.trim().is_empty() {
        return Err(LevelError::new("the file is empty"));
    }
    let level = match extension.as_str() {
        "geojson" | "json" => Level::Circuit(build_circuit(geojson::read(text, notes)?, notes)?),
        "gpx" => Level::Circuit(build_circuit(gpx::read(text, notes)?, notes)?),
        "toml" => Level::Circuit(read_plan(text, notes)?),
        "tmx" => Level::Maze(tiled::read(text, notes)?),
        // Spreadsheets save tables as .txt too.
        "txt" if !table::is_mostly_numbers(text) => Level::Maze(text_maze::read(text, notes)?),
        _ => Level::Circuit(build_circuit(table::read(text, notes)?, notes)?),
    };
    match &level {
        Level::Circuit(circuit) => describe_circuit(circuit, notes),
        Level::Maze(maze) => describe_maze(maze, notes),
    }
    Ok(level)
}

/// UTF-8, or UTF-16 after a byte-order mark, with `\n` between lines. Any other byte becomes
/// U+FFFD, so the text is at most three times the file's size. All that the readers need is ASCII,
/// so a title in another encoding does no harm.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    for line_end in ["\r\n", "\r"] {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n").into();
        }
    }
    text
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

fn describe_circuit(circuit: &Circuit, notes: &mut Notes) {
    let (frames, stations) = (circuit.frames(), circuit.stations());
    let turn: f32 = frames.iter().map(|frame| frame.curvature * circuit.spacing()).sum();
    let way = match (turn / std::f32::consts::TAU).round() as i32 {
        0 => "a figure of eight",
        1.. => "clockwise",
        _ => "anticlockwise",
    };
    notes.tell(match circuit.stage() {
        Some(_) => format!("a stage of {:.0} m", circuit.course_length()),
        None => format!("a lap of {:.0} m, {way}", circuit.length()),
    });

    let land = || stations.iter().map(|station| station.y_mm - i32::from(station.lift_mm));
    let relief = (land().max().unwrap_or(0) - land().min().unwrap_or(0)) as f32 / 1000.0;
    if relief >= 2.0 {
        notes.tell(format!("{relief:.0} m from its lowest point to its highest"));
    }
    let mut tell_of = |noun: &str, is_one: &dyn Fn(&Station) -> bool| {
        let pairs = stations.iter().zip(stations.iter().cycle().skip(1));
        match pairs.filter(|(here, next)| is_one(next) && !is_one(here)).count() {
            0 => {}
            found => notes.tell(count(found, noun)),
        }
    };
    tell_of("bridge", &|station| station.bridge);
    tell_of("tunnel", &|station| station.roadway.tunnel);
    for (noun, feature) in [
        ("crest", Feature::Crest),
        ("ramp", Feature::Ramp),
        ("gap", Feature::Gap),
        ("boost strip", Feature::Boost),
    ] {
        tell_of(noun, &|station| station.roadway.feature == feature);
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
