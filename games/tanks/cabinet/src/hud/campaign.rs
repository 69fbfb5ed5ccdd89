//! The campaign's part of the HUD: the mission, its objective, the upgrades and the choice of the next.

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::cards;
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MARGIN, figure, gauge};
use norimono_render::{Anchor, Overlay, Rect, TextStyle};
use norimono_sim::{DT, TICKS_PER_SECOND, math};
use norimono_tanks::{Goal, Hill, Progress, Stage};

use super::icons;
use super::pane::Pane;
use crate::briefing::{self, MISSION};
use crate::names::kind_name;
use crate::upgrades;

norimono_cabinet::phrases! {
    CHOOSE = "Choose an upgrade", "強化を選ぼう";
    GET_IN = "Drive into the ring", "円の中へ入れ";
    CONTESTED = "Clear the ring of enemies", "円の中の敵を倒せ";
    GO_BACK = "The convoy is waiting for you", "輸送隊が待っています";
}

pub(super) fn draw(overlay: &mut Overlay, pane: &Pane, progress: &Progress) {
    let (game, area) = (pane.frame.game, pane.area.inset(MARGIN));
    let number = format_args!("{}/{}", progress.mission + 1, game.missions());
    let corner =
        figure(overlay, area.at(Anchor::TOP_RIGHT), Anchor::TOP_RIGHT, 34.0, MISSION, number).max;
    // A pip for each of its objectives, filled once that is met.
    let objectives = game.mission().map_or(0, |mission| mission.objectives.len());
    for index in 0..objectives {
        let at = corner + vec2(-8.0 - 20.0 * (objectives - 1 - index) as f32, 18.0);
        let is_met =
            index < progress.task.index.into() || matches!(progress.stage, Stage::Victory(_));
        overlay.circle(at, 8.0, INK);
        overlay.circle(at, if is_met { 6.0 } else { 2.0 }, GOLD);
    }
    if matches!(progress.stage, Stage::Lull(_) | Stage::Fighting) {
        objective_bar(overlay, pane);
        if progress.stage == Stage::Fighting && pane.own().is_alive() {
            objective_signs(overlay, pane);
        }
    }
}

/// What to do and how much of it is done, or a boss's name and armour.
fn objective_bar(overlay: &mut Overlay, pane: &Pane) {
    let game = pane.frame.game;
    let (Some(objective), Some((done, all))) = (game.objective(), game.headway()) else { return };
    let is_fighting = game.progress().is_some_and(|it| it.stage == Stage::Fighting);
    let boss =
        game.tanks().iter().filter(|it| it.is_alive()).find_map(|it| Some((it, game.phase(it)?)));
    let (mut share, mut segments) = (done as f32 / all.max(1) as f32, 1);
    let (order, color, count) = match (&objective.goal, boss) {
        (_, Some((boss, phase))) => {
            (share, segments) = (boss.armour / game.rules().class(boss.kind).armour, 3);
            (briefing::weakness(phase.weak), BAD, kind_name(boss.kind).to_string())
        }
        (goal @ Goal::Hold(..), _) => {
            let (order, color) = match game.hill() {
                Some(Hill::Open) => (GET_IN, GOLD),
                Some(Hill::Contested) => (CONTESTED, BAD),
                _ => (briefing::order(goal), GOOD),
            };
            (order, color, format!("{}/{} s", done / TICKS_PER_SECOND, all / TICKS_PER_SECOND))
        }
        (goal @ Goal::Escort(_), _) => {
            let (order, color) = if game.is_escorted() || !is_fighting {
                (briefing::order(goal), GOOD)
            } else {
                (GO_BACK, BAD)
            };
            (order, color, format!("{} m", all.saturating_sub(done)))
        }
        (goal, _) => (briefing::order(goal), GOLD, format!("{done}/{all}")),
    };
    // A narrow pane has no room between its corners.
    let (width, drop) =
        if pane.area.size().x > 900.0 { (420.0, 0.0) } else { (pane.area.size().x * 0.55, 74.0) };
    let plate = Rect::anchored(
        Anchor::TOP,
        pane.area.at(Anchor::TOP) + Vec2::Y * (MARGIN - 6.0 + drop),
        vec2(width, 50.0),
    );
    overlay.panel(plate, 8.0, INK.alpha(0.62));
    let inside = plate.inset(10.0);
    let count = overlay.text(
        inside.at(Anchor::TOP_RIGHT),
        TextStyle::display(14.0).anchor(Anchor::TOP_RIGHT).color(color).fit(width * 0.35),
        count,
    );
    overlay.text(
        inside.min,
        TextStyle::display(14.0).fit(count.min.x - inside.min.x - 12.0),
        order,
    );
    gauge(
        overlay,
        inside.place(Anchor::BOTTOM, vec2(inside.size().x - 4.0, 7.0)),
        segments,
        share,
        color,
    );
}

/// A diamond on the hill, the convoy and each target, or an arrow toward the first of them.
fn objective_signs(overlay: &mut Overlay, pane: &Pane) {
    let game = pane.frame.game;
    let Some(focus) = game.focus() else { return };
    let wanted = game.tanks().iter().filter(|it| it.is_alive() && it.is_quarry && !it.is_immune());
    for tank in wanted.filter(|tank| !tank.kind.is_boss()) {
        if let Some(at) = pane.find(pane.over(tank)).filter(|at| at.y > pane.area.min.y + 130.0) {
            icons::objective(overlay, at - Vec2::Y * 52.0, 8.0);
        }
    }
    let is_place =
        matches!(game.objective().map(|it| &it.goal), Some(Goal::Hold(..) | Goal::Escort(_)));
    let is_there = game.hill().is_some_and(|hill| hill != Hill::Open)
        && focus.distance(pane.own().place()) < 20.0;
    let (at, is_in_view) =
        pane.point_to(overlay, game.terrain().point(focus) + Vec3::Y * 9.0, !is_there);
    if !is_there && (is_place || !is_in_view) {
        icons::objective(overlay, at, 9.0);
        pane.range_under(overlay, at, focus);
    }
}

/// The upgrades that the viewer has, in rows over `corner`.
pub(super) fn kit(overlay: &mut Overlay, pane: &Pane, corner: Vec2) {
    const ROW: usize = 6;
    for (index, upgrade) in pane.own().kit.iter().enumerate() {
        let at =
            corner + vec2(12.0 + 32.0 * (index % ROW) as f32, -12.0 - 32.0 * (index / ROW) as f32);
        overlay.circle(at, 15.0, INK.alpha(0.6));
        icons::upgrade(overlay, upgrade, at, 10.5);
    }
}

/// The cards between two missions, and the dark that one mission fades into and the next out of.
pub(super) fn interlude(overlay: &mut Overlay, pane: &Pane, progress: &Progress) {
    if let Some(offer) = pane.frame.game.offer(pane.seat) {
        let picture = |overlay: &mut Overlay, card: usize, at, radius| {
            icons::upgrade(overlay, offer.upgrades[card], at, radius)
        };
        cards::draw(
            overlay,
            pane.area,
            CHOOSE,
            offer.pick,
            &offer.upgrades.map(upgrades::card),
            picture,
        );
    }
    let dark = match progress.stage {
        Stage::Leaving(wait) => math::ramp(0.5, 0.95, wait.progress()),
        _ if pane.frame.tick > progress.clock => math::ramp(0.6, 0.1, progress.clock as f32 * DT),
        _ => 0.0,
    };
    if dark > 0.0 {
        overlay.rect(pane.area, INK.alpha(dark));
    }
}
