//! The running order, with each car's gap to the viewed one.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_race::{Car, Gap, Race};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};

use crate::cars::Livery;
use crate::words;
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{GOLD, INK, MUTED, clock, grouped};

const ROW: Vec2 = vec2(204.0, 22.0);

/// A gap, as `+1.2` or `-2L`; nothing if it is not known yet.
fn signed_gap(sign: char, gap: Option<Gap>) -> impl Display {
    fmt::from_fn(move |out| match gap {
        Some(Gap::Time(ms)) => write!(out, "{sign}{:.1}", f64::from(ms) / 1000.0),
        Some(Gap::Laps(laps)) => write!(out, "{sign}{laps}{}", words::LAPS_SHORT),
        None => Ok(()),
    })
}

/// Draws `rows` places round a seat's, downward from `corner`.
pub fn draw(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Race>, seat: usize, rows: usize) {
    let race = frame.game;
    let own = &race.cars()[seat];
    let first = usize::from(own.position - 1)
        .saturating_sub(rows / 2)
        .min(race.cars().len().saturating_sub(rows));
    for (row, car) in race.standings().skip(first).take(rows).enumerate() {
        let area = Rect::new(corner + Vec2::Y * (ROW.y + 3.0) * row as f32, ROW);
        let style = draw_name(overlay, area, frame, car, seat);
        let at = |x: f32| area.at(Anchor::LEFT) + Vec2::X * x;
        let other = usize::from(car.seat);
        let is_drift = race.rules().goal.is_drift();
        if race.rules().session.is_some() || is_drift {
            let style = style
                .color(if other == seat { INK } else { MUTED })
                .anchor(Anchor::RIGHT)
                .fit(54.0);
            if is_drift {
                overlay.text(at(ROW.x - 8.0), style, grouped(car.chain.banked));
            } else if let Some(lap) = car.timing.best_lap {
                overlay.text(at(ROW.x - 8.0), style, clock(lap.time_ms));
            }
            continue;
        }
        let gap = if car.position < own.position {
            signed_gap('-', race.gap(other, seat))
        } else {
            signed_gap('+', race.gap(seat, other))
        };
        if other != seat {
            overlay.text(at(ROW.x - 8.0), style.color(MUTED).anchor(Anchor::RIGHT), gap);
        }
    }
}

/// A row with a car's place, colour and name, lit if it is the `viewed` seat's. Gives its lettering.
pub fn draw_name(
    overlay: &mut Overlay,
    area: Rect,
    frame: &Frame<Race>,
    car: &Car,
    viewed: usize,
) -> TextStyle {
    let seat = usize::from(car.seat);
    let (back, ink) = if seat == viewed { (GOLD, INK) } else { (INK.alpha(0.66), Color::WHITE) };
    overlay.slab(area, back);
    overlay.slab(
        Rect::new(area.min + vec2(33.0, 3.0), vec2(6.0, ROW.y - 6.0)),
        Livery::of_seat(frame, seat).body,
    );
    let style = TextStyle::display(11.0).flat().color(ink);
    let at = |x: f32| area.at(Anchor::LEFT) + Vec2::X * x;
    overlay.text(at(27.0), style.anchor(Anchor::RIGHT), car.position);
    overlay.text(at(47.0), style.anchor(Anchor::LEFT).fit(98.0), words::driver(frame, seat));
    style
}
