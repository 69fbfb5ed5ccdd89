//! The standings as a card. After a round the points count up, and then the rows slide to their new places.

use glam::{FloatExt, Vec2, vec2};
use norimono_cabinet::hud::{BAD, GOLD, GOOD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::math::smooth_ramp;
use norimono_sim::{Round, Standings};

use super::field::Field;
use crate::ui::{self, Ui};

/// The seconds after a round over which the points count up, and over which the rows slide.
const COUNTING: [f32; 2] = [0.5, 1.2];
const SLIDING: [f32; 2] = [1.2, 1.9];
/// An age at which all is still.
pub(in crate::screens) const SETTLED: f32 = SLIDING[1];

const ROW: f32 = 38.0;
const HEAD: f32 = 34.0;
const FOOT: f32 = 26.0;
const MOST_ROWS: usize = 20;
/// From a row's right end to the first round's column, and from each to the next.
const ROUNDS: f32 = 240.0;
const ROUND_PITCH: f32 = 36.0;

norimono_cabinet::phrases! {
    STANDINGS = "Standings", "ランキング";
    FINAL = "Final standings", "最終結果";
    POINTS = "Points", "得点";
    GRID = "The leader starts the next round last.", "次のレースは、首位が最後尾からスタートします。";
    FIRST_GRID = "Points for every place. You start at the back.", "順位ごとに得点が入ります。最初は最後尾からです。";
    TIES = "Ties go to more wins, then to more second places.", "同点のときは、上位の回数が多いほうが上です。";
}

/// Draws it in the lower right of `room`, `age` seconds after its last round.
pub(in crate::screens) fn draw_table(
    ui: &mut Ui,
    room: Rect,
    field: &Field,
    standings: &Standings,
    age: f32,
) {
    let (count, before) = (field.competitors.len(), standings.before());
    let (now, earlier) = (standings.order(count), before.order(count));
    let place_in = |order: &[usize], who| order.iter().position(|&it| it == who).unwrap_or(0);
    // A long table makes room for the player's own row.
    let mut shown = now.clone();
    while let Some(last) = shown
        .iter()
        .rposition(|&who| !field.competitors[who].is_own)
        .filter(|_| shown.len() > MOST_ROWS)
    {
        shown.remove(last);
    }
    let pitch = ROW.min((room.size().y - HEAD - FOOT - 36.0) / shown.len().max(1) as f32);
    let size = vec2(room.size().x.min(560.0), pitch * shown.len() as f32 + HEAD + FOOT + 36.0);
    let inside = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    draw_surround(ui, inside, standings);

    let [counted, slid] = [COUNTING, SLIDING].map(|[from, to]| smooth_ramp(from, to, age));
    let mut rows = Vec::from_iter(shown.iter().copied().enumerate());
    rows.sort_by_key(|&(_, who)| field.competitors[who].is_own);
    for (line, who) in rows {
        let (place, was) = (place_in(&now, who), place_in(&earlier, who));
        let top =
            inside.min.y + HEAD + pitch * (was.min(shown.len() - 1) as f32).lerp(line as f32, slid);
        let row = Rect::new(vec2(inside.min.x, top), vec2(inside.size().x, pitch));
        let competitor = &field.competitors[who];
        let (ground, ink) = if competitor.is_own {
            (ui.accent, INK)
        } else {
            (INK.mix(Color::WHITE, 0.07), Color::WHITE)
        };
        ui.overlay
            .slab(Rect { min: row.min + vec2(-8.0, 1.5), max: row.max + vec2(8.0, -1.5) }, ground);
        let at = |x: f32| row.at(if x < 0.0 { Anchor::RIGHT } else { Anchor::LEFT }) + Vec2::X * x;
        let style = TextStyle::display(0.42 * pitch).flat().color(ink).anchor(Anchor::RIGHT);

        if standings.rounds() > 0 {
            ui.overlay.text(at(28.0), style, 1 + if slid < 0.5 { was } else { place });
        }
        if standings.rounds() > 1 && place != was && slid >= 1.0 {
            let (way, color) = if place < was { (-1.0, GOOD) } else { (1.0, BAD) };
            let corners = [vec2(0.0, 5.0), vec2(5.5, -4.0), vec2(-5.5, -4.0)];
            ui.overlay.polygon(
                corners.map(|it| at(42.0) + it * way),
                if competitor.is_own { INK } else { color },
            );
        }
        for (radius, color) in [(0.27, MUTED.mix(INK, 0.6)), (0.22, competitor.color)] {
            ui.overlay.circle(at(65.0), radius * pitch, color);
        }
        let name = style.anchor(Anchor::LEFT).fit(row.size().x - ROUNDS - 104.0);
        ui.overlay.text(at(84.0), name, &competitor.name);
        for round in 0..Round::COUNT {
            let centre = at(ROUND_PITCH * round as f32 - ROUNDS);
            draw_place(ui, centre, pitch, standings.place_in(round, who), ink);
        }
        let (old, new) = (before.points(who), standings.points(who));
        if new > old {
            let gain = TextStyle::body(0.34 * pitch).flat().anchor(Anchor::RIGHT);
            ui.overlay.text(
                at(-58.0),
                gain.color(if competitor.is_own { INK } else { GOOD }),
                format_args!("+{}", new - old),
            );
        }
        let points = (old as f32).lerp(new as f32, counted).round();
        ui.overlay.text(at(-8.0), style.color(if competitor.is_own { INK } else { GOLD }), points);
    }
}

fn draw_surround(ui: &mut Ui, inside: Rect, standings: &Standings) {
    let (title, rule) = match standings.rounds() {
        0 => (STANDINGS, FIRST_GRID),
        Round::COUNT => (FINAL, TIES),
        _ => (STANDINGS, GRID),
    };
    let style = TextStyle::display(16.0).flat().color(ui.accent);
    ui.overlay.text(inside.min, style.fit(inside.size().x - ROUNDS - 24.0), title);
    let (right, small) =
        (inside.at(Anchor::TOP_RIGHT) + Vec2::Y * 12.0, TextStyle::body(11.0).flat().color(MUTED));
    for round in 0..Round::COUNT {
        let at = right + Vec2::X * (ROUND_PITCH * round as f32 - ROUNDS);
        ui.overlay.text(at, small.anchor(Anchor::CENTER), format_args!("R{}", round + 1));
    }
    ui.overlay.text(right - Vec2::X * 4.0, small.anchor(Anchor::RIGHT), POINTS);
    let foot = inside.at(Anchor::BOTTOM_LEFT) + Vec2::Y * 6.0;
    ui.overlay.text(foot, small.anchor(Anchor::BOTTOM_LEFT).fit(inside.size().x), rule);
}

/// A place in one round: the first three on their metals, and a dot for none.
fn draw_place(ui: &mut Ui, centre: Vec2, pitch: f32, place: Option<u8>, ink: Color) {
    let Some(place) = place else { return ui.overlay.circle(centre, 2.0, ink.alpha(0.3)) };
    if place <= 3 {
        ui.overlay.circle(centre, 0.35 * pitch, INK);
        ui.overlay.circle(centre, 0.31 * pitch, ui::metal(4 - place));
    }
    let style = TextStyle::display(0.31 * pitch).flat().anchor(Anchor::CENTER);
    ui.overlay.text(centre, style.color(if place <= 3 { INK } else { ink.alpha(0.8) }), place);
}
