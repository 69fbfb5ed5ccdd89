//! Moves a road's start line, so that a test drive can begin anywhere under the usual rules.

use super::stage::{LEAD_IN, RUN_OUT};
use super::{Circuit, Feature, Setting, Sight, Stage};

/// The most stations that are kept. Racing lines and scenery take time in proportion to them.
const LONGEST: usize = 4_000;
/// The stations that a car needs before a place, and before a jump there, to be up to speed.
const RUN_UP: isize = 25;
const JUMP_RUN_UP: isize = 70;

impl Circuit {
    /// The same road with its line a little before a station, if one is given, and with no medals.
    /// Of a long road, it is a stage of the next few kilometres.
    #[must_use]
    pub fn excerpt(&self, station: Option<usize>) -> Self {
        let count = self.stations.len();
        let line = station.map_or(0, |station| self.line_before(station % count));
        let ahead = self.stage.map_or(count, |stage| stage.last as usize + 1 - line);
        let mut stations = self.stations.clone();
        stations.rotate_left(line);
        let moved = |station: u32| ((station as usize + count - line) % count) as u32;
        let mut stage =
            self.stage.map(|stage| Stage { finish: moved(stage.finish), last: moved(stage.last) });
        let sight = |sight: &Sight| Sight { station: moved(sight.station), ..*sight };
        let mut sights = Vec::from_iter(self.setting.sights.iter().map(sight));
        if count > LONGEST {
            let kept = ahead.min(LONGEST - LEAD_IN);
            stations.drain(kept..count - LEAD_IN);
            stage = Some(Stage { finish: (kept - 1 - RUN_OUT) as u32, last: kept as u32 - 1 });
            sights.retain(|sight| (sight.station as usize) < kept);
        }
        let setting = Setting { sights, season: Some(self.season()), ..self.setting.clone() };
        let excerpt = Self::unchecked(self.theme, stations, stage, setting);
        excerpt.medals.lap_ms.iter().for_each(|lap_ms| _ = lap_ms.set(None));
        excerpt
    }

    /// The last station before one that leaves a run-up to it and to every jump.
    fn line_before(&self, station: usize) -> usize {
        let is_jump =
            |at: usize| matches!(self.stations[at].roadway.feature, Feature::Ramp | Feature::Gap);
        let is_clear =
            |&line: &usize| (-RUN_UP..JUMP_RUN_UP).all(|by| !is_jump(self.neighbour(line, by)));
        let (count, wanted) = (self.stations.len(), self.neighbour(station, -RUN_UP));
        let line = match self.stage {
            None => (0..count).map(|back| (wanted + count - back) % count).find(is_clear),
            Some(Stage { last, .. }) if wanted > last as usize => None,
            Some(Stage { finish, .. }) => {
                (0..=wanted.min(finish as usize - RUN_OUT)).rev().find(is_clear)
            }
        };
        line.unwrap_or(0)
    }
}
