//! The radar: the whole maze's flags and cars, but no walls and no rocks.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{BAD, GOOD, INK, MUTED, pointer};
use norimono_rally::{Car, Feature, FlagKind, Half, Rally};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::{lerp, ramp};

use super::camera::{KEYSTONE, Viewport};
use super::captions::is_lost_to;
use super::cars::{blue_paint, paint};
use super::course::livery;
use super::streets::models::{BRICK, ICE, RAMP, SIGN_BLUE};
use super::streets::railway::nose;
use super::traffic::Traffic;
use super::words;

/// The largest that the map may be.
const MAP: Vec2 = vec2(160.0, 210.0);
const PADDING: f32 = 10.0;
const CAPTION: f32 = 24.0;

/// A flag `size` units high, centred on a point.
pub(super) fn flag_icon(overlay: &mut Overlay, at: Vec2, size: f32, color: Color) {
    let outline = [(-0.25, 0.05), (-0.25, 0.5), (-0.42, 0.5), (-0.42, -0.55), (0.55, -0.22)];
    overlay.polygon(outline.map(|(x, y)| at + vec2(x, y) * size), color);
}

/// The cells from a panel to the nearest car or rock in the picture: 0 if it covers one.
pub(super) fn clearance(panel: Rect, window: Rect, game: &Rally, viewports: &[Viewport]) -> f32 {
    let things = || {
        let rocks = game.rocks().iter().map(|rock| rock.centre());
        let reds = game.red_cars().iter().filter(|red| red.is_deadly()).map(|red| red.car);
        game.players().iter().map(|player| player.car).chain(reds).map(Car::position).chain(rocks)
    };
    let gaps = viewports.iter().flat_map(|viewport| {
        let pane = window.part(viewport.pane);
        let covered = Rect { min: panel.min.max(pane.min), max: panel.max.min(pane.max) };
        let gap = move |at: Vec2| at.distance(at.max(covered.min).min(covered.max));
        // A panel over another viewer's pane hides nothing of this one.
        let is_over_pane = covered.size().min_element() > 0.0;
        let spots =
            things().filter_map(move |place| viewport.spot(place, pane).filter(|_| is_over_pane));
        spots.map(move |at| gap(at) / viewport.cell_size(pane))
    });
    gaps.fold(f32::MAX, f32::min)
}

/// Draws the radar, hung by its `anchor`: flags are flags or letters, red cars dots, players arrows.
pub(super) fn draw(
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
    frame: &Frame<Rally>,
    viewports: &[Viewport],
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

    // It thins to show whatever could wreck the player behind it.
    let opacity =
        lerp(0.5, 0.9, ramp(0.0, 1.0, clearance(panel, overlay.bounds(), game, viewports)));
    overlay.panel(panel, 10.0, INK.alpha(opacity));
    overlay.frame(map.inset(-3.0), 4.0, 1.5, MUTED.alpha(0.35));
    if has_waves {
        let (word, color) = match game.red_cars() {
            _ if game.players().iter().all(|player| player.is_hidden()) => (words::HIDDEN, GOOD),
            reds if reds
                .iter()
                .all(|red| red.is_parked() || red.is_away() || red.is_follower()) =>
            {
                (words::PARKED, MUTED)
            }
            _ if game.is_pressing() => (words::HUNTING, BAD),
            _ => (words::EASING, GOOD),
        };
        let style = TextStyle::display(11.0).color(color).anchor(Anchor::CENTER).fit(size.x);
        overlay.text(panel.at(Anchor::TOP) + Vec2::Y * 16.0, style, word);
    }
    for viewport in viewports {
        let target = vec2(viewport.camera.target.x, viewport.camera.target.z);
        let [min, max] = [-1.0, 1.0]
            .map(|way| spot(target + viewport.reach / KEYSTONE * way).clamp(map.min, map.max));
        overlay.rect(Rect { min, max }, MUTED.alpha(0.14));
    }
    draw_streets(overlay, game, map, &spot);
    for flag in game.flags() {
        let (at, (color, letter)) = (spot(flag.cell.centre()), livery(flag.kind));
        if flag.kind == FlagKind::Plain {
            flag_icon(overlay, at, 12.5, color);
        } else {
            let style = TextStyle::display(12.0).color(color.mix(Color::WHITE, 0.35));
            overlay.text(at, style.anchor(Anchor::CENTER), letter);
        }
    }
    for (pose, red) in traffic.reds.iter().zip(game.red_cars()).filter(|(_, red)| !red.is_away()) {
        let at = spot(pose.place_at(frame.blend));
        match red.pilot.map(|pilot| usize::from(pilot.seat)) {
            Some(seat) if frame.viewer_of(seat).is_some() => {
                overlay.circle(at, 8.0, Color::WHITE);
                overlay.circle(at, 6.2, BAD);
                overlay.circle(at, 3.0, paint(frame, seat));
            }
            _ if red.is_asleep() => overlay.arc(at, 2.6, 0.0..TAU, 1.5, BAD),
            _ if red.is_follower() => overlay.circle(at, 2.8, BAD),
            _ => {
                overlay.circle(at, 5.6, INK);
                overlay.circle(at, 4.2, BAD);
            }
        }
    }
    // Four colours need more of their strength than two to be told apart.
    let paleness = if traffic.players.len() > 2 { 0.25 } else { 0.55 };
    for (pose, player) in traffic.players.iter().zip(game.players()) {
        if viewports.iter().any(|viewport| is_lost_to(game, player, viewport.seat)) {
            continue;
        }
        let way = Vec2::from_angle(pose.yaw).rotate(Vec2::NEG_Y);
        pointer(
            overlay,
            spot(pose.place_at(frame.blend)),
            way,
            15.0,
            blue_paint(frame, player.seat.into()).mix(Color::WHITE, paleness),
        );
    }
}

/// The half of a rush that has the flags, and each fixture as a stroke along its road.
fn draw_streets(overlay: &mut Overlay, game: &Rally, map: Rect, spot: &dyn Fn(Vec2) -> Vec2) {
    if let Some(rush) = game.rush() {
        let avenue = spot(Vec2::Y * f32::from(rush.avenue)).y;
        let [top, bottom] =
            if rush.half == Half::North { [map.min.y, avenue] } else { [avenue, map.max.y] };
        overlay
            .rect(Rect { min: map.min.with_y(top), max: map.max.with_y(bottom) }, GOOD.alpha(0.12));
        overlay.line([map.min.with_y(avenue), map.max.with_y(avenue)], 1.5, MUTED.alpha(0.4));
    }
    for fixture in game.fixtures() {
        let [first, exit] = [fixture.cells[0], fixture.exit].map(|cell| spot(cell.centre()));
        match fixture.feature {
            Feature::Ice => overlay.circle(first, 4.0, ICE.alpha(0.55)),
            Feature::Tunnel => overlay.line([first, exit], 4.5, BRICK.scaled(1.3)),
            Feature::OneWay | Feature::Ramp => {
                let color = if fixture.feature == Feature::Ramp {
                    RAMP
                } else {
                    SIGN_BLUE.mix(Color::WHITE, 0.3)
                };
                overlay.line([first, exit], 1.5, color);
                pointer(overlay, exit, exit - first, 7.0, color);
            }
            Feature::Crossing => {
                overlay.line(
                    [map.min.with_y(first.y), map.max.with_y(first.y)],
                    1.0,
                    MUTED.alpha(0.6),
                );
                let Some((nose, times)) = nose(game, fixture, game.maze().width() as f32 / 2.0)
                else {
                    continue;
                };
                let ends = [nose, nose - fixture.way.step().x as f32 * times.length];
                overlay.line(
                    ends.map(|x| first.with_x(spot(Vec2::X * x).x.clamp(map.min.x, map.max.x))),
                    4.0,
                    Color::WHITE,
                );
            }
        }
    }
}
