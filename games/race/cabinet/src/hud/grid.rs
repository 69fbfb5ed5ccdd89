//! Who is who: while the lights are on, the grid with each rival's character.

use glam::{Vec2, vec2};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED};
use norimono_race::{Race, Temperament};
use norimono_render::{Anchor, Color, Overlay, Rect};

use crate::words;

const ROW: Vec2 = vec2(270.0, 22.0);
/// It stays up for this long after the lights go out, in milliseconds.
const LINGER_MS: u32 = 1500;

pub fn is_on_show(race: &Race) -> bool {
    race.rules().lights > 0 && race.cars().len() > race.players() && race.clock_ms() < LINGER_MS
}

/// Draws as many places round a seat's as fit between `corner` and the height `bottom`.
pub fn draw(overlay: &mut Overlay, corner: Vec2, bottom: f32, frame: &Frame<Race>, seat: usize) {
    let (race, pitch) = (frame.game, ROW.y + 3.0);
    let rows = (((bottom - corner.y) / pitch) as usize).max(3);
    let first = usize::from(race.cars()[seat].position).saturating_sub(rows);
    for (row, car) in race.standings().skip(first).take(rows).enumerate() {
        let area = Rect::new(corner + Vec2::Y * pitch * row as f32, ROW);
        let style = super::standings::draw_name(overlay, area, frame, car, seat);
        if !frame.is_player(car.seat.into()) {
            let (temperament, at) =
                (car.persona.temperament, area.at(Anchor::LEFT) + Vec2::X * 160.0);
            draw_emblem(overlay, at, temperament);
            overlay.text(
                at + Vec2::X * 14.0,
                style.color(color_of(temperament)).anchor(Anchor::LEFT).fit(88.0),
                words::temperament(temperament),
            );
        }
    }
}

fn color_of(temperament: Temperament) -> Color {
    match temperament {
        Temperament::Fiery => BAD.mix(Color::WHITE, 0.2),
        Temperament::Stubborn => GOLD,
        Temperament::Careful => GOOD,
        _ => MUTED,
    }
}

/// A flame, a shield, a leaf or a level bar.
pub fn draw_emblem(overlay: &mut Overlay, at: Vec2, temperament: Temperament) {
    let shape: &[(f32, f32)] = match temperament {
        Temperament::Fiery => {
            &[(0.0, 7.0), (-5.5, 3.0), (-4.0, -4.0), (-1.5, -1.0), (1.5, -8.0), (5.5, 2.5)]
        }
        Temperament::Stubborn => &[(0.0, 7.5), (-6.0, 2.0), (-6.0, -6.0), (6.0, -6.0), (6.0, 2.0)],
        Temperament::Careful => &[(-6.0, 6.0), (-4.5, -2.5), (6.0, -6.0), (3.0, 4.0)],
        _ => &[(-6.5, -3.0), (6.5, -3.0), (6.5, 3.0), (-6.5, 3.0)],
    };
    let corners = || shape.iter().map(|&corner| at + Vec2::from(corner));
    overlay.outline(corners(), 3.0, INK);
    overlay.polygon(corners(), color_of(temperament));
}
