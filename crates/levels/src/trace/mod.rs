//! Makes a circuit or a stage of a trace: the points of a survey, a drawing or a GPS log.
//!
//! A line is read in two ways. `lap` keeps closely to a line that goes round, with its hairpins
//! and crossings. Whatever that finds no road in goes to `route`, which takes more liberties.

mod clean;
mod erasure;
mod extent;
mod fillet;
mod grid;
mod heights;
mod join;
mod knots;
mod lap;
mod length;
mod log;
mod metres;
mod model;
mod points;
mod polyline;
mod road;
mod route;
mod setting;
mod sliver;
mod smooth;
mod spline;

use norimono_race::circuit::{Circuit, Waypoint};

use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;
use lap::TracedLap;
use log::Log;
pub(crate) use points::{Fix, MAX_POINTS, Trace, Units};
pub(crate) use road::bake_outline;

/// How many of the longest lines are searched for a lap.
const LINES_TRIED: usize = 8;
/// How many times longer than a sliver another road must be to take its place.
const FAR_LONGER: f64 = 1.5;

/// One of a file's lines, and how many lines the file has if it is read this way.
struct Candidate {
    log: Log,
    among: usize,
}

/// A road, what there is to say about it, and its line's [`Candidate::among`].
struct Reading {
    circuit: Circuit,
    notes: Notes,
    among: usize,
}

pub(crate) fn build_circuit(trace: Trace, notes: &mut Notes) -> Result<Circuit, LevelError> {
    let pieces = metres::pieces(trace, notes)?;
    let piece_count = pieces.len();
    let Reading { circuit, notes: remarks, among } = best_reading(&candidates(pieces))?;
    if among < piece_count {
        notes.tell(format!("{piece_count} pieces, joined into {}", count(among, "line")));
    }
    if among > 1 {
        notes.warn(format!("took the longest road, and left out {}", count(among - 1, "line")));
    }
    notes.append(remarks);
    Ok(circuit)
}

/// The longest lines that the pieces make, and then all the pieces in the file's order.
fn candidates(pieces: Vec<join::Piece>) -> Vec<Candidate> {
    let in_order = join::in_order(&pieces);
    let lines = join::join(pieces);
    let line_count = lines.len();
    let longest = lines.into_iter().take(LINES_TRIED).map(|line| (line, line_count));
    let paused = in_order.filter(|_| line_count > 1).map(|line| (line, 1));
    let candidate =
        |(line, among): (Vec<Waypoint>, usize)| Candidate { log: Log::new(line), among };
    longest.chain(paused).map(candidate).collect()
}

/// The first candidate's lap that is no sliver, or else a route through the longest candidate.
fn best_reading(candidates: &[Candidate]) -> Result<Reading, LevelError> {
    let longest = candidates.iter().max_by(|a, b| a.log.length.total_cmp(&b.log.length));
    let mut main =
        longest.ok_or_else(|| LevelError::new("too short: a road needs points in two places"))?;
    let mut sliver = None;
    for candidate in candidates {
        let mut notes = Notes::default();
        let Some(lap) = TracedLap::find(&candidate.log, &mut notes) else { continue };
        let is_dwarfed = sliver::is_dwarfed(&lap, &candidate.log, &main.log);
        if let Ok(circuit) = road::bake_lap(&lap, &mut notes) {
            let reading = Reading { circuit, notes, among: candidate.among };
            if !is_dwarfed && !sliver::is_sliver(&lap, &candidate.log) {
                return Ok(reading);
            }
            sliver.get_or_insert((reading, FAR_LONGER * sliver::ground_covered(&lap)));
        }
        if !is_dwarfed {
            main = candidate;
            break;
        }
    }

    let route = route::find(&main.log);
    let route = route.map(|(circuit, notes)| Reading { circuit, notes, among: main.among });
    let Some((sliver, least)) = sliver else { return route };
    Ok(route
        .ok()
        .filter(|route| f64::from(route.circuit.course_length()) > least)
        .unwrap_or(sliver))
}
