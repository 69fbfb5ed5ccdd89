//! A sketch: a road as a few points that it passes through, which is what the editor changes.
//!
//! `curve` lays the line through the points and `file` stores them; with the baking, those two
//! decide what a stored sketch means. The rest only make and change sketches, and may be improved:
//! `stroke` from a hand's line, `survey` from a baked road, `generator` from a seed.

mod curve;
mod edits;
mod file;
mod fit;
mod generator;
mod point;
mod stroke;
mod survey;
mod tidy;

pub use curve::Curve;
pub use point::{Item, Point};

use super::{
    Blueprint, Circuit, CircuitError, Ends, Flaw, Light, Paving, Roadwork, Setting, Theme, Waypoint,
};

/// The road that a full grid stands on, in metres from the start line.
const GRID: [f32; 2] = [-145.0, 5.0];

/// A road as its maker sees it. It is closed by its nature, unless it is a stage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sketch {
    /// Whether it is a circuit or a stage.
    pub ends: Ends,
    /// Its scenery.
    pub theme: Theme,
    /// Its season, light, weather and class. Its landmarks are among its items.
    pub setting: Setting,
    /// What the road is made of wherever no item says otherwise.
    pub surface: Paving,
    /// The width of most of its points, and of new ones, in metres.
    pub width: f32,
    /// The [anchor](Item) of a circuit's start line.
    pub start: f32,
    /// In driving order.
    pub points: Vec<Point>,
    /// Later paving covers earlier.
    pub items: Vec<Item>,
}

impl Sketch {
    /// The most points that a sketch has.
    pub const MOST_POINTS: usize = 4_000;
    /// The most items.
    pub const MOST_ITEMS: usize = 500;
    /// The height at which a road by the sea is clear of the beach, in metres.
    pub const SHORE: f32 = 3.0;

    /// One with no road yet.
    pub fn blank(ends: Ends) -> Self {
        let (theme, setting, surface, start, points, items) = Default::default();
        Self { ends, theme, setting, surface, width: Waypoint::DEFAULT_WIDTH, start, points, items }
    }

    /// Its centre line.
    pub fn curve(&self) -> Curve {
        Curve::through(&self.points, self.ends)
    }

    /// The time of day.
    pub fn light(&self) -> Light {
        self.setting.light.unwrap_or(self.theme.light())
    }

    /// How many stretches of road join its points.
    pub fn legs(&self) -> usize {
        self.points.len().saturating_sub(usize::from(self.ends == Ends::Open))
    }

    /// Builds the circuit.
    pub fn bake(&self) -> Result<Circuit, CircuitError> {
        if self.points.is_empty() {
            return Err(CircuitError::of(Flaw::TooShort, "the road is not drawn yet".into()));
        }
        let curve = self.curve();
        Circuit::check_length(curve.length().into())?;
        let start = if self.ends == Ends::Joined { curve.metres(self.start) } else { 0.0 };
        let blueprint = Blueprint {
            ends: self.ends,
            theme: self.theme,
            // The season must not change with the length whenever a point is moved.
            setting: Setting {
                season: (self.theme == Theme::Parkland)
                    .then(|| self.setting.season.unwrap_or_default()),
                ..self.setting.clone()
            },
            roadworks: self.roadworks(&curve, start),
        };
        self.check_jumps(&curve, start)?;
        Circuit::build(&curve.line_from(start), &blueprint)
    }

    /// Each roadwork with its metres from the start line.
    fn roadworks(&self, curve: &Curve, start: f32) -> Vec<([f32; 2], Roadwork)> {
        let lap = curve.length();
        let mut roadworks = vec![([0.0, lap], Roadwork::Pave(self.surface))];
        for item in &self.items {
            let stretch = curve.stretch(item);
            let [from, to] = match self.ends {
                Ends::Joined => stretch.map(|at| curve.wrap(stretch[0] - start) + at - stretch[0]),
                Ends::Open => stretch,
            };
            let roadwork = match item.roadwork {
                Roadwork::Bank(degrees) if curve.turn(stretch) < 0.0 => Roadwork::Bank(-degrees),
                roadwork => roadwork,
            };
            roadworks.push(([from, to], roadwork));
            // Paving alone stops at the line.
            if to > lap && matches!(roadwork, Roadwork::Pave(_)) {
                roadworks.push(([0.0, to - lap], roadwork));
            }
        }
        roadworks
    }

    fn check_jumps(&self, curve: &Curve, start: f32) -> Result<(), CircuitError> {
        /// How far two stretches may overlap, in metres: rounding to stations parts them again.
        const SLACK: f32 = 1.0;
        let overlap = |[a, b]: [f32; 2], [c, d]: [f32; 2]| {
            curve.gap(a.midpoint(b), c.midpoint(d)).abs() < 0.5 * (b - a + d - c) - SLACK
        };
        let mut taken = Vec::new();
        for item in self.items.iter().filter(|item| item.is_jump()) {
            let (stretch, middle) = (curve.stretch(item), curve.middle(item));
            let is_gap = matches!(item.roadwork, Roadwork::Gap(_));
            let (flaw, cause) = if taken.iter().any(|&other| overlap(stretch, other)) {
                (Flaw::JumpsOverlap, "two jumps or boosts overlap")
            } else if is_gap && overlap(stretch, GRID.map(|metres| start + metres)) {
                (Flaw::GapOnGrid, "a gap is on the starting grid")
            } else {
                taken.push(stretch);
                continue;
            };
            let cause = format!("{cause}, about {:.0} m into the lap", curve.wrap(middle - start));
            return Err(CircuitError::of(flaw, cause).near(curve.at(middle).position));
        }
        Ok(())
    }
}
