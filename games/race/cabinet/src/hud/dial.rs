//! The rev counter, with the speed and the gear inside it.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use norimono_race::{Car, Gear};
use norimono_render::{Anchor, Color, Overlay, TextStyle};

use norimono_cabinet::hud::{BAD, GOLD, INK, MUTED};

pub const RADIUS: f32 = 84.0;
/// Where the scale begins and how far it runs, in radians clockwise from the right.
const START: f32 = 0.75 * PI;
const SWEEP: f32 = 1.35 * PI;
const SEGMENTS: u8 = 18;
const KILOMETRES_IN_A_MILE: f32 = 1.609_344;

/// Draws it above and to the left of `corner`.
pub fn draw(overlay: &mut Overlay, corner: Vec2, car: &Car, miles: bool) {
    let centre = corner - vec2(RADIUS, RADIUS - 6.0);
    overlay.circle(centre, RADIUS, INK.alpha(0.62));
    for segment in 0..SEGMENTS {
        let [from, to] = [0.1, 0.9].map(|edge| (f32::from(segment) + edge) / f32::from(SEGMENTS));
        let zone = match from {
            ..0.66 => Color::WHITE,
            ..0.83 => GOLD,
            _ => BAD,
        };
        // Segments lengthen toward the red line.
        let corner = |share: f32, depth: f32| {
            centre
                + Vec2::from_angle(START + SWEEP * share)
                    * (RADIUS - 6.0 - depth * (8.0 + 9.0 * share))
        };
        let color = if car.revs > from { zone } else { zone.alpha(0.2) };
        overlay.polygon(
            [corner(from, 0.0), corner(to, 0.0), corner(to, 1.0), corner(from, 1.0)],
            color,
        );
    }
    let (speed, unit) = if miles {
        (car.km_per_hour() / KILOMETRES_IN_A_MILE, "mph")
    } else {
        (car.km_per_hour(), "km/h")
    };
    let centred = |height| TextStyle::display(height).anchor(Anchor::CENTER);
    overlay.text(
        centre - Vec2::Y * 8.0,
        centred(38.0).fit(RADIUS * 1.3),
        format_args!("{speed:.0}"),
    );
    overlay.text(centre + Vec2::Y * 24.0, centred(11.0).color(MUTED), unit);
    let (at, style) = (centre + Vec2::Y * 57.0, centred(26.0).color(GOLD));
    match car.gear {
        Gear::Forward(gear) => overlay.text(at, style, gear),
        Gear::Reverse => overlay.text(at, style, 'R'),
    };
}
