//! The figures in the corners: how the battle stands, and the state of the viewer's tank.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{
    BAD, GOLD, GOOD, INK, MARGIN, MUTED, RAPID_FIRE, SCORE, TIME, WAVE, figure, gauge, grouped,
    tally,
};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_sim::Game;
use norimono_tanks::{AimAid, Contest, Kind, Life, Match, Tanks, Wave};

use super::pane::{Pane, is_quartered};
use super::{campaign, flags};
use crate::livery::{Livery, has_teams, team_color, team_name};
use crate::names::short_call_sign;
use crate::results::ranking;
use crate::words::{KILLS, minutes};

/// Below this share of its armour, a viewer's tank is in danger.
pub(crate) const LOW_ARMOUR: f32 = 0.35;
/// The rows of a match's table in a quarter of the window. The viewer's own is always one.
const QUARTER_ROWS: usize = 4;
/// The same in a larger pane, where more would reach the radar.
const MOST_ROWS: usize = 10;
/// The most enemies that are each shown by an icon.
const MOST_ICONS: u32 = 8;

norimono_cabinet::phrases! {
    ARMOUR = "Armour", "装甲";
    READY = "Ready", "装填完了";
    LOADING = "Loading", "装填中";
    AID_FULL = "Aid: full", "アシスト：全自動";
    AID_RANGE = "Aid: range", "アシスト：距離";
    RETURNING = "Returning", "再出撃中";
    NO_LIVES = "No tanks left", "残機なし";
    IN_RESERVE = "In reserve", "待機中";
    MORTAR = "Mortar", "迫撃砲";
    DUG_IN = "Dug in", "塹壕";
}

/// A tank seen from the side, about 30 units long.
fn tank_icon(overlay: &mut Overlay, at: Vec2, color: Color) {
    let part = |x, y, width, height| Rect::new(at + vec2(x, y), vec2(width, height));
    // Each with the radius of its corners.
    let barrel = (part(0.0, -7.5, 16.0, 3.0), 0.5);
    let turret = (part(-8.0, -9.5, 13.0, 8.0), 3.0);
    let tracks = (part(-14.0, -0.5, 28.0, 9.5), 4.5);
    for (grown, color) in [(2.0, INK), (0.0, color)] {
        for (area, radius) in [barrel, turret, tracks] {
            overlay.panel(area.inset(-grown), radius + grown, color);
        }
    }
    for wheel in [-9.0, -3.0, 3.0, 9.0] {
        overlay.circle(at + vec2(wheel, 4.5), 2.0, INK);
    }
}

pub(super) fn standing(overlay: &mut Overlay, pane: &Pane) {
    let game = pane.frame.game;
    match (game.rules().contest, game.wave(), game.progress(), game.flags()) {
        (Contest::Match(rules), ..) => return table(overlay, pane, rules),
        (_, Some(wave), ..) => waves(overlay, pane, wave),
        (_, _, Some(progress), _) => campaign::draw(overlay, pane, progress),
        (Contest::Flags(rules), .., Some(flags)) => {
            team_scores(overlay, pane.area.inset(MARGIN).at(Anchor::TOP), game);
            flags::draw(overlay, pane, &rules, flags);
        }
        _ => {}
    }
    score(overlay, pane);
}

/// The comrades' score together, or else the viewer's own.
fn score(overlay: &mut Overlay, pane: &Pane) {
    let (game, area) = (pane.frame.game, pane.area.inset(MARGIN));
    let points = if game.is_cooperative() { game.score() } else { pane.own().tally.points.into() };
    let score = figure(overlay, area.min, Anchor::TOP_LEFT, 34.0, SCORE, grouped(points));
    // No table says whose pane this is.
    if is_quartered(pane.frame) || !pane.frame.is_player(pane.seat) {
        let color = Livery::of_seat(pane.frame, pane.seat).body;
        let style = TextStyle::display(20.0).color(color.mix(Color::WHITE, 0.4)).fit(200.0);
        overlay.text(
            vec2(area.min.x, score.max.y + 18.0),
            style,
            short_call_sign(pane.frame, pane.seat),
        );
    }
}

fn waves(overlay: &mut Overlay, pane: &Pane, wave: Wave) {
    let (game, corner) = (pane.frame.game, pane.area.inset(MARGIN).at(Anchor::TOP_RIGHT));
    let number = figure(overlay, corner, Anchor::TOP_RIGHT, 34.0, WAVE, wave.number.max(1));
    let on_field =
        game.tanks()[game.players()..].iter().filter(|tank| tank.is_alive()).count() as u32;
    let (left, row) = (on_field + wave.to_come, vec2(corner.x - 15.0, number.max.y + 26.0));
    if left > MOST_ICONS {
        let count = overlay.text(
            row + Vec2::X * 15.0,
            TextStyle::display(18.0).anchor(Anchor::RIGHT),
            format_args!("×{left}"),
        );
        return tank_icon(overlay, count.at(Anchor::LEFT) - Vec2::X * 24.0, BAD);
    }
    for index in 0..left {
        let at = row + vec2(-37.0 * (index % 4) as f32, 26.0 * (index / 4) as f32);
        tank_icon(overlay, at, if index < on_field { BAD } else { MUTED.scaled(0.7) });
    }
}

fn table(overlay: &mut Overlay, pane: &Pane, rules: Match) {
    let (game, area) = (pane.frame.game, pane.area.inset(MARGIN));
    let kills = format_args!("{}/{}", game.kills_of(pane.own().team), rules.kills);
    let own = figure(overlay, area.min, Anchor::TOP_LEFT, 34.0, KILLS, kills);
    if let Some(limit) = rules.time_limit {
        let left = minutes(limit.saturating_sub(game.tick()));
        figure(overlay, vec2(own.min.x, own.max.y + 18.0), Anchor::TOP_LEFT, 20.0, TIME, left);
    }
    if has_teams(game) {
        team_scores(overlay, area.at(Anchor::TOP), game);
    }
    let rows = if is_quartered(pane.frame) { QUARTER_ROWS } else { MOST_ROWS };
    for (place, seat) in table_rows(game, pane.seat, rows).enumerate() {
        let corner = area.at(Anchor::TOP_RIGHT) + Vec2::Y * 27.0 * place as f32;
        let (row, tank) =
            (Rect::anchored(Anchor::TOP_RIGHT, corner, vec2(150.0, 23.0)), &game.tanks()[seat]);
        overlay.slab(row, INK.alpha(if seat == pane.seat { 0.9 } else { 0.55 }));
        overlay.slab(
            row.place(Anchor::LEFT, vec2(10.0, 23.0)),
            Livery::of_seat(pane.frame, seat).body,
        );
        let style = TextStyle::display(12.0).flat().color(if seat == pane.seat {
            GOLD
        } else {
            Color::WHITE
        });
        overlay.text(
            row.at(Anchor::LEFT) + Vec2::X * 20.0,
            style.anchor(Anchor::LEFT).fit(92.0),
            short_call_sign(pane.frame, seat),
        );
        overlay.text(
            row.at(Anchor::RIGHT) - Vec2::X * 10.0,
            style.anchor(Anchor::RIGHT),
            tank.tally.kills,
        );
    }
}

/// The two teams' scores, on either side of `top`.
fn team_scores(overlay: &mut Overlay, top: Vec2, game: &Tanks) {
    for (team, side) in [(0, -1.0), (1, 1.0)] {
        let plate = Rect::anchored(Anchor::TOP, top + Vec2::X * side * 64.0, vec2(122.0, 32.0));
        overlay.slab(plate.inset(-2.0), INK);
        overlay.slab(plate, team_color(team));
        let style = TextStyle::display(16.0).anchor(Anchor::CENTER).fit(102.0);
        overlay.text(
            plate.center(),
            style,
            format_args!("{} {}", team_name(team), game.score_of(team)),
        );
    }
}

/// The seats in a table of so many `rows`: the viewer's `own` and the best of the others, in order.
fn table_rows(game: &Tanks, own: usize, rows: usize) -> impl Iterator<Item = usize> {
    let mut others = 0;
    ranking(game).filter(move |&seat| {
        others += usize::from(seat != own);
        seat == own || others < rows
    })
}

/// From the bottom up: the mortar, the gun, the armour, the lives and the upgrades.
pub(super) fn condition(overlay: &mut Overlay, pane: &Pane) {
    let (game, tank) = (pane.frame.game, pane.own());
    let width = (pane.area.size().x * 0.36).min(230.0);
    let mut pen = pane.area.inset(MARGIN).at(Anchor::BOTTOM_LEFT) + Vec2::X * 4.0;
    let label = TextStyle::display(13.0).anchor(Anchor::BOTTOM_LEFT).fit(width / 2.0);
    let mut bar = |overlay: &mut Overlay, height: f32, segments: u8, share: f32, color: Color| {
        let area = Rect::anchored(Anchor::BOTTOM_LEFT, pen, vec2(width, height));
        gauge(overlay, area, segments, share, color);
        pen.y -= height + 38.0;
        area.shifted(Vec2::Y * -10.0)
    };

    let (word, share, color) = match tank.life {
        Life::Returning(wait) => (RETURNING, wait.progress(), MUTED),
        Life::Away if pane.is_in_reserve() => (IN_RESERVE, 0.0, MUTED),
        Life::Away => (NO_LIVES, 0.0, BAD),
        _ if !tank.rapid_fire.is_over() => (RAPID_FIRE, tank.reload.progress(), GOLD),
        _ if tank.gear.is_dug_in => (DUG_IN, tank.reload.progress(), GOOD),
        _ if tank.reload.is_over() => (READY, 1.0, GOLD),
        _ => (LOADING, tank.reload.progress(), MUTED),
    };
    if game.rules().has_lobs() && tank.kind == Kind::Battle {
        let (share, color) =
            (tank.gear.mortar.progress(), if tank.gear.mortar.is_over() { GOLD } else { MUTED });
        let mortar = bar(overlay, 6.0, 1, share, color);
        overlay.text(mortar.min, label.color(color), MORTAR);
    }
    let gun = bar(overlay, 9.0, 1, share, color);
    overlay.text(gun.min, label.color(color), word);
    if let Some(aid) = pane.aid {
        let style = TextStyle::display(10.0)
            .anchor(Anchor::BOTTOM_RIGHT)
            .fit(width / 2.0 - 8.0)
            .color(MUTED);
        overlay.text(
            gun.at(Anchor::TOP_RIGHT),
            style,
            if aid == AimAid::Full { AID_FULL } else { AID_RANGE },
        );
    }

    // Where one hit kills there is no armour to show.
    let full = game.rules().class(tank.kind).armour;
    if full > 1.0 && !pane.is_in_reserve() {
        let share = tank.armour / full;
        let color = if share >= LOW_ARMOUR {
            GOOD
        } else {
            BAD.mix(Color::WHITE, pane.frame.flicker(9.0) * 0.4)
        };
        let armour = bar(overlay, 20.0, 10, share, color);
        overlay.text(armour.min, label.color(GOLD), ARMOUR);
        overlay.text(
            armour.at(Anchor::TOP_RIGHT),
            TextStyle::display(24.0).anchor(Anchor::BOTTOM_RIGHT),
            tank.armour.ceil(),
        );
    }

    let livery = Livery::of_seat(pane.frame, pane.seat).body.mix(Color::WHITE, 0.25);
    let lives = game.lives(pane.seat).unwrap_or(0) as u8;
    tally(overlay, pen + vec2(14.0, -8.0), 37.0, lives, |overlay, at| {
        tank_icon(overlay, at, livery)
    });
    campaign::kit(overlay, pane, pen - Vec2::Y * 28.0);
}
