//! Hands a file to the reader of its format, and describes the level that comes back.

mod fit;
mod foreign;
mod geojson;
mod gpx;
mod json;
mod kml;
mod kmz;
mod maze;
mod moving_ai;
mod number;
mod table;
mod tcx;
mod text;
mod text_maze;
mod tiled;
mod xml;

use norimono_race::circuit::{Circuit, Feature, Plan, Station};
use norimono_rally::Maze;

use crate::error::count;
use crate::level::direction;
use crate::notes::Notes;
use crate::trace::build_circuit;
use crate::{Level, LevelError};
pub use foreign::FOREIGN_EXTENSIONS;
pub(crate) use text::decode;
pub(crate) use tiled::Opener;

/// The extensions of level files. A file's may be in any letter case.
pub const EXTENSIONS: &[&str] = &[
    "csv", "tsv", "geojson", "json", "gpx", "kml", "kmz", "tcx", "fit", "toml", "txt", "tmx",
    "tmj", "map",
];
/// Those of files that may hold a circuit or a stage.
pub const CIRCUIT_EXTENSIONS: &[&str] =
    &["csv", "tsv", "geojson", "json", "gpx", "kml", "kmz", "tcx", "fit", "toml", "txt"];
/// Those of files that may hold a maze.
pub const MAZE_EXTENSIONS: &[&str] = &["txt", "tmx", "tmj", "json", "map"];

/// The size of the largest plan. Parsing TOML takes many times its size in memory.
pub(crate) const MAX_PLAN_BYTES: usize = 1 << 20;

pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    open: Opener<'_>,
    notes: &mut Notes,
) -> Result<Level, LevelError> {
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase();
    if !EXTENSIONS.contains(&extension.as_str()) {
        let known = EXTENSIONS.join(", .");
        let unknown = || LevelError::new(format!("a level file's name ends in one of .{known}"));
        return Err(foreign::by_extension(&extension).unwrap_or_else(unknown));
    }
    let level = match extension.as_str() {
        _ if bytes.is_empty() => Err(empty()),
        "fit" => build_circuit(fit::read(bytes, notes)?, notes).map(Level::Circuit),
        "kmz" => read_text("kml", &text::decode(&kmz::unpack(bytes)?), open, notes),
        _ => {
            let text = text::decode(bytes);
            let level = read_text(&extension, &text, open, notes);
            level.map_err(|fault| foreign::by_content(&text).unwrap_or(fault))
        }
    }?;
    match &level {
        Level::Circuit(circuit) => describe_circuit(circuit, notes),
        Level::Maze(maze) => describe_maze(maze, notes),
    }
    Ok(level)
}

fn read_text(
    extension: &str,
    text: &str,
    open: Opener<'_>,
    notes: &mut Notes,
) -> Result<Level, LevelError> {
    let trace = match extension {
        _ if text.trim().is_empty() => return Err(empty()),
        "toml" => return read_plan(text, notes).map(Level::Circuit),
        "tmx" | "tmj" => return tiled::read(text, open, notes).map(Level::Maze),
        "json" if tiled::is_json_map(text) => {
            return tiled::read(text, open, notes).map(Level::Maze);
        }
        "map" => return moving_ai::read(text, notes).map(Level::Maze),
        // Spreadsheets save tables as .txt too.
        "txt" if !table::is_mostly_numbers(text) => {
            return text_maze::read(text, notes).map(Level::Maze);
        }
        "geojson" | "json" => geojson::read(text, notes)?,
        "gpx" => gpx::read(text, notes)?,
        "kml" => kml::read(text, notes)?,
        "tcx" => tcx::read(text, notes)?,
        _ => table::read(text, notes)?,
    };
    build_circuit(trace, notes).map(Level::Circuit)
}

fn empty() -> LevelError {
    LevelError::new("the file is empty")
}

pub(crate) fn read_plan(text: &str, notes: &mut Notes) -> Result<Circuit, LevelError> {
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

pub(crate) fn describe_circuit(circuit: &Circuit, notes: &mut Notes) {
    let stations = circuit.stations();
    let way = direction(circuit).unwrap_or("a figure of eight");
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
