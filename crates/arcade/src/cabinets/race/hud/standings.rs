//! The running order, with each car's gap to the player.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_race::{Car, Gap, Race};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};

use crate::cabinet::hud::{GOLD, INK, MUTED, YOU};
use crate::cabinets::race::cars::Livery;
use crate::cabinets::race::words;

const ROW: Vec2 = vec2(204.0, 22.0);

/// What a car's driver is called: someone who plays alone is "you".
pub fn driver_name(race: &Race, car: &Car) -> &'static str {
    if car.seat == 0 && race.players() == 1 { YOU.text() } else { car.entrant.name }
}

/// A gap behind, as `+1.2` or `+2L`; nothing if it is not known yet.
pub fn gap_text(gap: Option<Gap>, decimals: usize) -> impl Display {
    signed_gap('+', gap, decimals)
}

fn signed_gap(sign: char, gap: Option<Gap>, decimals: usize) -> impl Display {
    fmt::from_fn(move |out| match gap {
        Some(Gap::Time(ms)) => write!(out, "{sign}{:.decimals$}", f64::from(ms) / 1000.0),
        Some(Gap::Laps(laps)) => write!(out, "{sign}{laps}{}", words::LAPS_SHORT),
        None => Ok(()),
    })
}

/// Draws `rows` places round the player's, downward from `corner`.
pub fn draw(overlay: &mut Overlay, corner: Vec2, race: &Race, seat: usize, rows: usize) {
    let own = &race.cars()[seat];
    let first = usize::from(own.position - 1)
        .saturating_sub(rows / 2)
        .min(race.cars().len().saturating_sub(rows));
    for (row, car) in race.standings().skip(first).take(rows).enumerate() {
        let area = Rect::new(corner + Vec2::Y * (ROW.y + 3.0) * row as f32, ROW);
        let (back, ink) =
            if car.seat == own.seat { (GOLD, INK) } else { (INK.alpha(0.66), Color::WHITE) };
        overlay.slab(area, back);
        overlay.slab(
            Rect::new(area.min + vec2(33.0, 3.0), vec2(6.0, ROW.y - 6.0)),
            Livery::of(car.entrant.livery).body,
        );
        let style = TextStyle::display(11.0).flat().color(ink);
        let at = |x: f32| area.at(Anchor::LEFT) + Vec2::X * x;
        overlay.text(at(27.0), style.anchor(Anchor::RIGHT), car.position);
        overlay.text(at(47.0), style.anchor(Anchor::LEFT).fit(98.0), driver_name(race, car));
        let other = usize::from(car.seat);
        let gap = if car.position < own.position {
            signed_gap('-', race.gap(other, seat), 1)
        } else {
            signed_gap('+', race.gap(seat, other), 1)
        };
        if other != seat {
            overlay.text(at(ROW.x - 8.0), style.color(MUTED).anchor(Anchor::RIGHT), gap);
        }
    }
}
