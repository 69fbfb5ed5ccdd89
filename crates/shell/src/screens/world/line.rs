//! One entry as a line of a board.

use glam::{Vec2, vec2};
use norimono_boards::api::Entry;
use norimono_cabinet::hud::{self, GOLD, GOOD, INK, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::Measure;

use crate::screens::Shell;
use crate::screens::record_line::date;
use crate::screens::run_words::AIDED;
use crate::ui::Ui;

norimono_cabinet::phrases! {
    WITNESSED = "Witnessed", "ルーム内";
}

/// Draws its rank, name and result across `area`, in letters of some `height`.
pub(super) fn draw_result(
    ui: &mut Ui,
    area: Rect,
    height: f32,
    ink: Color,
    entry: &Entry,
    measure: Measure,
    shell: &Shell,
) {
    let style = TextStyle::display(height).color(ink).flat();
    let tinted = |color| style.color(if ink == INK { INK } else { color });
    let (left, ranks) = (area.at(Anchor::LEFT), 3.0 * height);
    let rank =
        tinted(if entry.rank == 1 { GOLD } else { MUTED }).anchor(Anchor::RIGHT).fit(ranks - 4.0);
    ui.overlay.text(left + Vec2::X * ranks, rank, hud::grouped(entry.rank));
    let result = ui.overlay.text(
        area.at(Anchor::RIGHT),
        style.anchor(Anchor::RIGHT).fit(7.0 * height),
        shell.score(measure, entry.result),
    );
    let is_own = shell.member.as_ref().is_some_and(|member| member.player == entry.player);
    let at = left + Vec2::X * (ranks + 0.8 * height);
    let name = tinted(if is_own { GOLD } else { ink })
        .anchor(Anchor::LEFT)
        .fit(result.min.x - at.x - height);
    ui.overlay.text(at, name, &entry.name);
}

/// Draws its marks and its date across `area`.
pub(super) fn draw_notes(ui: &mut Ui, area: Rect, ink: Color, entry: &Entry) {
    let shade = |color| if ink == INK { INK } else { color };
    let mut pen = area.at(Anchor::LEFT);
    for (_, mark, color) in [(entry.witnessed, WITNESSED, GOOD), (entry.aided, AIDED, MUTED)]
        .into_iter()
        .filter(|it| it.0)
    {
        let style = TextStyle::body(10.0).color(shade(color)).flat().anchor(Anchor::CENTER);
        let chip =
            Rect::anchored(Anchor::LEFT, pen, vec2(ui.overlay.measure(style, mark) + 14.0, 20.0));
        ui.overlay.frame(chip, 10.0, 1.5, shade(color).alpha(0.7));
        ui.overlay.text(chip.center(), style, mark);
        pen.x = chip.max.x + 4.0;
    }
    let style = TextStyle::body(11.0)
        .color(shade(MUTED))
        .flat()
        .anchor(Anchor::RIGHT)
        .fit((area.max.x - pen.x).max(40.0));
    let sent = u64::try_from(entry.sent).ok().and_then(|seconds| date(seconds.checked_mul(1000)?));
    ui.overlay.text(area.at(Anchor::RIGHT), style, sent.unwrap_or_default());
}
