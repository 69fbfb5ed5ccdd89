//! Turns a centre line into a circuit, with everything that stands beside the road.

mod carriageways;
mod corners;
mod crossing;
mod grid;
mod heights;
mod margins;
mod relax;
mod ring;
mod room;
#[cfg(test)]
mod tests;
mod waypoint;

use heights::Heights;
use margins::Roadside;
pub use waypoint::Waypoint;

use super::{Circuit, CircuitError, LAP_LENGTHS, Side, Station, Theme};

impl Circuit {
    /// Builds a circuit round a closed centre line, whose first point is on the start line.
    ///
    /// The line should be smooth already. It is moved only where a corner is too tight to drive or
    /// two stretches are too close to have a barrier between them.
    pub fn bake(line: &[Waypoint], theme: Theme) -> Result<Self, CircuitError> {
        Self::check_length(Waypoint::lap_length(line))?;
        line.iter().try_for_each(Waypoint::check).map_err(CircuitError::new)?;

        let (line, crossings) = relax::relax(line)?;
        let heights = Heights::new(&line, &crossings)?;
        let room = room::measure(&line, &heights.road, &crossings);
        let corners = corners::find(&line);
        let [left, right] = Side::BOTH.map(|side| {
            let mut roadside = Roadside::new(side, theme, line.len());
            corners.iter().for_each(|corner| roadside.add_corner(corner));
            roadside.add_bridges(&crossings, &heights.lift);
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
        };
        let mut stations = Vec::from_iter(line.iter().enumerate().map(station));
        for index in crossings.iter().flat_map(|crossing| crossing.over.stations()) {
            stations[index].bridge = true;
        }
        Self::new(theme, stations).map_err(CircuitError::new)
    }

    /// Refuses a lap that is too short or too long, as [`bake`](Self::bake) would.
    pub fn check_length(metres: f64) -> Result<(), CircuitError> {
        let (shortest, longest) = LAP_LENGTHS.into_inner();
        if LAP_LENGTHS.contains(&(metres as f32)) {
            Ok(())
        } else if metres < shortest.into() {
            Err(CircuitError::new(format!(
                "too short: the lap is {:.0} m, and the shortest allowed is {shortest} m",
                metres.floor()
            )))
        } else {
            Err(CircuitError::new(format!(
                "too long: the lap is {:.1} km, and the longest allowed is {} km",
                (metres / 100.0).ceil() / 10.0,
                longest / 1000.0
            )))
        }
    }
}
