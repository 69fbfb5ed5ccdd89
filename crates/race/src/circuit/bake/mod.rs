//! Turns a centre line into a circuit.

mod waypoint;

pub use waypoint::Waypoint;

use super::{
    Barrier, Circuit, CircuitError, LAP_LENGTHS, Margin, STATION_SPACING, Station, Surface, Theme,
};

impl Circuit {
    /// Builds a circuit round a smooth, closed centre line that starts at the start line.
    pub fn bake(line: &[Waypoint], theme: Theme) -> Result<Self, CircuitError> {
        check_length(Waypoint::lap_length(line))?;
        let margin = |road: f32| Margin {
            road_mm: (road * 1000.0) as u16,
            kerb_mm: 0,
            run_off_mm: 0,
            barrier_mm: (road * 1000.0) as u16 + 4_000,
            run_off: Surface::Gravel,
            verge: Surface::Grass,
            barrier: Barrier::Rail,
        };
        let station = |point: Waypoint| Station {
            x_mm: (point.position.x * 1000.0).round() as i32,
            y_mm: (point.height * 1000.0).round() as i32,
            z_mm: (point.position.y * 1000.0).round() as i32,
            lift_mm: 0,
            bridge: false,
            margins: point.road.map(margin),
        };
        let stations = Waypoint::resample(line, STATION_SPACING).into_iter().map(station);
        Self::new(theme, stations.collect()).map_err(CircuitError::new)
    }
}

/// Refuses a lap that is too short or too long.
pub(super) fn check_length(metres: f64) -> Result<(), CircuitError> {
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
