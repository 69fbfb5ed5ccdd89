//! Finds what is under the pointer. Handles are picked from the same list that is drawn.

use glam::{Vec2, Vec3Swizzles};
use norimono_cabinet::editing::Lens;
use norimono_cabinet::horizontal;
use norimono_race::circuit::Roadwork;

use super::desk::{Desk, Target, Tool};

/// How far from a thing a finger may land, in the overlay's units.
pub const REACH: f32 = 22.0;
/// How far an item's badge stands above its foot.
pub const PIN: Vec2 = Vec2::new(0.0, -30.0);
/// The least room between two handles, and the most handles that are shown so close.
const ELBOW_ROOM: f32 = 17.0;
const CROWD: usize = 70;
/// How far from the road a landmark can be put down, in metres.
const ROADSIDE: f32 = 90.0;

impl Desk {
    /// The handles of the tool in hand that are in view, with their places on the overlay. Where
    /// points crowd together only some have one, until the camera comes closer.
    pub fn handles(&self, lens: &Lens) -> Vec<(Target, Vec2)> {
        let show = |place| lens.project(place).filter(|&at| lens.area.inset(-REACH).contains(at));
        if !self.tool.moves_points() {
            let items = self.sketch().items.iter().enumerate();
            let own = items.filter(|(_, item)| Tool::of(item.roadwork) == self.tool);
            let badge =
                |(index, item)| Some((Target::Item(index), show(self.foot_of(item))? + PIN));
            return own.filter_map(badge).collect();
        }
        let points = self.sketch().points.iter().enumerate().filter_map(|(index, point)| {
            Some((Target::Point(index), show(horizontal(point.position).with_y(point.height))?))
        });
        let mut handles = Vec::from_iter(points);
        let room = ELBOW_ROOM * (handles.len() as f32 / CROWD as f32).clamp(1.0, 2.5);
        let mut last = Vec2::MAX;
        handles.retain(|&(target, at)| {
            let is_shown = Some(target) == self.selected || at.distance(last) > room;
            last = if is_shown { at } else { last };
            is_shown
        });
        handles
    }

    /// The nearest handle in reach of a point of the overlay, or else the road there.
    pub fn target_at(&self, at: Vec2, lens: &Lens) -> Option<Target> {
        let handles = self.handles(lens).into_iter().map(|(it, place)| (it, place.distance(at)));
        let nearest = handles.filter(|&(_, away)| away < REACH).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map(|(target, _)| target).or_else(|| self.road_at(at, lens).map(Target::Road))
    }

    /// The distance of the road that is in reach of a point of the overlay, if any is.
    pub fn road_at(&self, at: Vec2, lens: &Lens) -> Option<f32> {
        let metres = self.road_nearest(at, lens);
        let place = self.place(metres);
        let is_roadside = matches!(self.brush(), Some(Roadwork::Landmark(..)));
        let half = if is_roadside { ROADSIDE } else { self.curve().at(metres).road[0] };
        let away = lens.project(place)?.distance(at);
        (self.has_road() && away < REACH.max(half / lens.scale_at(place) + 6.0)).then_some(metres)
    }

    /// The distance of the road that appears nearest to a point of the overlay.
    pub fn road_nearest(&self, at: Vec2, lens: &Lens) -> f32 {
        let (eye, way) = lens.ray(at);
        let misses = self.curve().samples().map(|(metres, point)| {
            let to = horizontal(point.position).with_y(point.height) - eye;
            let depth = to.dot(way).max(f32::EPSILON);
            (metres, (to / depth - way).length_squared())
        });
        misses.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(metres, _)| metres)
    }

    /// The ground under a point of the overlay, if it is as high as the road at a distance.
    pub fn ground_at(&self, at: Vec2, lens: &Lens, metres: f32) -> Vec2 {
        lens.on_plane(at, self.curve().at(metres).height).xz()
    }
}
