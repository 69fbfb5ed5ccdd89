//! The top left of the HUD: the place and lap, or the distance and lives.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{GOLD, INK, MUTED, distance, figure, tally};
use norimono_race::{Goal, Race};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::Game;

use crate::cars::Livery;
use crate::words;

/// Between one figure and the next below it, in HUD units.
const GAP: f32 = 18.0;

/// Whether the cars race each other for places.
pub fn is_for_places(race: &Race) -> bool {
    !race.rules().has_traffic() && race.cars().len() > 1
}

/// Draws how a seat is getting on, from `corner`, and gives the corner under it.
pub fn draw(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Race>, seat: usize) -> Vec2 {
    let (race, miles) = (frame.game, frame.view_options.miles);
    let (car, goal) = (&race.cars()[seat], race.rules().goal);
    let under = |area: Rect| corner.with_y(area.max.y + GAP);
    let mut beside = corner;
    let mut head = |label: &dyn Display, value: &dyn Display, out_of: Option<usize>| {
        let area = figure(overlay, beside, Anchor::TOP_LEFT, 44.0, label, value);
        let width = overlay.measure(TextStyle::display(44.0), value);
        let out_of = fmt::from_fn(|out| out_of.map_or(Ok(()), |all| write!(out, "/{all}")));
        let style = TextStyle::display(20.0).anchor(Anchor::BOTTOM_LEFT).color(MUTED);
        let rest = overlay.text(vec2(beside.x + width + 2.0, area.max.y), style, out_of);
        beside.x = (area.max.x.max(rest.max.x) + 26.0).max(beside.x + 150.0);
        area
    };
    if is_for_places(race) {
        head(&words::POSITION, &car.position, Some(race.cars().len()));
    } else if race.players() > 2 && frame.is_player(seat) {
        head(&words::POSITION, &race.seat_result(seat).place, Some(race.players()));
    }
    let area = match goal {
        Goal::Race { .. } | Goal::BestLap { .. } | Goal::Drift { .. }
            if race.circuit().stage().is_some() =>
        {
            let share =
                (car.timing.progress as f32 / race.circuit().course_length()).clamp(0.0, 1.0);
            head(&words::STAGE, &format_args!("{:.0}%", (100.0 * share).floor()), None)
        }
        Goal::Race { .. } | Goal::BestLap { .. } | Goal::Drift { .. } => {
            let lap = (car.timing.laps + 1).min(goal.laps().unwrap_or(u32::MAX));
            head(&words::LAP, &lap, goal.laps().map(|laps| laps as usize))
        }
        _ => head(&words::DISTANCE, &distance(car.timing.covered as f32, miles), None),
    };
    if let Some(lives) = race.lives_left(seat) {
        let label = overlay.text(under(area), TextStyle::display(13.0).color(GOLD), words::LIVES);
        let (first, paint) =
            (label.at(Anchor::BOTTOM_LEFT) + vec2(19.0, 24.0), Livery::of_seat(frame, seat).body);
        tally(overlay, first, 46.0, lives as u8, |overlay, at| draw_life(overlay, at, paint));
        return under(label) + Vec2::Y * 30.0;
    }
    let mut small = |area, label: &dyn Display, value: &dyn Display| {
        figure(overlay, under(area), Anchor::TOP_LEFT, 24.0, label, value)
    };
    under(match goal {
        Goal::Race { .. } if race.rules().has_traffic() => {
            let area = small(
                area,
                &words::ACCIDENT_FREE,
                &distance(car.accident_free_distance as f32, miles),
            );
            small(area, &words::DISTANCE, &distance(car.total_distance as f32, miles))
        }
        _ => area,
    })
}

/// A little car, seen from the side.
fn draw_life(overlay: &mut Overlay, at: Vec2, paint: Color) {
    let body =
        [(-18.0, 6.0), (-18.0, -4.0), (-9.0, -11.0), (3.0, -11.0), (18.0, -1.0), (18.0, 6.0)];
    let body = body.map(|corner| at + Vec2::from(corner));
    overlay.outline(body, 4.0, INK);
    overlay.polygon(body, paint);
    for hub in [vec2(-10.0, 6.0), vec2(10.0, 6.0)] {
        overlay.circle(at + hub, 6.0, INK);
        overlay.circle(at + hub, 2.5, Color::WHITE);
    }
}
