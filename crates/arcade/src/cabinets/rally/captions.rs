//! What is written over the cars: who is who, the snores of a challenge stage, and the bang.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_rally::{Rally, Role};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::ramp;

use super::camera::Rig;
use super::cars::{BLUES, RED};
use super::traffic::Traffic;
use super::words;
use crate::cabinet::Frame;
use crate::cabinet::hud::{GOLD, INK};
use crate::language::Phrase;

/// Seconds that the burst of a crash stays. It is gone before the wreck lands.
const BURST: f32 = 0.85;

pub(super) fn draw(
    overlay: &mut Overlay,
    pane: Rect,
    rig: &Rig,
    frame: &Frame<Rally>,
    traffic: &Traffic,
) {
    let cell = rig.cell_size(pane);
    let spot = |place| rig.spot(place, pane).filter(|&at| pane.inset(cell * 0.4).contains(at));
    for red in frame.game.red_cars().iter().filter(|red| red.is_parked()) {
        match (spot(red.car.position()), red.role) {
            (Some(at), _) if frame.game.is_challenge() => {
                draw_snores(overlay, at, cell, frame.time())
            }
            (Some(at), Some(role)) => draw_tag(overlay, at + Vec2::Y * cell * 0.62, name_of(role)),
            _ => {}
        }
    }
    for (seat, pose) in traffic.players.iter().enumerate() {
        let Some(at) = spot(pose.place_at(frame.blend)) else { continue };
        if let Some(age) = pose.wrecked_for.filter(|&age| age < BURST) {
            draw_burst(overlay, at + Vec2::Y * cell * 0.1, cell * 1.5, age, frame.outlook.calm);
        } else if frame.players() > 1 {
            // One to each side, so that both can be read when the cars are together.
            let beside = at + vec2(1.3 * (seat as f32 - 0.5), -0.55) * cell;
            let style = TextStyle::display(15.0).color(BLUES[seat].mix(Color::WHITE, 0.6));
            overlay.text(beside, style.anchor(Anchor::CENTER), format_args!("{}P", seat + 1));
        }
    }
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
