//! The corners of the HUD: score and wave above, and each player's ship below.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};
use norimono_asteroids::{Asteroids, Phase, Power, Ship, Upgrade};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{self, MARGIN};
use norimono_render::{Anchor, Camera, Color, Overlay, Rect, TextStyle};
use norimono_sim::{Game, math};

use super::stage::Stage;
use super::{cards, icons, nerve, palette, route, scoreboard, words};

/// The size of a shield's gauge.
const GAUGE: Vec2 = vec2(150.0, 12.0);
/// The third and fourth players' panels are this far above the first two.
const PANEL_PITCH: f32 = 172.0;
/// The most width that a player's name takes, and the height that it adds to a panel.
pub(super) const NAME_WIDTH: f32 = 190.0;
const NAME_LINE: f32 = 27.0;
/// A corner of the HUD fades between these distances from what it would hide.
const FADE: [f32; 2] = [120.0, 190.0];

/// The field runs on under the HUD, so a corner fades while a ship or a saucer flies there.
pub(super) fn draw(
    frame: &Frame<Asteroids>,
    stage: &Stage,
    camera: &Camera,
    overlay: &mut Overlay,
) {
    let (game, window) = (frame.game, overlay.bounds());
    let corners = window.inset(MARGIN);
    let corner = |overlay: &mut Overlay, anchor: Anchor, rise: f32| {
        let middle = window.inset(90.0).at(anchor) - Vec2::Y * rise;
        let ships = game.ships().iter().filter(|ship| ship.is_flying()).map(|ship| ship.body);
        let places = (ships.chain(game.saucer().map(|saucer| saucer.body)))
            .flat_map(|body| stage.copies(body.position, FADE[1]))
            .filter_map(|place| camera.project(place, window));
        let gap = places.map(|place| place.distance(middle)).fold(f32::MAX, f32::min);
        overlay.set_opacity(math::lerp(0.35, 1.0, math::ramp(FADE[0], FADE[1], gap)));
        corners.at(anchor) - Vec2::Y * rise
    };
    let (left, right) = (Anchor::TOP_LEFT, Anchor::TOP_RIGHT);
    if let Some(duel) = &game.rules().duel {
        let at = corner(overlay, Anchor::BOTTOM_RIGHT, 0.0);
        scoreboard::draw_round(game, duel, overlay, at);
        for ship in game.ships() {
            let at = corner(overlay, left, -scoreboard::ROW.y * f32::from(ship.seat));
            scoreboard::draw_row(frame, duel, ship, overlay, at);
        }
        return overlay.set_opacity(1.0);
    }
    let is_scored = game.rules().scoring.is_some();
    let at = corner(overlay, left, 0.0);
    if is_scored {
        hud::figure(overlay, at, left, 36.0, hud::SCORE, hud::grouped(game.score()));
    } else {
        hud::figure(overlay, at, left, 36.0, hud::TIME, hud::clock(game.score()));
    }
    let at = corner(overlay, right, 0.0);
    if game.rules().voyage.is_some() {
        route::draw(game, overlay, at);
    } else if let Some(ticks) = game.time_left() {
        nerve::draw_clock(ticks, overlay, at);
    } else if is_scored {
        draw_wave(game, overlay, at);
    } else {
        hud::figure(overlay, at, right, 36.0, words::ROCKS, game.rocks_left());
    }
    for (seat, ship) in game.ships().iter().enumerate() {
        let anchor = [Anchor::BOTTOM_LEFT, Anchor::BOTTOM_RIGHT][seat % 2];
        let mut at = corner(overlay, anchor, PANEL_PITCH * (seat / 2) as f32);
        if shows_names(frame) {
            let style = TextStyle::display(15.0).anchor(anchor).fit(NAME_WIDTH);
            overlay.text(at, style.color(palette::player(frame, ship.seat)), frame.name(seat));
            at.y -= NAME_LINE;
        }
        draw_player(frame, ship, overlay, at, anchor);
    }
    overlay.set_opacity(1.0);
}

/// Whether the panels say whose they are. One or two nameless players at this machine know.
fn shows_names(frame: &Frame<Asteroids>) -> bool {
    let mut seats = 0..frame.game.ships().len();
    seats.len() > 2
        || seats.any(|seat| frame.given_name(seat).is_some() || frame.viewer_of(seat).is_none())
}

fn draw_wave(game: &Asteroids, overlay: &mut Overlay, at: Vec2) {
    let right = Anchor::TOP_RIGHT;
    let wave = hud::figure(overlay, at, right, 36.0, hud::WAVE, game.wave().number);
    let (below, style) = (vec2(at.x, wave.max.y + 14.0), TextStyle::display(15.0).anchor(right));
    if game.wave().phase == Phase::Overdue {
        overlay.text(below, style.color(hud::BAD), words::HURRY);
    } else if game.wave().phase == Phase::Playing && game.bonus() > 0 {
        let bonus = format_args!("{} {}", words::BONUS, hud::grouped(game.bonus()));
        overlay.text(below, style.color(hud::MUTED), bonus);
    }
}

/// A player's panel, which grows up and inward from `at`. One on the right is a mirror image.
fn draw_player(
    frame: &Frame<Asteroids>,
    ship: &Ship,
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
) {
    let game = frame.game;
    let inward = 1.0 - 2.0 * anchor.0.x;
    let place = |across: f32, up: f32| at + vec2(across * inward, -up);
    let (label, livery) =
        (TextStyle::display(13.0).anchor(anchor), palette::player(frame, ship.seat));
    if ship.lives == Some(0) {
        overlay.text(place(0.0, 0.0), label.color(hud::BAD), words::OUT);
        return;
    }
    if let Some(shield) = game.rules().shield {
        let share = ship.charge as f32 / shield.charge as f32;
        let (name, color) =
            if share > 0.0 { (words::SHIELD, hud::GOLD) } else { (words::HYPERSPACE, hud::BAD) };
        hud::gauge(overlay, Rect::anchored(anchor, place(3.0, 0.0), GAUGE), 6, share, livery);
        overlay.text(place(0.0, 23.0), label.color(color), name);
    }
    hud::tally(
        overlay,
        place(11.0, 59.0),
        26.0 * inward,
        ship.lives.unwrap_or(0),
        |overlay, at| {
            hud::pointer(overlay, at, Vec2::NEG_Y, 23.0, livery);
        },
    );
    let mut slots = (0..).map(|slot| place(18.0 + 44.0 * slot as f32, 104.0));
    for (upgrade, centre) in ship.upgrades.iter().zip(&mut slots) {
        let readiness = match upgrade {
            Upgrade::TowLine if game.towed(ship).is_none() => ship.rewind.progress(),
            Upgrade::Armour => f32::from(ship.is_armoured),
            _ => 1.0,
        };
        dial(overlay, centre, readiness, cards::card(upgrade).color);
        cards::picture(overlay, upgrade, centre, 13.0);
    }
    let powers = Power::ALL.iter().filter(|&&power| !ship.power(power).is_over());
    for (&power, centre) in powers.zip(slots) {
        dial(overlay, centre, 1.0 - ship.power(power).progress(), palette::power(power));
        for line in icons::strokes(power) {
            overlay.line(line.map(|point| centre + point * vec2(9.0, -9.0)), 2.6, Color::WHITE);
        }
    }
    if game.rules().blitz.is_some() {
        nerve::draw_multiplier(game, ship, overlay, place(0.0, 48.0), anchor);
    } else if game.multiplier(ship) > 1 {
        let centre = place(GAUGE.x + 44.0, 16.0);
        dial(overlay, centre, 1.0 - ship.chain_window.progress(), hud::GOLD);
        let style =
            TextStyle::display(15.0).anchor(Anchor::CENTER).color(hud::GOLD).flat().fit(26.0);
        overlay.text(centre, style, format_args!("×{}", game.multiplier(ship)));
    }
}

/// A dark disc whose rim shows the `share` of some time that is left.
fn dial(overlay: &mut Overlay, centre: Vec2, share: f32, color: Color) {
    overlay.circle(centre, 20.0, hud::INK.alpha(0.85));
    overlay.arc(centre, 18.0, -FRAC_PI_2..TAU * share - FRAC_PI_2, 3.5, color);
}
