//! Makes a circuit of a trace: the points of a survey, a drawing or a GPS log.

mod clean;
mod extent;
mod fillet;
mod heights;
mod join;
mod knots;
mod lap;
mod length;
mod metres;
mod points;
mod polyline;
mod setting;
mod smooth;
mod spline;

use norimono_race::circuit::{Circuit, Waypoint};

use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;
use lap::TracedLap;
pub(crate) use points::{Fix, MAX_POINTS, Trace, Units};

/// How many of the longest lines are searched for a lap.
const LINES_TRIED: usize = 8;

pub(crate) fn build_circuit(trace: Trace, notes: &mut Notes) -> Result<Circuit, LevelError> {
    let lap = choose_lap(metres::lines(trace, notes)?, notes)?;
    let mut road = smooth::smooth(&fillet::round_corners(&lap.points), lap.noise);
    heights::smooth(&mut road);
    setting::place_start(&mut road, notes);
    length::bake_to_length(&road, &lap, notes)
}

/// The lap in the longest line that has one, or else in all the pieces in the file's order. If
/// there is none, the longest line's fault is the file's.
fn choose_lap(pieces: Vec<Vec<Waypoint>>, notes: &mut Notes) -> Result<TracedLap, LevelError> {
    let (piece_count, in_order) = (pieces.len(), join::in_order(&pieces));
    let lines = join::join(pieces);
    let line_count = lines.len();
    let longest = lines.into_iter().take(LINES_TRIED).map(|line| (line, line_count));
    let mut fault = None;
    for (line, among) in longest.chain(in_order.filter(|_| line_count > 1).map(|line| (line, 1))) {
        match TracedLap::find(line, notes) {
            Ok(lap) => {
                if among < piece_count {
                    notes.tell(format!(
                        "{piece_count} pieces, joined into {}",
                        count(among, "line")
                    ));
                }
                if among > 1 {
                    let others = count(among - 1, "line");
                    notes.warn(format!("took the longest lap, and left out {others}"));
                }
                return Ok(lap);
            }
            Err(error) => _ = fault.get_or_insert(error),
        }
    }
    Err(fault.unwrap_or_else(|| LevelError::new("too short: a lap needs points in three places")))
}
