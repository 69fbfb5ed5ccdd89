//! The radar, which turns with the camera so that up is the way that the viewer looks.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3Swizzles, vec2};
use norimono_cabinet::hud::{BAD, INK, MARGIN, MUTED, pointer};
use norimono_render::{Anchor, Color, Overlay};
use norimono_tanks::{Arena, CoverKind, Kind, Supply, Tank, direction};

use super::icons;
use super::pane::Pane;
use crate::livery::Livery;
use crate::palette::supply_color;

/// Metres from the middle to the rim. What is farther shows on the rim.
const RANGE: f32 = 110.0;

pub(super) fn draw(overlay: &mut Overlay, pane: &Pane) {
    let (game, own) = (pane.frame.game, pane.own());
    let radius = (pane.area.size().x * 0.13).min(82.0);
    let centre = pane.area.inset(MARGIN + radius).at(Anchor::BOTTOM_RIGHT);
    let plot = |place: Vec2| {
        centre + (pane.relative(place) * radius / RANGE).clamp_length_max(radius - 7.0)
    };
    let is_in_range = |place: Vec2| place.distance(own.place()) < RANGE * 0.9;

    overlay.circle(centre, radius, INK.alpha(0.78));
    let field_of_view =
        (-3..=3).map(|step| centre + Vec2::from_angle(step as f32 * 0.22 - FRAC_PI_2) * radius);
    overlay.polygon(std::iter::once(centre).chain(field_of_view), Color::WHITE.alpha(0.1));
    overlay.arc(centre, radius / 2.0, 0.0..TAU, 1.0, MUTED.alpha(0.25));
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let posts = (-14..=14).map(|step| (side + side.perp() * step as f32 / 14.0) * Arena::HALF);
        overlay.line(posts.filter(|post| is_in_range(*post)).map(plot), 1.5, MUTED.alpha(0.6));
    }
    for (index, cover) in (0..).zip(game.arena().cover()) {
        let place = cover.base.xz();
        if cover.kind != CoverKind::Tree && game.is_standing(index) && is_in_range(place) {
            let dot =
                norimono_render::Rect::anchored(Anchor::CENTER, plot(place), Vec2::splat(3.0));
            overlay.rect(dot, MUTED.alpha(0.4));
        }
    }
    overlay.arc(centre, radius, 0.0..TAU, 3.0, MUTED);

    for mine in game.mines().iter().filter(|mine| is_in_range(mine.place)) {
        overlay.circle(plot(mine.place), 1.6, BAD);
    }
    if let Some(focus) = game.focus() {
        icons::objective(overlay, plot(focus), 7.0);
    }
    for mark in
        game.shells().iter().filter(|shell| shell.team != own.team).filter_map(|shell| shell.mark)
    {
        overlay.arc(plot(mark.at.xz()), 7.0, 0.0..TAU, 1.5, BAD);
    }
    for it in game.crates() {
        supply_sign(overlay, plot(it.position.xz()), 5.0, it.supply);
    }
    for (seat, tank) in game.tanks().iter().enumerate().filter(|(_, tank)| tank.is_alive()) {
        let way = pane.relative(own.place() + direction(tank.heading));
        let color = match tank.kind {
            _ if seat == pane.seat => Color::WHITE,
            Kind::Battle | Kind::Truck => {
                Livery::of_seat(pane.frame, seat).body.mix(Color::WHITE, 0.2)
            }
            _ => BAD,
        };
        if tank.team == own.team {
            pointer(overlay, plot(tank.place()), way, 14.0, color);
        } else {
            blip(overlay, plot(tank.place()), tank, color);
        }
    }
    for (team, flag) in (0..).zip(game.flags().into_iter().flatten()) {
        icons::flag(overlay, plot(flag.place), 6.5, team);
    }
}

/// A foe: a triangle for what is quick, a large square for what is tough, a ring for what lobs, else a diamond.
fn blip(overlay: &mut Overlay, at: Vec2, tank: &Tank, color: Color) {
    let (sides, size, turn) = match tank.kind {
        Kind::Scout | Kind::Rammer => (3, 6.0, 0.0),
        Kind::Heavy | Kind::ShieldBearer | Kind::Bunker => (4, 8.0, 0.5),
        Kind::Howitzer | Kind::Battery | Kind::Airship | Kind::Keep => (8, 6.5, 0.0),
        kind if kind.is_boss() => (6, 10.0, 0.0),
        _ => (4, 6.5, 0.0),
    };
    let corner = |corner| at + direction((corner as f32 + turn) * TAU / sides as f32) * size;
    overlay.polygon((0..sides).map(corner), color);
    if sides == 8 {
        overlay.circle(at, 3.0, INK);
    }
}

/// A cross for a repair, or three bars for rapid fire, reaching `size` units each way.
pub(super) fn supply_sign(overlay: &mut Overlay, at: Vec2, size: f32, supply: Supply) {
    let mut stroke = |middle: Vec2, half: Vec2, width: f32| {
        overlay.line(
            [middle - half, middle + half].map(|end| at + end * size),
            width * size,
            supply_color(supply),
        );
    };
    if supply == Supply::Repair {
        [Vec2::X, Vec2::Y].into_iter().for_each(|arm| stroke(Vec2::ZERO, arm, 0.7));
    } else {
        [-0.7, 0.0, 0.7].into_iter().for_each(|x| stroke(vec2(x, 0.0), Vec2::Y * 0.9, 0.42));
    }
}
