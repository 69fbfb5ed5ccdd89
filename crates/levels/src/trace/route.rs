//! Finds a road in any log: its main loop without the side trips, or else a stage.

use norimono_race::circuit::{Circuit, LAP_LENGTHS, Waypoint};

use super::erasure::{ErasedWalk, Meeting};
use super::extent::{gap, one_of_drifting_laps};
use super::knots::NOTABLE_KNOT;
use super::lap::{TracedLap, report_gap, untie_seam};
use super::log::Log;
use super::polyline::open_length;
use super::{heights, road, sliver};
use crate::LevelError;
use crate::notes::Notes;

/// Each is tried until a road can be built. The first keeps hairpins and crossings, and the last
/// leaves room for anything.
const MEETINGS: [Meeting; 4] = [
    Meeting { reach: 8.0, may_cross: true },
    Meeting { reach: 16.0, may_cross: true },
    Meeting { reach: 20.0, may_cross: false },
    Meeting { reach: 45.0, may_cross: false },
];
/// The widest gap between a trail's ends that is closed, as a share of the lap.
const WIDEST_GAP: f64 = 0.15;
/// How long a loop must be to be the road, as a share of the longest trail. A narrow one may be
/// only where the way out and the way back drifted apart, so it must be most of it.
const LEAST_LOOP: f64 = 0.15;
const LEAST_NARROW_LOOP: f64 = 0.9;
/// How long the way from the log's start to its end must be to be the stage, as the same share.
const LEAST_THROUGH: f64 = 0.7;

enum Route {
    /// A lap, and the metres of it that the log never covered.
    Lap {
        points: Vec<Waypoint>,
        gap: f64,
    },
    Stage(Vec<Waypoint>),
}

pub(super) fn find(log: &Log) -> Result<(Circuit, Notes), LevelError> {
    if !log.is_searched_whole() {
        Circuit::check_length(Waypoint::lap_length(&log.points)).map_err(LevelError::of_circuit)?;
    }
    let attempt = |meeting| {
        let mut notes = Notes::default();
        let route = Route::choose(&ErasedWalk::new(&log.points, meeting));
        route.bake(log, &mut notes).map(|circuit| (circuit, notes))
    };
    let [first, others @ ..] = MEETINGS;
    attempt(first).or_else(|fault| others.into_iter().find_map(|it| attempt(it).ok()).ok_or(fault))
}

impl Route {
    fn choose(walk: &ErasedWalk) -> Self {
        let (mut trail, closed) = (walk.longest_trail(), walk.longest_loop());
        let (furthest, round) = (open_length(&trail), Waypoint::lap_length(&closed));
        let least = if sliver::is_narrow(&closed) { LEAST_NARROW_LOOP } else { LEAST_LOOP };
        let shortest = f64::from(*LAP_LENGTHS.start()).min(LEAST_NARROW_LOOP * furthest);
        // A loop on the way from one place to another is only a side trip.
        let mut through = walk.last_trail();
        if round > (least * furthest).max(shortest).max(open_length(&through)) {
            return Self::Lap { points: closed, gap: 0.0 };
        }
        let nearly_closes = |line: &[Waypoint]| {
            let round = Waypoint::lap_length(line);
            round > (LEAST_LOOP * furthest).max(shortest)
                && gap(line) <= WIDEST_GAP * round
                && !sliver::is_narrow(line)
        };

        sliver::trim_return(&mut trail);
        sliver::trim_return(&mut through);
        if let Some(line) = [&through, &trail].into_iter().find(|line| nearly_closes(line)) {
            return Self::Lap { gap: gap(line), points: line.clone() };
        }
        let is_most = open_length(&through) > LEAST_THROUGH * open_length(&trail);
        Self::Stage(if is_most { through } else { trail })
    }

    fn bake(self, log: &Log, notes: &mut Notes) -> Result<Circuit, LevelError> {
        log.report_strays(notes);
        let (circuit, used) = match self {
            Self::Lap { points, gap } => {
                let lap = single_lap(points, log);
                Circuit::check_length(lap.length).map_err(LevelError::of_circuit)?;
                if gap > 0.0 {
                    report_gap(gap, notes);
                }
                (road::bake_lap(&lap, notes)?, lap.length - gap)
            }
            Self::Stage(points) => {
                check_stage(open_length(&points), log)?;
                notes.tell("the line makes no lap, so it is driven from one end to the other");
                (road::bake_stage(&points, log.noise_of(&points), notes)?, open_length(&points))
            }
        };
        if log.length - used > NOTABLE_KNOT {
            notes.warn(format!(
                "left out {:.0} m of {:.0} m, where the line makes a side trip or repeats itself",
                log.length - used,
                log.length
            ));
        }
        Ok(circuit)
    }
}

fn single_lap(mut points: Vec<Waypoint>, log: &Log) -> TracedLap {
    if let Some(one) = one_of_drifting_laps(&points) {
        points = points[one].to_vec();
    }
    heights::undo_drift(&mut points);
    let points = untie_seam(points, log.points[0].position);
    let (length, noise) = (Waypoint::lap_length(&points), log.noise_of(&points));
    TracedLap { points, length, is_whole: false, noise }
}

fn check_stage(metres: f64, log: &Log) -> Result<(), LevelError> {
    let (shortest, longest) = LAP_LENGTHS.into_inner();
    let (fault, limit) = match metres as f32 {
        metres if metres < shortest => ("short", format!("at least {shortest} m")),
        metres if metres > longest => ("long", format!("at most {} km", longest / 1000.0)),
        _ => return Ok(()),
    };
    // The sum of no legs is -0.
    let [whole, road] = [log.length, metres].map(f64::abs);
    Err(LevelError::new(format!(
        "not a loop, and too {fault} for a stage: the line is {whole:.0} m long and makes \
         {road:.0} m of road, but a stage is {limit}"
    )))
}
