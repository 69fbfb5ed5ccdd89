//! Marks over the field: foes and crates, the sight, and blows given and taken.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use norimono_cabinet::Phrase;
use norimono_cabinet::hud::{BAD, GOLD, INK, own_marker, pointer};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{Game, math};
use norimono_tanks::{Kind, Surface, Tank};

use super::pane::Pane;
use super::radar::supply_sign;
use crate::camera::Viewpoint;
use crate::livery::Livery;
use crate::names::short_call_sign;
use crate::pose::posed;

/// Seconds for which a blow given or taken is shown.
pub(super) const BLOW_SHOWS: f32 = 1.2;
const DIAGONALS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

norimono_cabinet::phrases! {
    INCOMING = "Incoming! Move!", "砲撃！ 回避せよ！";
}

/// A shell's mark on the HUD.
#[derive(Clone, Copy)]
pub(super) enum Blow {
    /// The viewer's shell struck here.
    Dealt { at: Vec3, word: Phrase, color: Color, kills: bool },
    /// The viewer was hit from this place.
    Taken { from: Vec2 },
}

/// A line with a dark edge, so that it shows on snow and sand.
fn stroke<const N: usize>(overlay: &mut Overlay, points: [Vec2; N], width: f32, color: Color) {
    overlay.line(points, width + 2.0, INK.alpha(0.6));
    overlay.line(points, width, color);
}

pub(super) fn tanks_and_crates(overlay: &mut Overlay, pane: &Pane) {
    let (game, own) = (pane.frame.game, pane.own());
    let target = pane.aid.and_then(|aid| aid.target(game, pane.seat));
    for seat in (0..game.seats()).filter(|&seat| seat != pane.seat && game.tanks()[seat].is_alive())
    {
        let tank = posed(pane.frame, seat);
        let livery = Livery::of_seat(pane.frame, seat).body.mix(Color::WHITE, 0.15);
        let color = if matches!(tank.kind, Kind::Battle | Kind::Truck) { livery } else { BAD };
        if let Some(at) = pane.find(pane.over(&tank)) {
            let share = tank.armour / game.rules().class(tank.kind).armour;
            tag(overlay, at, share, color, tank.team == own.team);
            if target == Some(seat) || seat < game.players() {
                let style = TextStyle::display(10.0).anchor(Anchor::BOTTOM);
                overlay.text(
                    at - Vec2::Y * if share < 1.0 { 30.0 } else { 21.0 },
                    style,
                    short_call_sign(pane.frame, seat),
                );
            }
        } else if pane.find(tank.centre()).is_none() && tank.team != own.team {
            let way = pane.relative(tank.place()).normalize_or(Vec2::Y);
            let size =
                math::lerp(32.0, 19.0, math::ramp(20.0, 90.0, tank.place().distance(own.place())));
            pointer(
                overlay,
                pane.area.center() + way * pane.area.size() * vec2(0.44, 0.41),
                way,
                size,
                color,
            );
        }
        if target == Some(seat) {
            brackets(overlay, pane, &tank);
        }
    }
    let is_marked = pane.frame.is_marked(pane.seat) && pane.viewpoint != Viewpoint::Gunner;
    if let Some(at) = pane.find(own.position + Vec3::Y * own.length * 0.72).filter(|_| is_marked) {
        own_marker(overlay, at, Livery::of_seat(pane.frame, pane.seat).body, pane.frame.time());
    }
    for it in game.crates() {
        if let Some(at) = pane.find(it.position + Vec3::Y * 7.0) {
            overlay.circle(at, 11.0, INK.alpha(0.75));
            supply_sign(overlay, at, 6.5, it.supply);
        }
    }
}

/// An arrowhead over a foe or a dot over a comrade, with a bar of its armour once it is hurt.
fn tag(overlay: &mut Overlay, at: Vec2, armour: f32, color: Color, is_comrade: bool) {
    if is_comrade {
        overlay.circle(at - Vec2::Y * 8.0, 6.5, Color::WHITE);
        overlay.circle(at - Vec2::Y * 8.0, 4.8, color);
    } else {
        pointer(overlay, at - Vec2::Y * 8.0, Vec2::Y, 15.0, color);
    }
    if armour < 1.0 {
        let bar = Rect::anchored(Anchor::BOTTOM, at - Vec2::Y * 19.0, vec2(38.0, 4.0));
        overlay.rect(bar.inset(-1.5), INK.alpha(0.8));
        overlay.rect(bar.place(Anchor::LEFT, bar.size() * vec2(armour, 1.0)), color);
    }
}

/// Corners round the tank that the aid is aiming at.
fn brackets(overlay: &mut Overlay, pane: &Pane, tank: &Tank) {
    let flank = tank.centre() + pane.camera.right() * tank.length * 0.62;
    let (Some(at), Some(flank)) = (pane.find(tank.centre()), pane.camera.project(flank, pane.area))
    else {
        return;
    };
    let half = at.distance(flank).clamp(16.0, 110.0) * vec2(1.0, 0.8);
    for way in DIAGONALS {
        let corner = at + way * half;
        stroke(
            overlay,
            [corner - Vec2::X * way * 8.0, corner, corner - Vec2::Y * way * 8.0],
            2.0,
            GOLD,
        );
    }
}

/// On the landing mark, a ring that closes as the gun reloads; in the gunner's view, a graticule and the range too.
pub(super) fn sight(overlay: &mut Overlay, pane: &Pane) {
    let (game, own) = (pane.frame.game, pane.own());
    let is_under_fire = game.shells().iter().any(|shell| {
        let reach = shell.warhead.splash_radius + own.length / 2.0;
        shell.team != own.team
            && shell.mark.is_some_and(|mark| mark.at.xz().distance(own.place()) < reach)
    });
    if is_under_fire {
        let style = TextStyle::display(24.0)
            .anchor(Anchor::CENTER)
            .color(BAD)
            .fit(pane.area.size().x * 0.8);
        // Over the viewer's own tank, where it hides no foe.
        overlay.text(pane.area.at(Anchor(vec2(0.5, 0.66))), style, INCOMING);
    }
    let is_gunner = pane.viewpoint == Viewpoint::Gunner;
    if is_gunner {
        eyepiece(overlay, pane, &own);
    }
    let Some(impact) = game.forecast(pane.seat, |_| ()) else { return };
    let lag = own.pivot() - game.tanks()[pane.seat].pivot();
    let Some(at) = pane.find(impact.at + lag) else { return };
    let color = if matches!(impact.surface, Surface::Tank(..)) { GOLD } else { Color::WHITE };
    let loaded = -FRAC_PI_2..TAU * own.reload.progress() - FRAC_PI_2;
    overlay.arc(at, 11.0, loaded.clone(), 4.5, INK.alpha(0.5));
    overlay.arc(at, 11.0, loaded, 2.2, color);
    overlay.circle(at, 3.2, INK.alpha(0.6));
    overlay.circle(at, 2.0, color);
    if is_gunner {
        for way in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            stroke(overlay, [at + way * 46.0, at + way * 150.0], 2.2, color);
            for notch in [46.0, 80.0, 115.0, 150.0] {
                let (middle, half) = (at + way * notch, way.perp() * notch * 0.07);
                stroke(overlay, [middle - half, middle + half], 2.2, color);
            }
        }
        let (style, metres) = (
            TextStyle::display(15.0).anchor(Anchor::LEFT).color(color),
            impact.at.distance(own.pivot()),
        );
        overlay.text(at + vec2(16.0, 84.0), style, format_args!("{metres:.0} m"));
    }
}

/// The rim of the gunner's sight, with the barrel's elevation on its right.
fn eyepiece(overlay: &mut Overlay, pane: &Pane, own: &Tank) {
    /// Half of each side's arc, in radians.
    const SPAN: f32 = 0.6;
    let (centre, radius) = (pane.area.center(), pane.area.size().min_element() * 0.39);
    let on_rim = |angle: f32, inward: f32| centre + Vec2::from_angle(angle) * (radius - inward);
    for side in [0.0, TAU / 2.0] {
        overlay.arc(centre, radius, side - SPAN..side + SPAN, 4.5, INK.alpha(0.5));
        overlay.arc(centre, radius, side - SPAN..side + SPAN, 2.2, Color::WHITE);
        for notch in -4..=4 {
            let (angle, length) =
                (side + notch as f32 * SPAN / 4.0, if notch % 4 == 0 { 16.0 } else { 7.0 });
            stroke(overlay, [on_rim(angle, 0.0), on_rim(angle, length)], 2.0, Color::WHITE);
        }
    }
    let angle = -own.elevation * SPAN / 60_f32.to_radians();
    pointer(overlay, on_rim(angle, -13.0), -Vec2::from_angle(angle), 16.0, GOLD);
    let style = TextStyle::display(13.0).anchor(Anchor::LEFT).color(GOLD);
    let degrees = own.elevation.to_degrees().round() as i32;
    overlay.text(on_rim(angle, -26.0), style, format_args!("{degrees}°"));
}

pub(super) fn blow(overlay: &mut Overlay, pane: &Pane, blow: Blow, age: f32) {
    let opacity = math::ramp(BLOW_SHOWS, BLOW_SHOWS * 0.6, age);
    match blow {
        Blow::Dealt { at, word, color, kills } => {
            let Some(at) = pane.find(at) else { return };
            let (reach, width) = if kills { (26.0, 4.5) } else { (16.0, 2.5) };
            let reach = reach * (1.0 + 0.6 * (-age * 16.0).exp());
            for way in DIAGONALS.into_iter().filter(|_| age < 0.45) {
                stroke(overlay, [at + way * reach * 0.5, at + way * reach], width, Color::WHITE);
            }
            let style = TextStyle::display(12.0).anchor(Anchor::TOP).color(color.alpha(opacity));
            overlay.text(at + Vec2::Y * 38.0, style, word);
        }
        Blow::Taken { from } => {
            let way = pane.relative(from).normalize_or(Vec2::Y);
            let (centre, radius) = (pane.area.center(), pane.area.size().min_element() * 0.3);
            for (spread, width) in [(0.34, 4.0), (0.2, 9.0)] {
                let angles = way.to_angle() - spread..way.to_angle() + spread;
                overlay.arc(centre, radius + width / 2.0, angles, width, BAD.alpha(0.85 * opacity));
            }
            let base = centre + way * (radius + 8.0);
            overlay.polygon(
                [base + way * 15.0, base + way.perp() * 13.0, base - way.perp() * 13.0],
                BAD.alpha(0.85 * opacity),
            );
        }
    }
}
