//! Markers at the edge of a pane, for red cars about to appear, for a far-off flag, and for the
//! blue car that a seat hunts.

use glam::{Vec2, Vec3, Vec3Swizzles};
use norimono_cabinet::hud::{INK, pointer};
use norimono_cabinet::{Frame, horizontal};
use norimono_rally::{Phase, Rally, RedCar};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use super::camera::Viewport;
use super::cars::{PAINTS, RED};
use super::course::livery;
use super::radar::flag_icon;
use super::traffic::Traffic;

/// A red car gets a marker when it is this many cells outside a pane.
const WARNING_CELLS: f32 = 6.0;
/// From a pane's edge to the middle of a marker.
const RAIL: f32 = 36.0;
/// The room that the figures in a top corner take.
const CORNER: Vec2 = Vec2::new(270.0, 200.0);
/// In a maze with a side longer than this, the radar is too coarse to steer by.
const VAST: usize = 80;

/// Where a thing that is out of a pane is marked.
pub(super) struct Marker {
    pub at: Vec2,
    /// The way from there to the thing.
    way: Vec2,
    /// How far outside the pane the thing is, in cells.
    cells_out: f32,
}

impl Marker {
    fn of(place: Vec2, viewport: &Viewport, pane: Rect) -> Option<Self> {
        let (spot, rail) = (viewport.spot(place, pane)?, pane.inset(RAIL));
        let cells_out = spot.distance(spot.max(pane.min).min(pane.max)) / viewport.cell_size(pane);
        let at = spot.max(rail.min).min(rail.max);
        (cells_out > 0.0).then(|| Self { at, way: (spot - at).normalize_or(Vec2::X), cells_out })
    }

    /// The marker of a thing at any offset from the middle of the picture. One far down the maze is
    /// behind the camera, so a point on the way stands in for it.
    fn toward(offset: Vec3, viewport: &Viewport, pane: Rect) -> Option<Self> {
        let on_the_way = viewport.camera.target + offset.clamp_length_max(viewport.reach.length());
        let marker = Self::of(on_the_way.xz(), viewport, pane)?;
        // It is up nearly all the time, so it keeps off the figures in the corners and the hints.
        let is_at_side = (marker.at.x - pane.center().x).abs() > pane.size().x / 2.0 - CORNER.x;
        let (top, foot) =
            if is_at_side { (CORNER.y.min(pane.size().y * 0.4), 120.0) } else { (RAIL, 90.0) };
        Some(Self {
            at: marker.at.with_y(marker.at.y.max(pane.min.y + top).min(pane.max.y - foot)),
            ..marker
        })
    }

    /// A ringed badge with an arrow.
    fn draw(&self, overlay: &mut Overlay, radius: f32, color: Color, opacity: f32) {
        let white = Color::WHITE.alpha(opacity);
        pointer(overlay, self.at + self.way * (radius + 6.0), self.way, radius * 1.2, white);
        overlay.circle(self.at, radius + 2.5, white);
        overlay.circle(self.at, radius, color.alpha(opacity));
    }
}

/// The markers of the moving red cars that are just out of sight.
pub(super) fn warnings(
    pane: Rect,
    viewport: &Viewport,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) -> impl Iterator<Item = Marker> {
    // A train that trails out of the picture is no news, unless it is coming back.
    let car = frame.game.car_of(viewport.seat);
    let is_in_tow = move |red: &RedCar| {
        red.is_follower()
            && (red.car.position() - car.position()).dot(car.heading().step().as_vec2()) <= 0.0
    };
    let moving = traffic
        .reds
        .iter()
        .zip(frame.game.red_cars())
        .filter(move |(_, red)| !red.is_parked() && red.is_deadly() && !is_in_tow(red));
    let markers =
        moving.filter_map(move |(pose, _)| Marker::of(pose.place_at(frame.blend), viewport, pane));
    markers.filter(|marker| marker.cells_out < WARNING_CELLS)
}

pub(super) fn draw(
    overlay: &mut Overlay,
    pane: Rect,
    viewport: &Viewport,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) {
    let (game, maze) = (frame.game, frame.game.maze());
    if !matches!(game.phase(), Phase::Ready(_) | Phase::Driving) {
        return;
    }
    if game.blue_car(viewport.seat).is_none() {
        return draw_quarry(overlay, pane, viewport, game);
    }
    if maze.width().max(maze.height()) > VAST || game.time_left().is_some() {
        draw_nearest_flag(overlay, pane, viewport, game);
    }
    for marker in warnings(pane, viewport, frame, traffic) {
        let nearness = ramp(WARNING_CELLS, 1.0, marker.cells_out);
        let (radius, opacity) = (9.0 + 6.0 * nearness, (nearness * 4.0).min(1.0));
        marker.draw(overlay, radius, RED, opacity);
        let style = TextStyle::display(radius * 1.1).flat().color(Color::WHITE.alpha(opacity));
        overlay.text(marker.at, style.anchor(Anchor::CENTER), "!");
    }
}

/// Points to the nearest flag as the crow flies, and says how many cells off it is.
fn draw_nearest_flag(overlay: &mut Overlay, pane: Rect, viewport: &Viewport, game: &Rally) {
    let target = viewport.camera.target;
    let flags = game.flags().map(|flag| (flag, horizontal(flag.cell.centre()) - target));
    let Some((flag, offset)) = flags.min_by(|a, b| a.1.length().total_cmp(&b.1.length())) else {
        return;
    };
    if let Some(marker) = Marker::toward(offset, viewport, pane) {
        marker.draw(overlay, 15.0, INK, 1.0);
        flag_icon(overlay, marker.at, 17.0, livery(flag.kind).0);
        let style = TextStyle::display(13.0).anchor(Anchor::CENTER);
        overlay.text(marker.at - marker.way * 38.0, style, offset.length().round());
    }
}

/// Points a red car's driver to the blue one, and says how many cells off it is.
fn draw_quarry(overlay: &mut Overlay, pane: Rect, viewport: &Viewport, game: &Rally) {
    let blue = &game.players()[0];
    let offset = horizontal(blue.car.position()) - viewport.camera.target;
    if let Some(marker) = Marker::toward(offset, viewport, pane).filter(|_| !blue.is_hidden()) {
        marker.draw(overlay, 18.0, PAINTS[0], 1.0);
        overlay.text(
            marker.at,
            TextStyle::display(14.0).anchor(Anchor::CENTER),
            offset.length().round(),
        );
    }
}
