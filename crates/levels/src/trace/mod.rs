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
mod setting;
mod smooth;
mod spline;

use glam::DVec2;
use norimono_race::circuit::{Circuit, Waypoint};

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

/// What a trace's places are measured in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Units {
    Metres,
    Degrees,
}

impl Units {
    fn check(self, place: DVec2) -> Result<(), LevelError> {
        /// Further than any map's grid reaches, in metres.
        const FURTHEST: f64 = 1e9;
        let (DVec2 { x, y }, size) = (place, place.abs());
        let cause = match self {
            Self::Metres if size.max_element() <= FURTHEST => return Ok(()),
            Self::Degrees if size.x <= 360.0 && size.y <= 90.0 => return Ok(()),
            Self::Metres => format!("the point {x:?}, {y:?} is off any map in metres"),
            Self::Degrees if size.x <= 90.0 && size.y <= 360.0 => format!(
                "the latitude is {y:?}, but must be from -90 to 90; is it swapped with the longitude?"
            ),
            Self::Degrees => format!(
                "longitude {x:?}, latitude {y:?} is no place on Earth; save the file in decimal \
                 degrees (WGS 84)"
            ),
        };
        Err(LevelError::new(cause))
    }
}

/// A point as a file gives it.
#[derive(Clone, Copy)]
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
        self.units.check(fix.place)?;
        if self.fixes.len() == MAX_POINTS {
            return Err(Self::too_many_points());
        }
        self.fixes.push(fix);
        Ok(())
    }

    /// Ends the last line at its first point.
    pub(crate) fn close_line(&mut self) {
        let first = self.starts.last().and_then(|&start| self.fixes.get(start));
        self.fixes.extend(first.copied());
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
        heights::smooth(&mut road);
        setting::place_start(&mut road, notes);
        length::bake_to_length(&road, &lap, notes)
    }
}

/// The lap in the longest line that has one, or else in all the pieces in the file's order. If
/// there is none, the longest line's fault is the file's.
fn choose_lap(pieces: Vec<Vec<Waypoint>>, notes: &mut Notes) -> Result<Lap, LevelError> {
    let (piece_count, in_order) = (pieces.len(), join::in_order(&pieces));
    let lines = join::join(pieces);
    let line_count = lines.len();
    let longest = lines.into_iter().take(LINES_TRIED).map(|line| (line, line_count));
    let mut fault = None;
    for (line, among) in longest.chain(in_order.filter(|_| line_count > 1).map(|line| (line, 1))) {
        match Lap::find(line, notes) {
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

/// The distance between neighbouring points that a share of a line's legs are shorter than.
fn leg_quantile(line: &[Waypoint], share: f64) -> f32 {
    quantile(sample(line, 2).map(|leg| distance(&leg[0], &leg[1]).into()), share) as f32
}

/// Runs of some neighbouring points from all along a line: enough of them to judge it by.
fn sample(line: &[Waypoint], points: usize) -> impl Iterator<Item = &[Waypoint]> {
    const ENOUGH: usize = 20_000;
    line.windows(points).step_by(1 + line.len() / ENOUGH)
}

/// A point of a closed line, with the one before it and the one after.
fn around(line: &[Waypoint], index: usize) -> [&Waypoint; 3] {
    [line.len() - 1, 0, 1].map(|ahead| &line[(index + ahead) % line.len()])
}

/// How far a closed line turns at one of its points.
fn turn_at(line: &[Waypoint], index: usize) -> f32 {
    turn(around(line, index))
}

/// How far a line turns at the middle one of three points, in radians; positive to the right.
fn turn(points: [&Waypoint; 3]) -> f32 {
    let [before, here, after] = points.map(|point| point.position);
    let (arriving, leaving) = (here - before, after - here);
    libm::atan2f(arriving.perp_dot(leaving), arriving.dot(leaving))
}
