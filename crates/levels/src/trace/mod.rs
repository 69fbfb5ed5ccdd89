//! Makes a circuit of a trace: the points of a survey, a drawing or a GPS log.

mod clean;
mod fillet;
mod join;
mod lap;
mod metres;
mod setting;
mod smooth;
mod spline;

use glam::DVec2;
use norimono_race::circuit::{Circuit, LAP_LENGTHS, Waypoint};
use norimono_sim::SetupError;

use crate::error::count;
use crate::{LevelError, Notes};
use lap::Lap;

/// The most points in a file, and the most separate lines.
pub(crate) const MAX_POINTS: usize = 1_500_000;
const MAX_LINES: usize = 5_000;
/// How many of the longest lines are searched for a lap.
const LINES_TRIED: usize = 8;
/// The distance between the points of a road while it is shaped, in metres.
const STEP: f32 = 2.0;
/// How far a circuit's length should be from that of the file's line at most, as a share.
const LENGTH_TOLERANCE: f64 = 0.015;

/// What a trace's places are measured in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Units {
    Metres,
    Degrees,
}

/// A point as a file gives it.
pub(crate) struct Fix {
    /// East and north, or longitude and latitude.
    place: DVec2,
    height: Option<f32>,
    /// How far the road reaches to the left and to the right, in metres.
    pub(crate) road: [f32; 2],
}

impl Fix {
    pub(crate) fn at(place: DVec2) -> Self {
        Self { place, height: None, road: [0.5 * Waypoint::DEFAULT_WIDTH; 2] }
    }
}

/// The lines of a file.
pub(crate) struct Trace {
    units: Units,
    fixes: Vec<Fix>,
    /// The index of the first fix of each line.
    starts: Vec<usize>,
}

impl Trace {
    pub(crate) fn new(units: Units) -> Self {
        Self { units, fixes: Vec::new(), starts: vec![0] }
    }

    pub(crate) fn points(&self) -> usize {
        self.fixes.len()
    }

    pub(crate) fn too_many_points() -> LevelError {
        LevelError::new("the file is over the limit of 1,500,000 points")
    }

    pub(crate) fn start_line(&mut self) -> Result<(), LevelError> {
        if self.starts.len() > MAX_LINES {
            return Err(LevelError::new("the file is over the limit of 5,000 separate lines"));
        }
        self.starts.push(self.fixes.len());
        Ok(())
    }

    pub(crate) fn push(&mut self, fix: Fix) -> Result<(), LevelError> {
        /// Further than any map's grid reaches, in metres.
        const FURTHEST: f64 = 1e9;
        let limits = match self.units {
            Units::Metres => [("x", FURTHEST), ("y", FURTHEST)],
            Units::Degrees => [("the longitude", 360.0), ("the latitude", 90.0)],
        };
        for ((name, limit), value) in limits.into_iter().zip(fix.place.to_array()) {
            SetupError::within(name, value as f32, -limit as f32..=limit as f32)
                .map_err(LevelError::new)?;
        }
        if self.fixes.len() == MAX_POINTS {
            return Err(Self::too_many_points());
        }
        self.fixes.push(fix);
        Ok(())
    }

    /// Gives the last point a height in metres.
    pub(crate) fn set_height(&mut self, height: f64) {
        if let Some(fix) = self.fixes.last_mut() {
            fix.height = Some(height as f32);
        }
    }

    pub(crate) fn into_circuit(self, notes: &mut Notes) -> Result<Circuit, LevelError> {
        let lap = choose_lap(metres::lines(self, notes)?, notes)?;
        let mut road = smooth::smooth(&fillet::round_corners(&lap.points), lap.noise);
        setting::level(&mut road);
        setting::place_start(&mut road, notes);
        bake(&road, &lap, notes)
    }
}

/// The lap in the longest line that has one. If none has, the longest's fault is the file's.
fn choose_lap(pieces: Vec<Vec<Waypoint>>, notes: &mut Notes) -> Result<Lap, LevelError> {
    let piece_count = pieces.len();
    let lines = join::join(pieces);
    let others = lines.len().saturating_sub(1);
    if lines.len() < piece_count {
        notes.tell(format!("{piece_count} pieces, joined into {}", count(lines.len(), "line")));
    }
    let mut fault = None;
    for line in lines.into_iter().take(LINES_TRIED) {
        match Lap::find(line, notes) {
            Ok(lap) => {
                if others > 0 {
                    notes.warn(format!(
                        "took the longest lap, and left out {}",
                        count(others, "line")
                    ));
                }
                return Ok(lap);
            }
            Err(error) => _ = fault.get_or_insert(error),
        }
    }
    Err(fault.unwrap_or_else(|| LevelError::new("too short: a lap needs points in three places")))
}

/// Bakes the road. Rounding its corners shortens it, so it is enlarged to make up for that.
fn bake(road: &[Waypoint], lap: &Lap, notes: &mut Notes) -> Result<Circuit, LevelError> {
    // Jitter lengthens a line too, and a true circuit should not be blown up to match much of it.
    let most_growth = if lap.is_jittery() { 1.03 } else { 1.2 };
    let (shortest, longest) = LAP_LENGTHS.into_inner();
    let slack = 0.8 * LENGTH_TOLERANCE * lap.length;
    let least = (lap.length - slack).max(f64::from(shortest) + 1.0);
    let most = (lap.length + slack).min(f64::from(longest) - 1.0).max(least);
    let scale_for = |length: f64| length.clamp(least, most) / length;
    let allowed = |scale: &f64| *scale <= most_growth;

    let theme = setting::theme(road);
    let bake_at = |scale: f64| {
        let place = |point: &Waypoint| (point.position - road[0].position) * scale as f32;
        let scaled = road.iter().map(|point| Waypoint { position: place(point), ..*point });
        Circuit::bake(&Vec::from_iter(scaled), theme).map_err(LevelError::of_circuit)
    };
    let error = |circuit: &Circuit| (f64::from(circuit.length()) / lap.length - 1.0).abs();

    let scale = Some(scale_for(Waypoint::lap_length(road))).filter(allowed).unwrap_or(1.0);
    let mut circuit = bake_at(scale)?;
    // Baking opens corners that are too tight, which shortens the road again.
    let again = scale * scale_for(circuit.length().into());
    if error(&circuit) > LENGTH_TOLERANCE && allowed(&again) {
        circuit = bake_at(again)?;
    }
    if error(&circuit) > LENGTH_TOLERANCE {
        let (drawn, baked) = (lap.length, circuit.length());
        notes.warn(format!(
            "the file's line zigzags for {drawn:.0} m; smoothed, it is {baked:.0} m"
        ));
    }
    Ok(circuit)
}

/// The length of a line from its first point to its last.
fn open_length(line: &[Waypoint]) -> f64 {
    line.windows(2).map(|leg| f64::from(distance(&leg[0], &leg[1]))).sum()
}

fn distance(from: &Waypoint, to: &Waypoint) -> f32 {
    from.position.distance(to.position)
}

/// The value that a share of the values are below, or zero if there are none.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return 0.0;
    }
    let rank = (share * (values.len() - 1) as f64).round() as usize;
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

/// The distance between neighbouring points that is typical of a line.
fn typical_leg(line: &[Waypoint]) -> f32 {
    quantile(line.windows(2).map(|leg| distance(&leg[0], &leg[1]).into()), 0.5) as f32
}

/// A point of a closed line, with the one before it and the one after.
fn around(line: &[Waypoint], index: usize) -> [&Waypoint; 3] {
    [line.len() - 1, 0, 1].map(|ahead| &line[(index + ahead) % line.len()])
}

/// How far a closed line turns at a point, in radians; positive to the right.
fn turn_at(line: &[Waypoint], index: usize) -> f32 {
    let [before, here, after] = around(line, index).map(|point| point.position);
    let (arriving, leaving) = (here - before, after - here);
    libm::atan2f(arriving.perp_dot(leaving), arriving.dot(leaving))
}
