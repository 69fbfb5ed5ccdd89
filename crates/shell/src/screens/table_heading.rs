//! What the player's own tables and the world's boards have in common: a heading, and the game behind.

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{self, MUTED};
use norimono_render::{Anchor, Color, Rect, TextStyle};
use norimono_sim::Options;
use norimono_store::Table;

use super::Shell;
use super::run_words::SetupWords;
use crate::session::RunRequest;
use crate::ui::Ui;

/// The width of their sidebar.
pub(super) const PANEL: f32 = 700.0;
const HEADING: f32 = 66.0;

/// Names a setup in a strip that is cut from the top of `area`, with an arrow at either end or not.
/// Gives the strip, and the step of an arrow that was clicked.
pub(super) fn draw_heading(
    ui: &mut Ui,
    area: &mut Rect,
    words: &SetupWords,
    arrows: [bool; 2],
) -> (Rect, isize) {
    let (strip, mut step) = (Rect::new(area.min, vec2(area.size().x, HEADING - 8.0)), 0);
    area.min.y += HEADING;
    for ((anchor, way), _) in
        [(Anchor::LEFT, -1), (Anchor::RIGHT, 1)].into_iter().zip(arrows).filter(|it| it.1)
    {
        let arrow = strip.place(anchor, Vec2::splat(strip.size().y));
        hud::pointer(ui.overlay, arrow.center(), Vec2::X * way as f32, 24.0, Color::WHITE);
        if ui.is_clicked(arrow) {
            (step, ui.click_repeats) = (way, true);
        }
    }
    let (top, width) = (strip.at(Anchor::TOP), strip.size().x - 210.0);
    let style = TextStyle::display(22.0).color(ui.accent).flat().anchor(Anchor::TOP);
    ui.overlay.text(top + Vec2::Y * 5.0, style.elide(width), &words.mode_and_level);
    let style = TextStyle::body(12.5).color(MUTED).flat().anchor(Anchor::TOP);
    ui.overlay.text(top + Vec2::Y * 39.0, style.fit(width), &words.details);
    (strip, step)
}

/// Puts a game on show behind the menus, on a table's level if that is built in.
pub(super) fn show_behind(game: &str, table: Option<&Table>, shell: &mut Shell) {
    let Ok(game) = shell.catalogue.game(game) else { return };
    let mut options = Options::default();
    if let Some(table) = table.filter(|table| !table.is_imported()) {
        (options.mode, options.level) = (table.mode.clone(), table.level.clone());
    }
    if let Ok(options) = options.completed(game.modes) {
        shell.showcase.show(&RunRequest::new(game, options));
    }
}
