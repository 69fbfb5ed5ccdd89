//! Holds the points of a trace as a file gives them, within the limits on their number and range.

use glam::DVec2;
use norimono_race::circuit::Waypoint;

use crate::LevelError;
use crate::error::count;
use crate::notes::Notes;

/// The most points in a file, and the most separate lines.
pub(crate) const MAX_POINTS: usize = 1_500_000;
const MAX_LINES: usize = 5_000;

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
    pub(super) place: DVec2,
    pub(super) height: Option<f32>,
    /// How far the road reaches to the left and to the right, in metres.
    pub(crate) road: [f32; 2],
}

impl Fix {
    pub(crate) fn at(place: DVec2) -> Self {
        Self { place, height: None, road: [0.5 * Waypoint::DEFAULT_WIDTH; 2] }
    }

    /// With a height in metres, if one is known.
    pub(crate) fn with_height(self, height: Option<f64>) -> Self {
        Self { height: height.map(|metres| metres as f32), ..self }
    }
}

/// The lines of a file.
pub(crate) struct Trace {
    pub(super) units: Units,
    pub(super) fixes: Vec<Fix>,
    /// The index of the first fix of each line.
    pub(super) starts: Vec<usize>,
    /// Those of the starts whose lines may only be driven from their first fix to their last.
    pub(super) one_way: Vec<usize>,
}

impl Trace {
    pub(crate) fn new(units: Units) -> Self {
        Self { units, fixes: Vec::new(), starts: vec![0], one_way: Vec::new() }
    }

    pub(crate) fn points(&self) -> usize {
        self.fixes.len()
    }

    /// Says what a file of some format held, or refuses it for having none of what was `sought`.
    pub(crate) fn finish(
        self,
        format: &str,
        sought: &str,
        notes: &mut Notes,
    ) -> Result<Self, LevelError> {
        if self.fixes.is_empty() {
            return Err(LevelError::new(format!("there is no {sought} in the file")));
        }
        notes.tell(format!("{format} with {}", count(self.points(), "point")));
        Ok(self)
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

    /// Makes the last line a one-way road, which may run against the order of its points.
    pub(crate) fn make_one_way(&mut self, is_backward: bool) {
        let start = self.starts[self.starts.len() - 1];
        if is_backward {
            self.fixes[start..].reverse();
        }
        self.one_way.push(start);
    }

    /// Gives the last point a height in metres.
    pub(crate) fn set_height(&mut self, height: f64) {
        if let Some(fix) = self.fixes.last_mut() {
            fix.height = Some(height as f32);
        }
    }
}
