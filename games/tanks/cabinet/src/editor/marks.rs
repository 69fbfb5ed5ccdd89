//! What is drawn over an arena for the pointer: brushes, outlines and the knob that turns cover.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_cabinet::editing::Lens;
use norimono_cabinet::hud::{GOLD, INK, pointer};
use norimono_render::{Color, Overlay};
use norimono_tanks::{CoverKind, Item, ItemKind, Terrain, direction};

use super::picture::magnification;
use crate::hud::icons;

/// How near to a thing or a knob a press must be, in units of the overlay. It suits a finger.
const GRAB: f32 = 14.0;
/// From the end of a piece of cover to its knob, in the same units.
const STALK: f32 = 42.0;

/// The ground as a camera shows it.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub lens: &'a Lens,
    pub terrain: &'a Terrain,
}

impl Sight<'_> {
    /// The place on the ground under a point of the overlay.
    pub fn place(self, at: Vec2) -> Vec2 {
        const FAR: f32 = 2000.0;
        let (origin, way) = self.lens.ray(at);
        let hit = self.terrain.sweep(origin, way * FAR).map(|share| origin + way * FAR * share);
        let point = hit.unwrap_or_else(|| self.lens.on_plane(at, 0.0));
        vec2(point.x, point.z)
    }

    fn project(self, place: Vec2) -> Option<Vec2> {
        self.lens.project(self.terrain.point(place))
    }

    /// The thing that is under a point of the overlay, from its foot to its top.
    pub fn pick(self, items: &[Item], at: Vec2) -> Option<usize> {
        let gap = |item: &Item| {
            let foot = self.terrain.point(item.at.place());
            let height =
                if item.kind == ItemKind::Flag { 12.0 } else { f32::from(item.size[1]) / 100.0 };
            let (from, to) =
                (self.lens.project(foot)?, self.lens.project(foot.with_y(foot.y + height))?);
            let share = (at - from).dot(to - from) / from.distance_squared(to).max(1.0);
            let gap = at.distance(from.lerp(to, share.clamp(0.0, 1.0)));
            let reach = self.half(item).max_element() / self.lens.scale_at(foot);
            (gap < reach.max(GRAB * 0.7)).then_some(gap)
        };
        let gaps = items.iter().enumerate().filter_map(|(index, item)| Some((index, gap(item)?)));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Half of a thing's length and width, as it is drawn.
    fn half(self, item: &Item) -> Vec2 {
        match item.kind {
            ItemKind::Cover(CoverKind::Tree) => Vec2::splat(f32::from(item.size[1]) / 300.0),
            ItemKind::Cover(_) => vec2(item.size[2].into(), item.size[0].into()) / 200.0,
            kind => Vec2::splat(kind.room() * magnification(&self.lens.camera)),
        }
    }

    /// Where the knob that turns a thing appears, if it has one.
    fn knob(self, item: &Item) -> Option<Vec2> {
        let ItemKind::Cover(CoverKind::Rock | CoverKind::Wall | CoverKind::Tower) = item.kind
        else {
            return None;
        };
        let out =
            self.half(item).x + STALK * self.lens.scale_at(self.terrain.point(item.at.place()));
        self.project(item.at.place() + ahead(item) * out)
    }

    pub fn is_on_knob(self, item: &Item, at: Vec2) -> bool {
        self.knob(item).is_some_and(|knob| knob.distance(at) < GRAB * 1.3)
    }

    pub fn draw_knob(self, overlay: &mut Overlay, item: &Item) {
        let end = self.project(item.at.place() + ahead(item) * self.half(item).x);
        let Some((end, knob)) = end.zip(self.knob(item)) else { return };
        overlay.line([end, knob], 5.0, INK.alpha(0.7));
        overlay.line([end, knob], 2.5, GOLD);
        overlay.circle(knob, GRAB, INK);
        overlay.circle(knob, GRAB - 2.0, GOLD);
        overlay.arc(knob, 6.0, 0.6..5.0, 2.5, INK);
        let tip = Vec2::from_angle(5.2);
        pointer(overlay, knob + tip * 6.0, tip.perp(), 7.0, INK);
    }

    /// A line round a thing's foot.
    pub fn outline(self, overlay: &mut Overlay, item: &Item, color: Color) {
        let (place, half) = (item.at.place(), self.half(item) + 0.6);
        match item.kind {
            ItemKind::Cover(kind) if kind != CoverKind::Tree => {
                let corners = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)];
                self.trace(
                    overlay,
                    &corners.map(|corner| place + ahead(item).rotate(corner * half)),
                    color,
                );
            }
            _ => self.ring(overlay, place, half.x, color),
        }
    }

    /// A team's flag over its base. From far or from above, the model shows too little of its shape.
    pub fn badge(self, overlay: &mut Overlay, base: Vec2, team: u8) {
        let camera = &self.lens.camera;
        let is_needed = magnification(camera) > 1.0 || camera.forward().y < -0.95;
        if let Some(foot) = self.project(base).filter(|_| is_needed) {
            let at = foot - Vec2::Y * 24.0;
            overlay.polygon([foot, at + vec2(-9.0, 10.0), at + vec2(9.0, 10.0)], INK);
            overlay.circle(at, 16.0, INK);
            icons::flag(overlay, at - Vec2::X, 9.0, team);
        }
    }

    /// A circle that follows the ground.
    pub fn ring(self, overlay: &mut Overlay, centre: Vec2, radius: f32, color: Color) {
        const SIDES: usize = 40;
        let places: [Vec2; SIDES] = std::array::from_fn(|side| {
            centre + Vec2::from_angle(side as f32 * TAU / SIDES as f32) * radius
        });
        self.trace(overlay, &places, color);
    }

    /// A round brush, and a dot at its middle.
    pub fn brush(self, overlay: &mut Overlay, centre: Vec2, radius: f32, color: Color) {
        self.ring(overlay, centre, radius, color);
        self.ring(overlay, centre, radius / 2.0, color.alpha(0.35));
        if let Some(middle) = self.project(centre) {
            overlay.circle(middle, 4.5, INK.alpha(0.7));
            overlay.circle(middle, 3.0, color);
        }
    }

    fn trace(self, overlay: &mut Overlay, places: &[Vec2], color: Color) {
        let Some(points) = Option::<Vec<_>>::from_iter(places.iter().map(|&it| self.project(it)))
        else {
            return;
        };
        overlay.outline(
            points.iter().copied(),
            5.0,
            INK.alpha(0.6 * f32::from(color.to_bytes()[3]) / 255.0),
        );
        overlay.outline(points, 2.5, color);
    }
}

fn ahead(item: &Item) -> Vec2 {
    direction(f32::from(item.bearing).to_radians())
}
