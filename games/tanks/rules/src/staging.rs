//! Makes an arena ready for a mission: raises its mounds, builds its works and clears its ways.

use glam::Vec2;
use norimono_sim::math;

use crate::block::{Spot, centimetres};
use crate::mission::Mound;
use crate::{Level, Mission, Terrain, direction};

/// No cover stands within this many metres of what a mission places, or of a convoy's road.
const CLEARING: f32 = 17.0;
/// Nothing arrives or is dropped within this many metres of works or a garrison.
const KEEP_OUT: f32 = 12.0;

impl Level {
    /// The ground that one of its missions is fought on.
    pub(crate) fn staged(&self, mission: &Mission) -> Self {
        let arena =
            mission.arena.checked_sub(1).map_or(self, |it| &self.other_arenas[usize::from(it)]);
        let heights = Terrain::posts().zip(&arena.heights).map(|(place, &height)| {
            let raise = |height, mound: &Mound| mound.raise(height, place);
            centimetres(mission.mounds.iter().fold(f32::from(height) / 100.0, raise))
        });
        let garrisons = mission.objectives.iter().flat_map(|it| &it.garrison).map(|it| it.1);
        let built = Vec::from_iter(garrisons.chain(mission.works.iter().map(|it| it.at)));
        let is_near =
            |spot: Spot, reach| built.iter().any(|it| it.place().distance(spot.place()) < reach);
        let is_in_the_way = |spot: Spot| {
            let mut ways = mission.objectives.iter().map(|it| it.waypoints());
            is_near(spot, CLEARING)
                || distance_to_way(&[mission.start], spot.place()) < CLEARING
                || ways.any(|way| distance_to_way(way, spot.place()) < CLEARING)
        };
        let cover = arena.cover.iter().filter(|block| !is_in_the_way(block.at));
        let outside = |spots: &[Spot]| {
            Vec::from_iter(spots.iter().copied().filter(|&it| !is_near(it, KEEP_OUT)))
        };
        Self {
            heights: heights.collect(),
            cover: cover.chain(&mission.works).copied().collect(),
            starts: outside(&arena.starts),
            crate_spots: outside(&arena.crate_spots),
            ..Self::bare(arena.theme)
        }
    }
}

impl Mound {
    fn raise(&self, height: f32, place: Vec2) -> f32 {
        let (offset, half) = (place - self.at.place(), Vec2::from_array(self.half.map(f32::from)));
        if offset.length_squared() >= half.length_squared() {
            return height;
        }
        let along = direction(f32::from(self.bearing).to_radians());
        let out = (Vec2::new(offset.dot(along), offset.perp_dot(along)) / half).length();
        math::lerp(
            height,
            self.height.into(),
            math::smooth_ramp(1.0, f32::from(self.plateau) / 100.0, out),
        )
    }
}

/// Metres from a place to a line through some spots.
fn distance_to_way(way: &[Spot], place: Vec2) -> f32 {
    let to_leg = |(from, to): (&Spot, &Spot)| {
        let (offset, leg) = (place - from.place(), to.place() - from.place());
        offset.distance(
            leg * (offset.dot(leg) / math::max(leg.length_squared(), 1.0)).clamp(0.0, 1.0),
        )
    };
    way.iter().zip(way.iter().skip(1).chain(way.last())).map(to_leg).fold(f32::MAX, math::min)
}
