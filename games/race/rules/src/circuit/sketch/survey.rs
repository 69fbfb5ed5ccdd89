//! Sketches a road that is already baked, so that any level can be edited.

use norimono_sim::math::{atan, lerp, max};

use super::fit::{Closeness, Fit};
use super::point::rounded;
use super::{Item, Sketch};
use crate::circuit::bake::BANK_EASING;
use crate::circuit::{
    Circuit, Ends, Feature, Paving, Roadwork, STATION_SPACING, Setting, Station, Theme, Waypoint,
};

const CLOSELY: Closeness = Closeness {
    tolerance: 0.6,
    straightness: 0.025,
    shortest_straight: 15,
    shortest_leg: 3,
    parts: 10.0,
};
/// The stations over which baking rounds off hills, twice.
const ROUNDING: isize = 15;
/// The least banking that is noted, in mm for each metre.
const LEAST_BANK: i16 = 20;

/// A roadwork with the stations at which it begins and ends, which count on past the last.
type Found = ([usize; 2], Roadwork);

/// The stations from the start line to the finish.
struct Course<'a> {
    stations: &'a [Station],
    ends: Ends,
}

impl Sketch {
    /// A sketch that bakes to nearly the same road.
    pub fn of(circuit: &Circuit) -> Self {
        let course = match circuit.stage() {
            Some(stage) => {
                Course { stations: &circuit.stations()[..=stage.finish as usize], ends: Ends::Open }
            }
            None => Course { stations: circuit.stations(), ends: Ends::Joined },
        };
        let (surface, mut found) = course.pavings();
        let tunnels = course.runs(&|it| it.roadway.tunnel.into()).into_iter();
        found.extend(tunnels.map(|run| (run, Roadwork::Tunnel)));
        found.extend(course.banks());
        let jumps = course.jumps();
        let fit = Fit::of(&course.line(&jumps), course.ends, &CLOSELY);
        found.extend(jumps);
        for sight in &circuit.setting().sights {
            found.push((
                [sight.station as usize; 2],
                Roadwork::Landmark(sight.landmark, sight.side),
            ));
        }
        let item = |([from, to], roadwork): Found| {
            let [at, to, middle] = [from, to, from.midpoint(to)].map(|at| fit.anchor(at as f32));
            let item = Item { at, to, roadwork };
            if item.has_stretch() { item } else { Item { at: middle, to: middle, roadwork } }
        };
        let items = found.into_iter().map(item).take(Self::MOST_ITEMS).collect();
        let mut widths = Vec::from_iter(fit.points.iter().map(|point| point.width));
        widths.sort_by(f32::total_cmp);
        let season = (circuit.theme() == Theme::Parkland).then(|| circuit.season());
        Self {
            ends: course.ends,
            theme: circuit.theme(),
            setting: Setting { season, sights: Vec::new(), ..circuit.setting().clone() },
            surface,
            width: widths[widths.len() / 2],
            start: fit.anchor(0.0),
            points: fit.points,
            items,
        }
    }
}

impl Course<'_> {
    fn at(&self, station: usize) -> &Station {
        &self.stations[self.ends.offset(0, station as isize, self.stations.len())]
    }

    fn height(&self, station: usize) -> f32 {
        self.at(station).centre().y
    }

    /// Each run of stations that have the same key, unless that is zero.
    fn runs(&self, key: &dyn Fn(&Station) -> i16) -> Vec<[usize; 2]> {
        let (count, key) = (self.stations.len(), |station: usize| key(self.at(station)));
        let changes = |&at: &usize| self.ends == Ends::Joined && key(at) != key(at + count - 1);
        let first = (0..count).find(changes).unwrap_or(0);
        let stations = Vec::from_iter(first..first + count);
        let runs = stations.chunk_by(|&a, &b| key(a) == key(b)).filter(|run| key(run[0]) != 0);
        // A run all the way round stops just short, so that it has two ends.
        runs.map(|run| [run[0], run[0] + run.len().min(count - 1)]).collect()
    }

    /// The commonest paving, and the stretches of the others.
    fn pavings(&self) -> (Paving, Vec<Found>) {
        let runs = self.runs(&|it| 1 + it.roadway.paving as i16);
        let paving = |run: &[usize; 2]| self.at(run[0]).roadway.paving;
        let longest =
            runs.iter().max_by_key(|[from, to]| to - from).map(paving).unwrap_or_default();
        let others = runs.iter().filter(|run| paving(run) != longest);
        (longest, others.map(|run| (*run, Roadwork::Pave(paving(run)))).collect())
    }

    /// Easing leaves a bank half as steep where its stretch and a margin ended, and keeps its area.
    fn banks(&self) -> Vec<Found> {
        let margin = (BANK_EASING / 3.0 / STATION_SPACING).round() as usize;
        let side = |it: &Station| (it.roadway.bank_mm / LEAST_BANK).signum();
        let bank = |[from, to]: [usize; 2]| {
            let rise = |at: usize| f32::from(self.at(at).roadway.bank_mm.abs()) / 1000.0;
            let half = 0.5 * (from..to).map(rise).fold(0.0, max);
            let first = (from..to).find(|&at| rise(at) >= half)?;
            let last = (from..to).rfind(|&at| rise(at) >= half)? + 1;
            let steepness = (from..to).map(rise).sum::<f32>() / (last - first) as f32;
            let degrees = atan(steepness).to_degrees().round().clamp(1.0, 35.0);
            let margin = margin.min((last - first) / 3);
            Some(([first + margin, last - margin], Roadwork::Bank(degrees)))
        };
        self.runs(&side).into_iter().filter_map(bank).collect()
    }

    fn jumps(&self) -> Vec<Found> {
        let jump = |[from, to]: [usize; 2]| {
            let lift = |at: usize| f32::from(self.at(at).lift_mm) / 1000.0;
            let roadwork = match (self.at(from).roadway.feature, self.at(to).roadway.feature) {
                (Feature::Boost, _) => Roadwork::Boost,
                (Feature::Crest, _) => {
                    let foot = self.height(from).midpoint(self.height(to));
                    let height = rounded(self.height(from.midpoint(to)) - foot, 10.0);
                    return Some(([from, to], Roadwork::Crest(height.clamp(0.2, 20.0))));
                }
                (Feature::Ramp, Feature::Gap) => {
                    let is_gap = |&at: &usize| self.at(at).roadway.feature == Feature::Gap;
                    let stations = (to..to + 30).take_while(is_gap).count().max(2);
                    Roadwork::Gap(stations as f32 * STATION_SPACING)
                }
                (Feature::Ramp, _) => {
                    Roadwork::Ramp(rounded(lift(to) - lift(from), 10.0).clamp(0.5, 5.0))
                }
                _ => return None,
            };
            Some(([from, from + (roadwork.length() / STATION_SPACING) as usize], roadwork))
        };
        self.runs(&|it| it.roadway.feature as i16).into_iter().filter_map(jump).collect()
    }

    /// The centre line as it was before it was baked: with no jumps, and with sharper hills.
    fn line(&self, jumps: &[Found]) -> Vec<Waypoint> {
        let count = self.stations.len();
        let mut heights = Vec::from_iter((0..count).map(|at| self.height(at)));
        for &([from, to], _) in jumps {
            for at in from..to {
                let share = (at - from) as f32 / (to - from) as f32;
                heights[self.ends.offset(0, at as isize, count)] =
                    lerp(self.height(from), self.height(to), share);
            }
        }
        let soft = self.ends.blur(&self.ends.blur(&heights, ROUNDING), ROUNDING);
        let within = |value: f32, range: std::ops::RangeInclusive<f32>| {
            value.clamp(*range.start(), *range.end())
        };
        let waypoint = |(at, station): (usize, &Station)| {
            let (centre, [left, right]) = (station.centre(), station.margins);
            let width = f32::from(left.road_mm + right.road_mm) / 1000.0;
            Waypoint {
                position: glam::Vec2::new(centre.x, centre.z),
                height: within(2.0 * heights[at] - soft[at], Waypoint::HEIGHTS),
                road: [0.5 * within(width, Waypoint::WIDTHS); 2],
            }
        };
        self.stations.iter().enumerate().map(waypoint).collect()
    }
}
