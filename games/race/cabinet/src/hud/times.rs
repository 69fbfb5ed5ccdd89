//! The clocks, and the medals that a lap can win.

use glam::{Vec2, vec2};
use norimono_race::{Goal, Medal, Medals, Race};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};

use crate::best_laps::{BestLaps, Shown};
use crate::words;
use norimono_cabinet::hud::{BAD, GOLD, INK, MUTED, SCORE, TIME, clock, figure, grouped};
use norimono_cabinet::{Figure, Frame};

/// From one small line to the next, in HUD units.
const LINE: f32 = 26.0;
/// The time left from which the clock turns red.
const HURRY_MS: u32 = 10_000;

pub fn medal_color(medal: Medal) -> Color {
    Color::hex([0xe0925a, 0xd4dce8, 0xffd23f, 0x8cf0f0][medal as usize])
}

/// Draws a seat's clocks below and to the left of `corner`, and gives the corner under them.
pub fn draw(
    overlay: &mut Overlay,
    corner: Vec2,
    frame: &Frame<Race>,
    seat: usize,
    laps: &BestLaps,
) -> Vec2 {
    let race = frame.game;
    if let Goal::Drift { .. } = race.rules().goal {
        let score = figure(
            overlay,
            corner,
            Anchor::TOP_RIGHT,
            36.0,
            SCORE,
            grouped(race.cars()[seat].chain.banked),
        );
        return corner.with_y(score.max.y + 22.0);
    }
    let timing = &race.cars()[seat].timing;
    let finished = race.lap_on_show(seat).or(timing.finish_ms.and(timing.last_lap));
    let void = finished.map_or(timing.void, |lap| lap.void);
    let (label, color, time_ms) = match (race.time_left_ms(), finished) {
        (Some(left_ms), _) => {
            (words::TIME_LEFT, if left_ms < HURRY_MS { BAD } else { Color::WHITE }, left_ms)
        }
        (None, lap) => {
            let time_ms = lap.map_or(race.lap_time_ms(seat), |lap| lap.time_ms);
            match void {
                Some(_) => (words::VOID, BAD, time_ms),
                None if timing.lap_started_ms.is_none() => (words::RUN_UP, MUTED, time_ms),
                None => (
                    if race.circuit().stage().is_some() { TIME } else { words::LAP_TIME },
                    if lap.is_some() { GOLD } else { Color::WHITE },
                    time_ms,
                ),
            }
        }
    };
    let style = |height| TextStyle::display(height).anchor(Anchor::TOP_RIGHT);
    overlay.text(corner, style(13.0).color(GOLD), label);
    let heading = overlay.text(corner + Vec2::Y * 22.0, style(32.0).color(color), clock(time_ms));

    let mut corner = corner.with_y(heading.max.y + 14.0);
    let mut line = |label: &str, color: Color, time_ms: u32| {
        let value = overlay.text(corner, style(16.0), clock(time_ms));
        let style = TextStyle::display(12.0).anchor(Anchor::BOTTOM_RIGHT).color(color).fit(170.0);
        overlay.text(value.at(Anchor::BOTTOM_LEFT) - Vec2::X * 10.0, style, label);
        corner.y += LINE;
    };
    if matches!(race.rules().goal, Goal::Race { .. } | Goal::Survive { .. })
        && race.circuit().stage().is_none()
    {
        line(words::TOTAL.text(), MUTED, race.total_time_ms(seat));
    }
    if let Some(left_ms) = race.session_left_ms().or(race.grace_left_ms(seat)) {
        line(words::TIME_LEFT.text(), MUTED, left_ms);
    }
    if let Some(best) = laps.own_best(frame, seat) {
        line(words::BEST.text(), MUTED, best.time_ms);
    }
    for Shown { name, color, ghost } in laps.ghosts(frame, seat) {
        if let Some(name) = name {
            line(name, color, ghost.lap.time_ms);
        }
    }
    corner + Vec2::Y * 8.0
}

/// Lists the medals' targets downward from `corner`. One that is won is a disc, and the rest are rings.
pub fn draw_medals(overlay: &mut Overlay, corner: Vec2, medals: &Medals, best: Option<u32>) {
    let won = best.and_then(|best| medals.won_by(best));
    for (row, medal) in Medal::ALL.into_iter().rev().enumerate() {
        let (centre, color) = (corner + 10.0 + Vec2::Y * LINE * row as f32, medal_color(medal));
        overlay
            .slab(Rect::anchored(Anchor::LEFT, centre, vec2(206.0, LINE - 3.0)), INK.alpha(0.66));
        overlay.circle(centre, 11.0, INK);
        overlay.circle(centre, 9.0, color);
        if Some(medal) > won {
            overlay.circle(centre, 6.5, INK);
        }
        let style = TextStyle::display(13.0).flat().anchor(Anchor::LEFT);
        let time = overlay.text(
            centre + Vec2::X * 19.0,
            style,
            Figure::score(medals.measure(), medals.target(medal).into()).text(false),
        );
        overlay.text(
            time.at(Anchor::RIGHT).max(centre + Vec2::X * 90.0) + Vec2::X * 10.0,
            TextStyle::display(11.0).flat().anchor(Anchor::LEFT).color(color).fit(84.0),
            words::medal(medal),
        );
    }
}
