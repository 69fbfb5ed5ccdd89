//! Turns a centre line into a circuit, with everything that stands beside the road.

mod blueprint;
mod carriageways;
mod corners;
mod crossing;
mod ends;
mod grid;
mod heights;
mod margins;
mod relax;
mod roadworks;
mod room;
#[cfg(test)]
mod tests;
mod waypoint;

pub use blueprint::{Blueprint, Roadwork};
pub use ends::Ends;
pub(super) use grid::Grid;
use heights::Heights;
use margins::Roadside;
pub(super) use roadworks::BANK_EASING;
use roadworks::Site;
pub use waypoint::Waypoint;

use super::stage::{LEAD_IN, RUN_OUT};
use super::{
    Circuit, CircuitError, Flaw, LAP_LENGTHS, STATION_SPACING, Setting, Side, Stage, Station, Theme,
};

impl Circuit {
    /// Builds a circuit round a closed centre line, whose first point is on the start line.
    ///
    /// The line should be smooth already. It is moved only where a corner is too tight to drive or
    /// two stretches are too close to have a barrier between them.
    pub fn bake(line: &[Waypoint], theme: Theme) -> Result<Self, CircuitError> {
        Self::build(line, &Blueprint::plain(theme))
    }

    /// Bakes a circuit or a stage, with its roadworks. A stage's line runs from start to finish.
    pub fn build(line: &[Waypoint], blueprint: &Blueprint) -> Result<Self, CircuitError> {
        let Blueprint { ends, theme, .. } = *blueprint;
        let given_length = ends.length(line);
        Self::check_length(given_length)?;
        line.iter().try_for_each(Waypoint::check).map_err(CircuitError::new)?;
        let ([lead_in, run_out], line) = match ends {
            Ends::Joined => ([0, 0], line.to_vec()),
            Ends::Open => ([LEAD_IN, RUN_OUT + 1], extended(line)),
        };
        let (line, crossings) = relax::relax(&line, ends)?;
        let mut heights = Heights::new(&line, ends, &crossings)?;
        let room = room::measure(&line, ends, &heights.road, &crossings);

        let count = line.len();
        let stations_per_metre = count.saturating_sub(lead_in + run_out) as f64 / given_length;
        let mut site = Site::new(ends, &mut heights);
        for &(stretch, roadwork) in &blueprint.roadworks {
            let [from, to] = stretch.map(|metres| {
                (f64::from(metres) * stations_per_metre).round() as isize + lead_in as isize
            });
            // What reaches a stage's start or finish goes on to the end of its road.
            let is_paving = matches!(roadwork, Roadwork::Pave(_));
            let from = if is_paving && from <= lead_in as isize { 0 } else { from };
            let to =
                if is_paving && to >= (count - run_out) as isize { count as isize } else { to };
            site.build(from..to, roadwork);
        }
        let (roadways, mut sights) = site.finish(&line)?;

        let corners = corners::find(&line, ends);
        let [left, right] = Side::BOTH.map(|side| {
            let mut roadside = Roadside::new(side, theme, ends, count);
            corners.iter().for_each(|corner| roadside.add_corner(corner));
            roadside.add_bridges(&crossings, &heights.lift);
            roadside.add_roadways(&roadways);
            roadside.fit(&line, &room[side as usize])
        });

        let millimetres = |metres: f32| (f64::from(metres) * 1000.0).round() as i32;
        let station = |(index, point): (usize, &Waypoint)| Station {
            x_mm: millimetres(point.position.x),
            y_mm: millimetres(heights.road[index]),
            z_mm: millimetres(point.position.y),
            lift_mm: millimetres(heights.lift[index]).min(Station::HIGHEST_LIFT_MM.into()) as u16,
            bridge: false,
            margins: [left[index], right[index]],
            roadway: roadways[index],
        };
        let mut stations = Vec::from_iter(line.iter().enumerate().map(station));
        for index in crossings.iter().flat_map(|crossing| crossing.over.stations()) {
            stations[index].bridge = true;
        }

        // The start line comes first.
        stations.rotate_left(lead_in);
        for sight in &mut sights {
            sight.station = ((sight.station as usize + count - lead_in) % count) as u32;
        }
        let last = (count - lead_in - 1) as u32;
        let stage = (ends == Ends::Open)
            .then(|| Stage { finish: last.saturating_sub(RUN_OUT as u32), last });
        let setting = Setting { sights, ..blueprint.setting.clone() };
        let circuit = Self::unchecked(theme, stations, stage, setting);
        let Err(cause) = circuit.check() else { return Ok(circuit) };
        let error = CircuitError::new(cause);
        Err(match (0..count).find(|&index| circuit.check_station(index).is_err()) {
            Some(index) => error.near(line[(index + lead_in) % count].position),
            None => error,
        })
    }

    /// Refuses a lap that is too short or too long, as [`bake`](Self::bake) would.
    pub fn check_length(metres: f64) -> Result<(), CircuitError> {
        let (shortest, longest) = LAP_LENGTHS.into_inner();
        if LAP_LENGTHS.contains(&(metres as f32)) {
            Ok(())
        } else if metres < shortest.into() {
            Err(CircuitError::of(
                Flaw::TooShort,
                format!(
                    "too short: the lap is {:.0} m, and the shortest allowed is {shortest} m",
                    metres.floor().abs()
                ),
            ))
        } else {
            Err(CircuitError::of(
                Flaw::TooLong,
                format!(
                    "too long: the lap is {:.1} km, and the longest allowed is {} km",
                    (metres / 100.0).ceil() / 10.0,
                    longest / 1000.0
                ),
            ))
        }
    }
}

/// A stage's line with a straight and level lead-in and run-out.
fn extended(line: &[Waypoint]) -> Vec<Waypoint> {
    let mut line = Ends::Open.resample(line);
    let beyond = |end: usize, way: f32, stations: usize| {
        let reach = Ends::Open.direction(&line, end) * way * stations as f32 * STATION_SPACING;
        Waypoint { position: line[end].position + reach, ..line[end] }
    };
    let (first, last) = (beyond(0, -1.0, LEAD_IN), beyond(line.len() - 1, 1.0, RUN_OUT));
    line.insert(0, first);
    line.push(last);
    line
}
