//! What tells of things out of sight: the radar, and markers at the edge of a pane.

use glam::{Vec2, vec2};
use norimono_rally::{FlagKind, Phase, Rally};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use super::camera::Rig;
use super::cars::BLUES;
use super::course::livery;
use super::traffic::Traffic;
use super::{on_road, words};
use crate::cabinet::Frame;
use crate::cabinet::hud::{BAD, GOOD, INK, MUTED, pointer};

/// The largest that the map may be.
const MAP: Vec2 = vec2(124.0, 189.0);
const PADDING: f32 = 10.0;
const CAPTION: f32 = 24.0;
/// A red car gets a marker when it is this many cells outside a pane.
const WARNING_CELLS: f32 = 6.0;

/// A flag `size` units high, centred on a point.
pub(super) fn flag_icon(overlay: &mut Overlay, at: Vec2, size: f32, color: Color) {
    let outline = [(-0.25, 0.05), (-0.25, 0.5), (-0.42, 0.5), (-0.42, -0.55), (0.55, -0.22)];
    overlay.polygon(outline.map(|(x, y)| at + vec2(x, y) * size), color);
}

/// Draws the radar, hung by its `anchor`: flags are flags or letters, red cars dots, players arrows.
pub(super) fn draw(
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
    frame: &Frame<Rally>,
    rigs: &[Rig],
    traffic: &Traffic,
) {
    let (game, maze) = (frame.game, frame.game.maze());
    let cells = vec2(maze.width() as f32, maze.height() as f32);
    let scale = (MAP / cells).min_element();
    let has_waves = game.red_cars().iter().any(|red| red.role.is_some());
    let caption = Vec2::Y * if has_waves { CAPTION } else { 0.0 };
    let size = (cells * scale).max(vec2(100.0, 30.0));
    let panel = Rect::anchored(anchor, at, size + 2.0 * PADDING + caption);
    let map = Rect { min: panel.min + caption, ..panel }.place(Anchor::CENTER, cells * scale);
    let spot = |place: Vec2| map.min + (place + 0.5) * scale;

    overlay.panel(panel, 10.0, INK.alpha(0.86));
    overlay.frame(map.inset(-3.0), 4.0, 1.5, MUTED.alpha(0.35));
    if has_waves {
        let (word, color) = match game.red_cars() {
            reds if reds.iter().all(|red| red.is_parked()) => (words::PARKED, MUTED),
            _ if game.is_pressing() => (words::HUNTING, BAD),
            _ => (words::EASING, GOOD),
        };
        let style = TextStyle::display(11.0).flat().color(color).anchor(Anchor::CENTER).fit(size.x);
        overlay.text(panel.at(Anchor::TOP) + Vec2::Y * 16.0, style, word);
    }
    for rig in rigs {
        let target = vec2(rig.camera.target.x, rig.camera.target.z);
        let [min, max] =
            [-0.89, 0.89].map(|way| spot(target + rig.reach * way).clamp(map.min, map.max));
        overlay.rect(Rect { min, max }, MUTED.alpha(0.14));
    }
    for flag in game.flags() {
        let (at, (color, letter)) = (spot(flag.cell.centre()), livery(flag.kind));
        if flag.kind == FlagKind::Plain {
            flag_icon(overlay, at, 11.0, color);
        } else {
            let style = TextStyle::display(10.0).color(color.mix(Color::WHITE, 0.35));
            overlay.text(at, style.anchor(Anchor::CENTER), letter);
        }
    }
    for pose in &traffic.reds {
        overlay.circle(spot(pose.place_at(frame.blend)), 3.8, BAD);
    }
    for (pose, blue) in traffic.players.iter().zip(BLUES) {
        let way = Vec2::from_angle(pose.yaw).rotate(Vec2::NEG_Y);
        pointer(overlay, spot(pose.place_at(frame.blend)), way, 14.0, blue.mix(Color::WHITE, 0.55));
    }
}

/// Marks the edge of a pane where a red car is about to come in; the nearer, the larger.
pub(super) fn draw_markers(
    overlay: &mut Overlay,
    pane: Rect,
    rig: &Rig,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) {
    if frame.game.phase() != Phase::Driving {
        return;
    }
    let (cell, rail) = (pane.size().x / (2.0 * rig.reach.x), pane.inset(20.0));
    for (pose, red) in traffic.reds.iter().zip(frame.game.red_cars()) {
        let place = on_road(pose.place_at(frame.blend));
        let Some(car) = rig.camera.project(place, pane).filter(|_| !red.is_parked()) else {
            continue;
        };
        let outside = car.distance(car.max(pane.min).min(pane.max)) / cell;
        if outside > 0.0 && outside < WARNING_CELLS {
            let (at, nearness) =
                (car.max(rail.min).min(rail.max), ramp(WARNING_CELLS, 1.0, outside));
            let (way, size) = ((car - at).normalize_or(Vec2::X), 9.0 + 6.0 * nearness);
            let (opacity, at) = ((nearness * 4.0).min(1.0), at - way * 8.0);
            pointer(overlay, at + way * size, way, size * 1.3, Color::WHITE.alpha(opacity));
            overlay.circle(at, size + 2.5, Color::WHITE.alpha(opacity));
            overlay.circle(at, size, super::cars::RED.alpha(opacity));
            let style = TextStyle::display(size * 1.1).flat().color(Color::WHITE.alpha(opacity));
            overlay.text(at, style.anchor(Anchor::CENTER), "!");
        }
    }
}
