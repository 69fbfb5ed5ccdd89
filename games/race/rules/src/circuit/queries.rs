//! Answers where things are on a circuit.

use glam::Vec2;

use super::{Circuit, Feature, Location, RoadFrame, Roadway, Side, Surface, Weather, stage};

impl Circuit {
    /// The length of all the road along the centre line, in metres.
    #[inline]
    pub fn length(&self) -> f32 {
        self.geometry().length
    }

    /// From the start line to the finish, in metres: on a circuit, a lap.
    #[inline]
    pub fn course_length(&self) -> f32 {
        self.stage.map_or(self.length(), |stage| stage.finish as f32 * self.spacing())
    }

    /// The same in stations.
    pub fn course_stations(&self) -> usize {
        self.stage.map_or(self.stations.len(), |stage| stage.finish as usize)
    }

    /// The distances at which a stage's road begins, which is negative, and ends.
    pub fn extent(&self) -> Option<[f32; 2]> {
        let end = self.stage?.last as f32 * self.spacing();
        Some([end + self.spacing() - self.length(), end])
    }

    /// The station `by` places on from another. It stops at either end of a stage.
    pub fn neighbour(&self, station: usize, by: isize) -> usize {
        stage::neighbour(self.stage, self.stations.len(), station, by)
    }

    /// Every station in driving order: a circuit's from the line, and a stage's from end to end.
    pub fn in_order(
        &self,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + use<> {
        let (count, first) =
            (self.stations.len(), self.stage.map_or(0, |stage| stage.last as usize + 1));
        (first..first + count).map(move |station| station % count)
    }

    /// How the road is built after a station.
    #[inline]
    pub fn roadway(&self, station: u32) -> Roadway {
        self.stations[station as usize].roadway
    }

    /// Whether rain is falling on the road after a station.
    #[inline]
    pub fn is_wet(&self, station: u32) -> bool {
        self.setting.weather == Weather::Rain && !self.roadway(station).tunnel
    }

    /// The metres from a station to the next with a feature, if that is within `reach` metres.
    pub fn next_feature(&self, station: u32, feature: Feature, reach: f32) -> Option<f32> {
        let geometry = self.geometry();
        let onward = std::iter::successors(Some(station as usize), |&at| Some(geometry.next(at)));
        let found = onward
            .take((reach / geometry.spacing) as usize)
            .position(|at| self.stations[at].roadway.feature == feature);
        Some(found? as f32 * geometry.spacing)
    }

    /// The distance between stations, in metres: about two.
    #[inline]
    pub fn spacing(&self) -> f32 {
        self.geometry().spacing
    }

    /// The frame of each station.
    #[inline]
    pub fn frames(&self) -> &[RoadFrame] {
        &self.geometry().frames
    }

    /// The same place on the lap as `distance`, from zero to the lap's length.
    #[inline]
    pub fn wrap(&self, distance: f32) -> f32 {
        let length = self.length();
        if (0.0..length).contains(&distance) {
            return distance;
        }
        (distance - length * (distance / length).floor()).clamp(0.0, length)
    }

    /// How far the distance `to` is ahead of `from`, the short way round; negative if behind.
    #[inline]
    pub fn gap(&self, from: f32, to: f32) -> f32 {
        let ahead = self.wrap(to - from);
        if ahead > 0.5 * self.length() { ahead - self.length() } else { ahead }
    }

    /// The last station before any distance, which serves as a hint for [`locate`](Self::locate).
    #[inline]
    pub fn station_at(&self, distance: f32) -> u32 {
        ((self.wrap(distance) / self.spacing()) as u32).min(self.stations.len() as u32 - 1)
    }

    /// The road at any distance, be it negative or laps ahead.
    #[inline]
    pub fn frame(&self, distance: f32) -> RoadFrame {
        let geometry = self.geometry();
        let station = self.station_at(distance) as usize;
        let share = self.wrap(distance) / geometry.spacing - station as f32;
        geometry.frames[station].lerp(&geometry.frames[geometry.next(station)], share)
    }

    /// Finds a point by walking along the road from the station `hint`, which should be within
    /// some 100 m. It so keeps to one stretch at a bridge, or where two run side by side.
    #[inline]
    pub fn locate(&self, point: Vec2, hint: u32) -> Location {
        let geometry = self.geometry();
        let (station, share) = geometry.walk(point, hint as usize);
        let frame = geometry.frames[station].lerp(&geometry.frames[geometry.next(station)], share);
        let lateral = (point - frame.centre).dot(frame.right());
        Location {
            station: station as u32,
            distance: (station as f32 + share) * geometry.spacing,
            lateral,
            surface: self.surface_of(station, &frame, lateral),
            frame,
        }
    }

    /// The surface at another lateral offset abreast of a location, as under a car's wheel.
    #[inline]
    pub fn surface_beside(&self, location: &Location, lateral: f32) -> Surface {
        self.surface_of(location.station as usize, &location.frame, lateral)
    }

    /// The direction, of length one, in which the barrier after a station pushes a car. It is not
    /// square to the road where the run-off widens or narrows.
    pub fn barrier_normal(&self, station: u32, side: Side) -> Vec2 {
        let geometry = self.geometry();
        let station = station as usize % geometry.frames.len();
        let [from, to] = [station, geometry.next(station)].map(|index| &geometry.frames[index]);
        let [start, end] =
            [from, to].map(|frame| frame.point(side.sign() * frame.edge(side).barrier));
        (end - start).normalize_or(from.direction).perp() * -side.sign()
    }

    #[inline]
    fn surface_of(&self, station: usize, frame: &RoadFrame, lateral: f32) -> Surface {
        let side = Side::of(lateral);
        let (edge, reach) = (frame.edge(side), lateral.abs());
        if reach <= edge.road {
            Surface::Road
        } else if reach <= edge.kerb {
            Surface::Kerb
        } else if reach <= edge.run_off {
            self.stations[station].margin(side).run_off
        } else {
            self.stations[station].margin(side).verge
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::circuit::{BUILT_IN, built_in};

    #[test]
    fn a_point_is_found_where_it_was_put_all_along_both_barriers() {
        for circuit in BUILT_IN.iter().filter_map(|name| built_in(name)) {
            for side in Side::BOTH {
                let [first, last] = circuit.extent().unwrap_or([0.0, circuit.length()]);
                let mut hint = circuit.station_at(first);
                for distance in
                    (1..((last - first) / 1.3) as u32).map(|step| first + step as f32 * 1.3)
                {
                    let frame = circuit.frame(distance);
                    let lateral = side.sign() * frame.edge(side).barrier;
                    let found = circuit.locate(frame.point(lateral), hint);
                    assert!(circuit.gap(distance, found.distance).abs() < 0.05, "at {distance}");
                    assert!((found.lateral - lateral).abs() < 0.01, "at {distance}");
                    let normal = circuit.barrier_normal(found.station, side);
                    assert!(normal.dot(frame.right()) * side.sign() < -0.6, "at {distance}");
                    hint = found.station;
                }
            }
        }
    }

    #[test]
    fn distances_wrap_at_the_line() {
        let circuit = built_in("tsukuba").unwrap();
        let length = circuit.length();
        assert!((circuit.wrap(-10.0) - (length - 10.0)).abs() < 0.01);
        assert!((circuit.gap(length - 4.0, 6.0) - 10.0).abs() < 0.01);
        assert!((circuit.gap(6.0, length - 4.0) + 10.0).abs() < 0.01);
    }

    #[test]
    fn a_right_hand_bend_has_positive_curvature() {
        let turn_one = built_in("tsukuba").unwrap().frame(280.0);
        assert!((1.0 / turn_one.curvature - 34.4).abs() < 0.5);
    }
}
