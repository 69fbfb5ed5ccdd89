//! The part of the HUD for a game of flags: the score, the state of each flag, and what to do next.

use glam::{Vec2, Vec3, vec2};
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MARGIN, TIME, figure};
use norimono_render::{Anchor, Color, Overlay, Rect, TextStyle};
use norimono_tanks::{Custody, Flag, Flags};

use super::icons;
use super::pane::Pane;
use crate::words::minutes;

norimono_cabinet::phrases! {
    OVERTIME = "Next flag wins", "延長戦";
    TAKE = "Take their flag", "敵の旗を奪え";
    RUN = "Bring the flag to your base", "旗を陣地へ持ち帰れ";
    WAIT = "Your flag must be home to score", "味方の旗が戻るまで得点できません";
    CHASE = "Stop the thief who has your flag", "旗を持った敵を倒せ";
    RECOVER = "Touch your flag to send it home", "味方の旗に触れて戻せ";
    ESCORT = "Guard your carrier", "旗を持った味方を守れ";
}

pub(super) fn draw(overlay: &mut Overlay, pane: &Pane, rules: &Flags, flags: &[Flag; 2]) {
    let (game, area, team) = (pane.frame.game, pane.area.inset(MARGIN), pane.own().team);
    match rules.time_limit.checked_sub(game.tick()) {
        Some(left) => figure(
            overlay,
            area.at(Anchor::TOP_RIGHT),
            Anchor::TOP_RIGHT,
            26.0,
            TIME,
            minutes(left),
        ),
        None => {
            figure(overlay, area.at(Anchor::TOP_RIGHT), Anchor::TOP_RIGHT, 14.0, TIME, OVERTIME)
        }
    };
    let (own, theirs) = (&flags[usize::from(team)], &flags[1 - usize::from(team)]);
    let is_carrier = game.is_carrier(pane.seat);
    let (order, color) = match (own.custody, theirs.custody) {
        (Custody::Home, _) if is_carrier => (RUN, GOOD),
        _ if is_carrier => (WAIT, GOLD),
        (Custody::Carried(_), _) => (CHASE, BAD),
        (Custody::Dropped(_), _) => (RECOVER, GOLD),
        (_, Custody::Carried(_)) => (ESCORT, GOOD),
        _ => (TAKE, Color::WHITE),
    };
    let drop = if pane.area.size().x > 900.0 { 40.0 } else { 74.0 };
    let style = TextStyle::display(14.0)
        .anchor(Anchor::CENTER)
        .flat()
        .color(color.mix(Color::WHITE, 0.25))
        .fit(area.size().x - 28.0);
    let plate = Rect::anchored(
        Anchor::TOP,
        area.at(Anchor::TOP) + Vec2::Y * drop,
        vec2(overlay.measure(style, order) + 28.0, 28.0),
    );
    overlay.panel(plate, 8.0, INK.alpha(0.7));
    overlay.text(plate.center(), style, order);
    if !pane.own().is_alive() {
        return;
    }
    // A carrier is shown the way home, and the others the way to the flag that they should be at.
    let lift = |place: Vec2| game.terrain().point(place) + Vec3::Y * 11.0;
    for (flag, owner) in [(own, team), (theirs, 1 - team)] {
        let is_needed = if owner == team { own.custody != Custody::Home } else { !is_carrier };
        let (at, is_in_view) = pane.point_to(overlay, lift(flag.place), is_needed);
        if is_needed || (is_in_view && !is_carrier) {
            overlay.circle(at, 15.0, INK.alpha(0.7));
            icons::flag(overlay, at, 8.5, owner);
            pane.range_under(overlay, at + Vec2::Y * 4.0, flag.place);
        }
    }
    if is_carrier && own.custody == Custody::Home {
        let (at, _) = pane.point_to(overlay, lift(own.base) + Vec3::Y * 3.0, true);
        icons::objective(overlay, at, 10.0);
        pane.range_under(overlay, at, own.base);
    }
}
