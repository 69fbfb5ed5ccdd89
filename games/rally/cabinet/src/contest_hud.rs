//! The figures of a rush and of a match: the clock, the chain, the gauges and the table.

use std::cmp::Reverse;

use glam::{Vec2, vec2};
use norimono_cabinet::Frame;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED, TIME, figure, gauge, grouped, minutes};
use norimono_rally::{Phase, Rally};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::math::smooth_ramp;
use norimono_sim::{DT, Game, TICKS_PER_SECOND};

use super::captions::player_name;
use super::cars::{PAINTS, paint};
use super::radar::flag_icon;
use super::words;

/// The last seconds, which are counted aloud.
pub(super) const COUNTDOWN: u32 = 10;
/// A row of the table in the corner.
const ROW: Vec2 = vec2(216.0, 27.0);

/// The whole seconds left on the clock.
pub(super) fn seconds_left(game: &Rally) -> Option<u32> {
    game.time_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
}

/// A match's seats, from the most points to the fewest.
pub(super) fn ranking(game: &Rally) -> Vec<usize> {
    let mut seats = Vec::from_iter(0..game.seats());
    seats.sort_by_key(|&seat| Reverse(game.points_of(seat)));
    seats
}

/// Draws the clock, hung by its top right corner, and gives how far down it reaches.
pub(super) fn draw_clock(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Rally>) -> f32 {
    let (game, seconds) = (frame.game, seconds_left(frame.game).unwrap_or(0));
    let label = match game.versus() {
        Some(versus) => words::TURN_OF.with(&[&game.round(), &versus.turns]),
        None => TIME.to_string(),
    };
    let time = &minutes(seconds);
    let area = figure(overlay, corner, Anchor::TOP_RIGHT, 36.0, label, time);
    if seconds <= COUNTDOWN {
        let style = TextStyle::display(36.0).anchor(Anchor::BOTTOM_RIGHT);
        overlay.text(
            area.max,
            style.color(BAD.mix(Color::WHITE, 0.6 * frame.flicker(std::f32::consts::TAU))),
            time,
        );
    }
    area.max.y
}

/// The chain, the pace that it has set, and the time that it has left.
pub(super) fn draw_chain(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Rally>) {
    let (game, Some(rush)) = (frame.game, frame.game.rush()) else { return };
    let (life, is_fraying) = (game.chain_life(), game.chain_life() == 0.0 && rush.chain > 0);
    let pop = 1.0 + 0.4 * smooth_ramp(0.97, 1.0, life) * f32::from(rush.chain > 0);
    let color = if is_fraying { BAD } else { Color::WHITE.mix(GOLD, game.pace()) };
    let label = overlay.text(
        corner + Vec2::Y * 26.0,
        TextStyle::display(13.0).color(GOLD).anchor(Anchor::BOTTOM_LEFT),
        words::CHAIN,
    );
    let style = TextStyle::display(26.0 * pop).color(color).anchor(Anchor::BOTTOM_LEFT);
    overlay.text(label.max + Vec2::X * 12.0, style, rush.chain);
    let bar = Rect::new(corner + vec2(2.0, 38.0), vec2(170.0, 12.0));
    gauge(overlay, bar, 8, game.pace(), GOOD.mix(GOLD, game.pace()));
    if game.pace() == 1.0 {
        overlay.text(
            bar.at(Anchor::RIGHT) + Vec2::X * 12.0,
            TextStyle::display(13.0).color(GOLD).anchor(Anchor::LEFT),
            words::FULL_PACE,
        );
    }
    if rush.chain > 0 {
        let fuse = Rect::new(bar.min + vec2(-2.0, 20.0), vec2(bar.size().x * life, 4.0));
        overlay.slab(fuse.inset(-2.0), INK.alpha(0.8));
        overlay.slab(fuse, if life < 0.3 { BAD } else { Color::WHITE });
    }
}

/// A seat's smoke or dash, and above that its train and what that is worth.
pub(super) fn draw_gauge(overlay: &mut Overlay, bar: Rect, frame: &Frame<Rally>, seat: usize) {
    let game = frame.game;
    let pilot = game.red_car_of(seat).and_then(|red| game.red_cars()[red].pilot);
    let smoke = game.blue_car(seat).and_then(|player| game.charges(player));
    let (word, (stored, most)) = match pilot {
        Some(pilot) => (words::DASH, (pilot.recharge.progress(), 1)),
        None => (words::SMOKE, smoke.unwrap_or_default()),
    };
    let color = if stored < 1.0 {
        MUTED.alpha(0.7)
    } else if pilot.is_some() {
        BAD
    } else {
        Color::WHITE
    };
    gauge(overlay, bar, most as u8, stored / most as f32, color);
    let label = TextStyle::display(13.0).color(GOLD).anchor(Anchor::BOTTOM_LEFT);
    overlay.text(bar.min - Vec2::Y * 12.0, label, word);

    let Some(length) =
        game.rush().map(|rush| rush.trains[seat].cars.len()).filter(|&length| length > 0)
    else {
        return;
    };
    let (corner, style) = (
        bar.at(Anchor::TOP_RIGHT) - Vec2::Y * 12.0,
        TextStyle::display(13.0).anchor(Anchor::BOTTOM_RIGHT),
    );
    overlay.text(
        corner - Vec2::Y * 36.0,
        style.color(BAD.mix(Color::WHITE, 0.4)),
        words::TRAIN_OF.with(&[&length]),
    );
    let style = TextStyle::display(26.0).color(GOLD).anchor(Anchor::BOTTOM_RIGHT);
    overlay.text(corner, style, format_args!("+{}", grouped(game.train_worth(seat))));
}

pub(super) fn table_height(game: &Rally) -> f32 {
    game.seats() as f32 * ROW.y
}

/// The standings, from a top left corner.
pub(super) fn draw_table(overlay: &mut Overlay, corner: Vec2, frame: &Frame<Rally>) {
    for (place, seat) in ranking(frame.game).into_iter().enumerate() {
        let row = Rect::new(corner + Vec2::Y * ROW.y * place as f32, ROW - Vec2::Y * 3.0);
        draw_row(overlay, row, frame, seat, frame.game.blue_car(seat).is_some());
    }
}

/// A seat's colour, name and points. The row of the one in the blue car is blue, with a pennant.
fn draw_row(overlay: &mut Overlay, row: Rect, frame: &Frame<Rally>, seat: usize, is_blue: bool) {
    let (height, is_viewed) = (row.size().y, frame.viewer_of(seat).is_some());
    overlay.slab(row, if is_blue { PAINTS[0].mix(INK, 0.25) } else { INK.alpha(0.85) });
    overlay.slab(Rect::new(row.min, vec2(height * 0.36, height)), paint(frame, seat));
    let style =
        TextStyle::display(height * 0.52).flat().color(if is_viewed { GOLD } else { Color::WHITE });
    let name = style.anchor(Anchor::LEFT).elide(row.size().x * 0.48);
    let name =
        overlay.text(row.at(Anchor::LEFT) + Vec2::X * height * 0.7, name, player_name(frame, seat));
    if is_blue {
        flag_icon(overlay, name.at(Anchor::RIGHT) + Vec2::X * height * 0.55, height * 0.6, GOLD);
    }
    overlay.text(
        row.at(Anchor::RIGHT) - Vec2::X * height * 0.35,
        style.anchor(Anchor::RIGHT),
        grouped(frame.game.points_of(seat)),
    );
}

/// Between two turns: the table with what each seat has just won, and who is next in blue.
pub(super) fn draw_handover(overlay: &mut Overlay, frame: &Frame<Rally>) {
    const BIG_ROW: Vec2 = vec2(420.0, 46.0);
    let (game, window) = (frame.game, overlay.bounds());
    let (Phase::Handover(pause), Some(versus)) = (game.phase(), game.versus()) else { return };
    let age = pause.age() as f32 * DT;
    overlay.rect(window, INK.alpha(0.6 * smooth_ramp(0.3, 0.7, age)));
    let table = window.place(Anchor::CENTER, vec2(BIG_ROW.x, BIG_ROW.y * game.seats() as f32));
    let title = TextStyle::display(40.0).graded(Color::WHITE, GOLD).anchor(Anchor::BOTTOM);
    let ending = if game.flags().next().is_none() { words::ALL_FLAGS } else { words::TIME_UP };
    overlay.text(table.at(Anchor::TOP) - Vec2::Y * 30.0, title, ending);
    let next = usize::from(versus.runner(game.round() + 1));
    for (place, seat) in ranking(game).into_iter().enumerate() {
        let dealt = smooth_ramp(0.4, 0.65, age - 0.05 * place as f32);
        let row = Rect::new(
            table.min + vec2(60.0 * (1.0 - dealt), BIG_ROW.y * place as f32),
            BIG_ROW - Vec2::Y * 6.0,
        );
        overlay.set_opacity(dealt);
        draw_row(overlay, row, frame, seat, seat == next);
        let won = game.points_of(seat) - versus.records[seat].points_before;
        if won > 0 {
            let style = TextStyle::display(18.0).color(GOOD).anchor(Anchor::LEFT);
            overlay.text(
                row.at(Anchor::RIGHT) + Vec2::X * 16.0,
                style,
                format_args!("+{}", grouped(won)),
            );
        }
    }
    let style = TextStyle::display(22.0).anchor(Anchor::TOP).fit(window.size().x * 0.6);
    overlay.text(
        table.at(Anchor::BOTTOM) + Vec2::Y * 22.0,
        style,
        words::NEXT_IN_BLUE.with(&[&player_name(frame, next)]),
    );
    overlay.set_opacity(1.0);
}
