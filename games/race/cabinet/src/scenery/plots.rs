//! Finds room beside the road for the pits, the stands and each theme's landmarks.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles, vec2, vec3};
use norimono_cabinet::horizontal;
use norimono_race::circuit::{Barrier, Landmark, Side, Sight, Theme};

use super::land::Land;
use super::relief::SEA_LEVEL;
use super::survey::{Survey, facing};

/// How far walls reach into the ground, for a plot that is not level, in metres.
pub const FOUNDATION: f32 = 5.0;
/// The most corners that get a stand, however long the circuit.
const MOST_CORNER_STANDS: usize = 10;
/// The most that the land under a building may differ from the road's height, in metres.
const STEEPEST_PLOT: f32 = 4.0;

/// From the front of a landmark's plot to its middle, and the room that a level's own gets; in metres.
pub const LANDMARK_DEPTH: f32 = 9.0;
const SIGHT_RADIUS: f32 = 20.0;
/// It stands at least this far behind the barrier, or its top would be out of the picture.
const SIGHT_SETBACK: f32 = 34.0;
/// It faces the road this many stations before it.
const APPROACH: usize = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    Garages,
    ControlTower,
    Grandstand,
    Terrace,
    Landmark(Landmark),
}

impl Building {
    /// Its frontage and depth, and how far its front is behind the barrier, in metres.
    pub fn measures(self) -> (Vec2, f32) {
        match self {
            Self::Garages => (vec2(24.0, 10.0), 7.0),
            Self::ControlTower => (vec2(12.0, 10.0), 5.0),
            Self::Grandstand => (vec2(24.0, 11.0), 3.0),
            Self::Terrace => (vec2(20.0, 7.0), 3.5),
            Self::Landmark(_) => (vec2(18.0, 18.0), 12.0),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Plot {
    pub building: Building,
    /// The middle of its front, whose +Z faces the road.
    pub site: Mat4,
    pub centre: Vec3,
    /// How far its walls must reach down to meet the land, in metres. Buried walls cost pixels too.
    pub footing: f32,
    pub radius: f32,
}

#[derive(Default)]
pub struct Plots(pub Vec<Plot>);

impl Plots {
    pub fn new(survey: &Survey, land: &Land) -> Self {
        let (mut plots, lap) = (Self::default(), survey.circuit.stations().len());
        let circuit = &survey.circuit;
        circuit.setting().sights.iter().for_each(|&sight| plots.place(survey, land, sight));
        let mut claim =
            |building, station: usize, side| plots.claim(survey, land, building, station, side);

        if let Some(stage) = circuit.stage() {
            for (line, side) in [lap, stage.finish as usize]
                .into_iter()
                .flat_map(|line| Side::BOTH.map(|side| (line, side)))
            {
                claim(Building::Terrace, line - 8, side);
                claim(Building::Terrace, line + 8, side);
            }
        } else {
            // The pits are on the right, which on the coast leaves the sea in view from the grid.
            claim(Building::ControlTower, 9, Side::Right);
            for bay in 0..5 {
                claim(Building::Garages, lap - 12 * bay, Side::Right);
            }
            for bay in 0..if circuit.theme().has_sea() { 1 } else { 5 } {
                claim(Building::Grandstand, lap + 24 - 12 * bay, Side::Left);
            }
        }

        let usual =
            Some(usual_landmark(circuit.theme())).filter(|_| circuit.setting().sights.is_empty());
        let corners = Vec::from_iter(tyre_walls(survey));
        let spread = corners.len().div_ceil(MOST_CORNER_STANDS).max(1);
        for (index, &(station, side)) in corners.iter().step_by(spread).enumerate() {
            // A landmark stands where it is seen all the way down the straight before.
            if let Some(landmark) = usual.filter(|_| index.is_multiple_of(3)) {
                (0..6).any(|shift| claim(Building::Landmark(landmark), station + 3 * shift, side));
            }
            claim(Building::Terrace, station + 18, side);
            claim(Building::Terrace, station + 28, side);
        }
        plots
    }

    /// Whether a point is too near a building for anything else to stand there.
    pub fn cover(&self, point: Vec2) -> bool {
        self.room_at(point) < 5.0
    }

    /// About how far a point is from every building, in metres.
    pub fn room_at(&self, point: Vec2) -> f32 {
        let room = |plot: &Plot| plot.centre.xz().distance(point) - plot.radius;
        self.0.iter().map(room).fold(f32::MAX, f32::min)
    }

    /// Stands a level's own landmark as near to its place as there is room, however steep the land.
    fn place(
        &mut self,
        survey: &Survey,
        land: &Land,
        Sight { landmark, station, side, .. }: Sight,
    ) {
        let (station, lap) = (station as usize, survey.circuit.stations().len());
        let setbacks = (0..8).map(|step| SIGHT_SETBACK + 8.0 * step as f32);
        let tries = setbacks
            .flat_map(|setback| [lap, lap - 8, lap + 8].map(|shift| (station + shift, setback)));
        let plot = |(station, setback)| {
            let point = survey.beside(station, side, setback).w_axis.xz();
            let is_free =
                survey.clearance(point) > SIGHT_RADIUS && self.room_at(point) > SIGHT_RADIUS;
            let floor = if survey.circuit.theme().has_sea() { SEA_LEVEL } else { f32::MIN };
            let centre =
                horizontal(point).with_y(land.height(point).filter(|_| is_free)?.max(floor));
            // It faces the cars as they come.
            let front =
                horizontal((survey.frame(station + lap - APPROACH).centre - point).normalize());
            let site = facing(centre + front * LANDMARK_DEPTH, front);
            Some(Plot {
                building: Building::Landmark(landmark),
                site,
                centre,
                footing: FOUNDATION,
                radius: SIGHT_RADIUS + 8.0,
            })
        };
        let found = { tries }.find_map(plot);
        self.0.extend(found);
    }

    /// Takes a plot if it is dry, nearly level and clear of every road and building.
    fn claim(
        &mut self,
        survey: &Survey,
        land: &Land,
        building: Building,
        station: usize,
        side: Side,
    ) -> bool {
        let (size, setback) = building.measures();
        let site = survey.beside(station, side, setback);
        let at = |x: f32, z: f32| site.transform_point3(vec3(x * size.x, 0.0, -z * size.y));
        let is_firm = |point: Vec3| {
            let is_level = |height: f32| {
                let is_dry = !survey.circuit.theme().has_sea() || height > SEA_LEVEL;
                is_dry && (height - point.y).abs() < STEEPEST_PLOT
            };
            survey.clearance(point.xz()) > 1.5 && land.height(point.xz()).is_some_and(is_level)
        };
        let outline = || [-0.5, 0.0, 0.5].into_iter().flat_map(|x| [at(x, 0.0), at(x, 1.0)]);
        let drops = outline().filter_map(|point| Some(point.y - land.height(point.xz())?));
        let footing = drops.fold(0.0, f32::max) + 0.4;
        let plot = Plot { building, site, centre: at(0.0, 0.5), footing, radius: size.x / 2.0 };
        let is_free = self.room_at(plot.centre.xz()) > plot.radius - 1.0;
        let fits = is_free
            && survey.lift(station) == 0.0
            && !survey.roadway(station).tunnel
            && outline().all(is_firm);
        self.0.extend(fits.then_some(plot));
        fits
    }
}

/// Where each tyre wall begins: on the outside of the corners that are worth watching.
pub fn tyre_walls(survey: &Survey) -> impl Iterator<Item = (usize, Side)> {
    let stations = 1..=survey.circuit.stations().len();
    let both = stations.flat_map(|station| Side::BOTH.map(|side| (station, side)));
    both.filter(|&(station, side)| begins_tyre_wall(survey, station, side))
}

/// Whether a tyre wall begins at a station, which must not be the lap's first.
pub fn begins_tyre_wall(survey: &Survey, station: usize, side: Side) -> bool {
    let has_tyres = |station| survey.station(station).margin(side).barrier == Barrier::Tyres;
    has_tyres(station) && !has_tyres(station - 1)
}

/// What stands at the corners of a level that names no landmark.
fn usual_landmark(theme: Theme) -> Landmark {
    match theme {
        Theme::Parkland => Landmark::BigWheel,
        Theme::Coast => Landmark::Lighthouse,
        Theme::Mountain => Landmark::Pagoda,
        Theme::City => Landmark::RadioTower,
        Theme::Desert => Landmark::Derrick,
        Theme::Snow => Landmark::Snowman,
        Theme::Forest => Landmark::Cedar,
        Theme::Harbour => Landmark::Crane,
    }
}

#[cfg(test)]
mod tests {
    use norimono_race::circuit::{BUILT_IN, built_in};

    use super::super::relief::Relief;
    use super::*;
    use crate::scenery::piece::Vantage;

    #[test]
    fn every_landmark_of_a_built_in_level_finds_room() {
        for name in BUILT_IN {
            let survey = Survey::new(&built_in(name).unwrap());
            let plots =
                Plots::new(&survey, &Land::new(&survey, &Relief::new(&survey), Vantage::Road));
            for (sight, plot) in survey.circuit.setting().sights.iter().zip(&plots.0) {
                assert_eq!(plot.building, Building::Landmark(sight.landmark), "{name}");
            }
        }
    }
}
