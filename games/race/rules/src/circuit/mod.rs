//! Circuits and stages: a road baked to integers, and quick questions about it.
//!
//! The world is in metres with Y up, east along +X and north along -Z. A point on the ground is a
//! `Vec2` of world X and Z, in which `direction.perp()` points to the driver's right. Right is
//! positive throughout: lateral offsets, turns and curvature. Distance runs from the start line.

mod bake;
mod built_in;
mod error;
mod excerpt;
mod geometry;
mod packed;
mod plan;
mod queries;
mod roadway;
mod setting;
mod sketch;
mod stage;
mod station;
pub mod text;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use norimono_sim::SetupError;
use serde::{Deserialize, Serialize};

pub use bake::{Blueprint, Ends, Roadwork, Waypoint};
pub use built_in::{BUILT_IN, FOUNDING, WITH_TRAFFIC, built_in, built_in_plan};
pub use error::{CircuitError, Flaw};
use geometry::Geometry;
pub use geometry::{Edge, Location, RoadFrame};
pub use plan::Plan;
pub use roadway::{Feature, Paving, Roadway};
pub use setting::{Landmark, Light, MOST_LANDMARKS, Season, Setting, Sight, Theme, Weather};
pub use sketch::{Curve, Item, Point, Sketch};
pub use stage::Stage;
pub use station::{Barrier, Margin, Side, Station, Surface};

/// How long a lap may be, in metres.
pub const LAP_LENGTHS: RangeInclusive<f32> = 200.0..=50_000.0;

/// How far apart stations are meant to be, in metres. See [`Circuit::spacing`].
const STATION_SPACING: f32 = 2.0;

/// A road with its kerbs, run-off and barriers: the race's level.
///
/// One that was deserialised must pass [`check`](Self::check) before it is asked anything else.
#[derive(Clone, Serialize, Deserialize)]
pub struct Circuit {
    theme: Theme,
    stations: Vec<Station>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stage: Option<Stage>,
    #[serde(default, skip_serializing_if = "Setting::is_plain")]
    setting: Setting,
    #[serde(skip)]
    geometry: OnceLock<Geometry>,
    #[serde(skip)]
    pub(crate) lanes: crate::line::LaneCache,
    #[serde(skip)]
    pub(crate) medals: crate::medals::MedalCache,
}

impl Circuit {
    /// A circuit from stations in driving order, if they pass [`check`](Self::check).
    pub fn new(theme: Theme, stations: Vec<Station>) -> Result<Self, SetupError> {
        Self::of_parts(theme, stations, None, Setting::default())
    }

    fn of_parts(
        theme: Theme,
        stations: Vec<Station>,
        stage: Option<Stage>,
        setting: Setting,
    ) -> Result<Self, SetupError> {
        let circuit = Self::unchecked(theme, stations, stage, setting);
        circuit.check()?;
        Ok(circuit)
    }

    fn unchecked(
        theme: Theme,
        stations: Vec<Station>,
        stage: Option<Stage>,
        setting: Setting,
    ) -> Self {
        let (geometry, lanes, medals) = Default::default();
        Self { theme, stations, stage, setting, geometry, lanes, medals }
    }

    /// The scenery that surrounds it.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Its light, weather and landmarks, and the class that it is meant for.
    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// The time of day: the setting's, or else the theme's own.
    pub fn light(&self) -> Light {
        self.setting.light.unwrap_or(self.theme.light())
    }

    /// The time of year. Unless it is set, the length picks it, so it is the same on every visit
    /// and in both directions.
    pub fn season(&self) -> Season {
        let by_length = [Season::Summer, Season::Spring, Season::Autumn][self.stations.len() % 3];
        self.setting.season.unwrap_or(by_length)
    }

    /// Where it ends, if it is a stage and not a loop.
    #[inline]
    pub fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// Whether any of its road has a feature.
    pub fn has(&self, feature: Feature) -> bool {
        self.stations.iter().any(|station| station.roadway.feature == feature)
    }

    /// Whether it is a dry loop of level asphalt with nothing on it.
    pub fn is_plain(&self) -> bool {
        self.stage.is_none()
            && self.setting.weather == Weather::Clear
            && self.stations.iter().all(|station| station.roadway.is_plain())
    }

    /// Its cross-sections in driving order. The first is on the start line and follows the last.
    pub fn stations(&self) -> &[Station] {
        &self.stations
    }

    /// Refuses stations that are out of range, unevenly spaced, kinked or too steep.
    pub fn check(&self) -> Result<(), SetupError> {
        let stations_in = |length: &f32| (length / STATION_SPACING) as usize;
        let counts = stations_in(LAP_LENGTHS.start())..=stations_in(LAP_LENGTHS.end());
        let count = self.stations.len();
        SetupError::within("the number of stations", count, counts)?;
        self.stage.map_or(Ok(()), |stage| stage.check(count))?;
        self.setting.check(count)?;
        let at = |index: usize| move |error| SetupError::new(format!("station {index}: {error}"));
        (0..count).try_for_each(|index| self.check_station(index).map_err(at(index)))
    }

    fn check_station(&self, index: usize) -> Result<(), SetupError> {
        let station = &self.stations[index];
        station.check()?;
        let [next, after] = [1, 2].map(|ahead| self.neighbour(index, ahead));
        if next == index {
            return Ok(());
        }
        station.check_join(&self.stations[next], (after != next).then(|| &self.stations[after]))
    }

    #[inline]
    fn geometry(&self) -> &Geometry {
        self.geometry.get_or_init(|| Geometry::new(&self.stations, self.stage))
    }
}

impl PartialEq for Circuit {
    fn eq(&self, other: &Self) -> bool {
        (self.theme, self.stage, &self.setting) == (other.theme, other.stage, &other.setting)
            && self.stations == other.stations
    }
}

impl fmt::Debug for Circuit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Circuit({:?}, {} stations)", self.theme, self.stations.len())
    }
}
