//! What is written over the cars: who is who, the snores of a challenge stage, and the bang.

use std::f32::consts::{PI, TAU};
use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK, own_marker};
use norimono_cabinet::{Frame, Phrase};
use norimono_rally::{Phase, Player, Rally, Role};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::Game;
use norimono_sim::math::ramp;

use super::camera::Viewport;
use super::cars::{RED, paint};
use super::traffic::Traffic;
use super::words;

/// Seconds that the burst of a crash stays. It is gone before the wreck lands.
const BURST: f32 = 0.85;
/// The most room that a player's name takes.
pub(super) const NAME_WIDTH: f32 = 190.0;

pub(super) fn draw(
    overlay: &mut Overlay,
    pane: Rect,
    viewport: &Viewport,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) {
    let cell = viewport.cell_size(pane);
    let spot = |place| viewport.spot(place, pane).filter(|&at| pane.inset(cell * 0.4).contains(at));
    for red in frame.game.red_cars().iter().filter(|red| red.is_parked()) {
        match (spot(red.car.position()), red.role) {
            (Some(at), _) if frame.game.is_challenge() || red.is_asleep() => {
                draw_snores(overlay, at, cell, frame.time())
            }
            (Some(at), Some(role)) if red.pilot.is_none() => {
                draw_tag(overlay, at + Vec2::Y * cell * 0.62, name_of(role))
            }
            _ => {}
        }
    }
    let game = frame.game;
    for seat in 0..game.seats() {
        let pose = traffic.pose_of(game, seat);
        let Some(at) = spot(pose.place_at(frame.blend)) else { continue };
        let at = at - Vec2::Y * cell * 0.55 * pose.heights[0];
        let blue = game.blue_car(seat);
        if (blue.is_none() && pose.wrecked_for.is_some())
            || (seat != viewport.seat && blue.is_some_and(|it| is_lost_to(game, it, viewport.seat)))
        {
            continue;
        }
        if let Some(age) = pose.wrecked_for.filter(|&age| age < BURST) {
            draw_burst(
                overlay,
                at + Vec2::Y * cell * 0.1,
                cell * 1.5,
                age,
                frame.view_options.calm,
            );
        } else if frame.is_marked(seat) || (game.versus().is_some() && seat == viewport.seat) {
            // A match changes everyone's car at each turn, so there it says "You" each time.
            let seconds = match game.phase() {
                Phase::Ready(_) if game.versus().is_some() => frame.time() % PI,
                _ => frame.time(),
            };
            own_marker(overlay, at - Vec2::Y * cell * 0.6, paint(frame, seat), seconds);
        } else if game.versus().is_some() {
            let style = TextStyle::display(13.0).color(paint(frame, seat).mix(Color::WHITE, 0.5));
            let (style, name) =
                (style.anchor(Anchor::BOTTOM).elide(NAME_WIDTH), player_name(frame, seat));
            let half = overlay.measure(style, &name) / 2.0;
            let above =
                vec2(at.x.min(pane.max.x - half).max(pane.min.x + half), at.y - cell * 0.62);
            overlay.text(above, style, name);
        } else if traffic.players.len() > 1 {
            draw_name(overlay, pane, at, cell, frame, seat);
        }
    }
}

/// Whether a tunnel has hidden a blue car from a seat that hunts it.
pub(super) fn is_lost_to(game: &Rally, blue: &Player, seat: usize) -> bool {
    blue.is_hidden() && game.blue_car(seat).is_none()
}

/// What a player is called on the road: by name, or else "1P" and so on.
pub(super) fn player_name(frame: &Frame<Rally>, seat: usize) -> impl Display {
    let name = frame.given_name(seat);
    let is_numbered =
        frame.is_player(seat) && (frame.game.versus().is_none() || !frame.is_you(seat));
    fmt::from_fn(move |out| match name {
        Some(name) => out.write_str(name),
        None if !is_numbered => frame.name(seat).fmt(out),
        None => write!(out, "{}P", seat + 1),
    })
}

/// Says whose car is `at` a point of a pane. Each seat has a corner of its own, so that all can be
/// read when the cars are together.
fn draw_name(
    overlay: &mut Overlay,
    pane: Rect,
    at: Vec2,
    cell: f32,
    frame: &Frame<Rally>,
    seat: usize,
) {
    // In a queue of more than two, a name must keep level with its car.
    let is_queue = frame.game.players().len() > 2;
    let (across, drop) = if is_queue { (0.95, [-0.22, 0.22][seat / 2 % 2]) } else { (0.65, -0.55) };
    let side = [-1.0, 1.0][seat % 2];
    let mut beside = at + vec2(across * side, drop) * cell;
    let style = TextStyle::display(15.0).color(paint(frame, seat).mix(Color::WHITE, 0.6));
    if let Some(name) = frame.given_name(seat) {
        // A name may be long, so it grows away from the car, but not out of the pane.
        let half = overlay.measure(style, name).min(NAME_WIDTH) / 2.0;
        beside.x += side * (half - 0.35 * cell);
        beside.x = beside.x.min(pane.max.x - half).max(pane.min.x + half);
    }
    overlay.text(beside, style.anchor(Anchor::CENTER).fit(NAME_WIDTH), player_name(frame, seat));
}

fn name_of(role: Role) -> Phrase {
    match role {
        Role::Cutter => words::CUTTER,
        Role::Guard => words::GUARD,
        Role::Roamer => words::ROAMER,
        _ => words::TAIL,
    }
}

fn draw_tag(overlay: &mut Overlay, at: Vec2, name: Phrase) {
    let style = TextStyle::display(11.0).flat().anchor(Anchor::CENTER);
    let slab = Rect::anchored(Anchor::CENTER, at, vec2(overlay.measure(style, name) + 16.0, 20.0));
    overlay.slab(slab.inset(-2.0), INK);
    overlay.slab(slab, RED.scaled(0.85));
    overlay.text(at, style, name);
}

fn draw_snores(overlay: &mut Overlay, at: Vec2, cell: f32, time: f32) {
    for age in [0.0, 0.5].map(|head_start| (time * 0.6 + head_start).fract()) {
        let color = Color::WHITE.alpha(2.5 * (1.0 - age).min(0.4));
        let style = TextStyle::display(9.0 + 9.0 * age).color(color).anchor(Anchor::CENTER);
        overlay.text(at + vec2(0.2 + 0.4 * age, -0.45 - 0.6 * age) * cell, style, "Z");
    }
}

/// A comic's star of three layers, which springs open and snaps shut.
fn draw_burst(overlay: &mut Overlay, at: Vec2, radius: f32, age: f32, is_calm: bool) {
    const POINTS: u8 = 22;
    let spring = 1.0 - (-age * 16.0).exp() * (age * 24.0).cos();
    let radius = radius * spring * ramp(BURST, BURST - 0.15, age);
    let jiggle = if is_calm { 0.0 } else { (age * 12.0).floor() };
    for (share, color) in [(1.08, INK), (1.0, RED), (0.78, GOLD)] {
        let corners = (0..=POINTS).map(|point| {
            let point = point % POINTS;
            let spike = 1.0 + 0.14 * (f32::from(point) * 2.3 + jiggle).sin();
            let reach = radius * share * if point.is_multiple_of(2) { spike } else { 0.62 };
            at + Vec2::from_angle(f32::from(point) / f32::from(POINTS) * TAU)
                * reach
                * vec2(1.0, 0.78)
        });
        overlay.polygon([at].into_iter().chain(corners), color);
    }
    if radius > 1.0 {
        overlay.text(
            at,
            TextStyle::display(radius * 0.3).anchor(Anchor::CENTER).fit(radius * 1.3),
            words::BANG,
        );
    }
}
