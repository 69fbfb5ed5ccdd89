//! The blitz's HUD: the clock, and each ship's multiplier.

use glam::{Vec2, vec2};
use norimono_asteroids::{Asteroids, Ship};
use norimono_cabinet::hud;
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::{TICKS_PER_SECOND, Ticks};

/// The last seconds, which are counted aloud and in the middle of the window.
pub(super) const LAST_SECONDS: Ticks = 10;

pub(super) fn draw_clock(ticks_left: Ticks, overlay: &mut Overlay, at: Vec2) {
    let left = ticks_left.div_ceil(TICKS_PER_SECOND);
    hud::figure(overlay, at, Anchor::TOP_RIGHT, 36.0, hud::TIME, hud::minutes(left));
    if (1..=LAST_SECONDS).contains(&left) {
        let fresh = ((ticks_left - 1) % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        let style = TextStyle::display(40.0 + 14.0 * fresh).anchor(Anchor::CENTER);
        let top = overlay.bounds().at(Anchor::TOP) + Vec2::Y * 130.0;
        overlay.text(top, style.color(hud::BAD.alpha(0.3 + 0.7 * fresh)), left);
    }
}

/// From white at ×1, through gold, to red at the top.
fn heat(game: &Asteroids, ship: &Ship) -> Color {
    let share = ship.nerve / game.rules().blitz.map_or(1, |blitz| blitz.max_multiplier) as f32;
    Color::WHITE.mix(hud::GOLD, share * 3.0).mix(hud::BAD, share * 2.0 - 1.2)
}

/// The multiplier, large, beside a gauge of the way to its next step. It grows inward from `at`.
pub(super) fn draw_multiplier(
    game: &Asteroids,
    ship: &Ship,
    overlay: &mut Overlay,
    at: Vec2,
    anchor: Anchor,
) {
    let (color, inward) = (heat(game, ship), 1.0 - 2.0 * anchor.0.x);
    let style =
        TextStyle::display(28.0 + 4.0 * ship.closeness).anchor(anchor).color(color).fit(84.0);
    overlay.text(at, style, format_args!("×{}", game.multiplier(ship)));
    let area = Rect::anchored(anchor, at + vec2(94.0 * inward, -4.0), vec2(60.0, 10.0));
    hud::gauge(overlay, area, 1, ship.nerve.fract(), color);
}

/// The multiplier again, small and under the ship, where the player is looking.
pub(super) fn draw_badge(game: &Asteroids, ship: &Ship, overlay: &mut Overlay, at: Vec2) {
    if game.multiplier(ship) > 1 {
        let style = TextStyle::display(13.0).anchor(Anchor::TOP).color(heat(game, ship));
        overlay.text(at + Vec2::Y * 32.0, style, format_args!("×{}", game.multiplier(ship)));
    }
}
