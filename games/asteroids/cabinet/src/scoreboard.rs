//! The duel's HUD: the round, and a row for each ship with its way to the target.

use glam::{Vec2, vec2};
use norimono_asteroids::tuning::Duel;
use norimono_asteroids::{Asteroids, Ship};
use norimono_cabinet::{Frame, hud};
use norimono_render::{Anchor, Overlay, Rect, TextStyle};

use super::{palette, words};

/// A row's width, and the distance from one to the next.
pub(super) const ROW: Vec2 = vec2(196.0, 44.0);

pub(super) fn draw_round(game: &Asteroids, duel: &Duel, overlay: &mut Overlay, at: Vec2) {
    hud::figure(
        overlay,
        at - Vec2::Y * 29.0,
        Anchor::BOTTOM_RIGHT,
        36.0,
        words::ROUND,
        game.wave().number,
    );
    let style = TextStyle::display(15.0).anchor(Anchor::BOTTOM_RIGHT).color(hud::MUTED);
    overlay.text(at, style, words::FIRST_TO.with(&[&hud::grouped(duel.target)]));
}

/// A ship that is out of this round has a cross in place of its sign.
pub(super) fn draw_row(
    frame: &Frame<Asteroids>,
    duel: &Duel,
    ship: &Ship,
    overlay: &mut Overlay,
    at: Vec2,
) {
    let (livery, sign) = (palette::player(frame, ship.seat), at + vec2(10.0, 14.0));
    if ship.is_wrecked() {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            overlay.line([sign - arm, sign + arm], 3.0, livery.alpha(0.7));
        }
    } else {
        hud::pointer(overlay, sign, Vec2::NEG_Y, 23.0, livery);
    }
    let words = TextStyle::display(13.0);
    overlay.text(
        at + Vec2::X * 30.0,
        words.color(livery).elide(ROW.x - 92.0),
        frame.name(ship.seat.into()),
    );
    overlay.text(at + Vec2::X * ROW.x, words.anchor(Anchor::TOP_RIGHT), hud::grouped(ship.points));
    let area = Rect::new(at + vec2(31.0, 22.0), vec2(ROW.x - 34.0, 6.0));
    hud::gauge(overlay, area, 1, ship.points as f32 / duel.target as f32, livery);
}

/// What is left of a ship's shield, as an arc under it: nobody has time to look at a corner.
pub(super) fn draw_charge(frame: &Frame<Asteroids>, ship: &Ship, overlay: &mut Overlay, at: Vec2) {
    let Some(shield) = frame.game.rules().shield.filter(|_| ship.charge > 0) else { return };
    let half = 0.8 * ship.charge as f32 / shield.charge as f32;
    let below = std::f32::consts::FRAC_PI_2;
    overlay.arc(at, 38.0, below - half..below + half, 3.0, palette::SHIELD.alpha(0.8));
}
