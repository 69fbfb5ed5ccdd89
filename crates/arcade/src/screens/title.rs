//! The front door: the list of games, over the chosen one playing itself.

use std::sync::mpsc::{Receiver, channel};

use glam::{Vec2, vec2};
use norimono_render::{Anchor, TextStyle};
use norimono_sim::Options;

use super::records::RecordsScreen;
use super::settings::SettingsScreen;
use super::setup::Setup;
use super::{Go, Screen};
use crate::app::Shell;
use crate::arcade::{Entry, Order};
use crate::audio::{Tune, tunes};
use crate::cabinet::hud::{GOLD, MUTED};
use crate::input::{Command, Context};
use crate::ui::{self, Menu, Ui, command_hints};

crate::phrases! {
    QUIT = "Quit", "終了";
    pub(super) FULL_SCREEN = "Full screen", "全画面";
}

#[derive(Default)]
pub(crate) struct Title {
    menu: Menu,
    /// Each game's choices, as the player left them.
    orders: Vec<Order>,
    /// The choices being made for the game on show.
    changes: Option<Receiver<Options>>,
    /// The game on show.
    shown: usize,
    /// For each game and mode, the best result in words; and the records and units that it is for.
    bests: Vec<Vec<String>>,
    bests_are_for: Option<(u32, bool)>,
}

impl Screen for Title {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.refresh(shell);
        let area = ui.sidebar("Norimono");
        let hints = [(Command::Confirm, ui::CHOOSE), (Command::FullScreen, FULL_SCREEN)];
        ui.footer(&command_hints(&shell.input, Context::Menu, &hints));
        let goes_back = ui.goes_back();

        let (mut go, mut rows) = (Go::Stay, self.menu.rows(ui, area));
        for (index, (order, bests)) in self.orders.iter().zip(&self.bests).enumerate() {
            let best = bests.iter().find(|best| !best.is_empty());
            if rows.tall_button(order.game.info.title, best.map_or("", String::as_str)) {
                let (sender, changes) = channel();
                self.changes = Some(changes);
                go = Go::Into(Box::new(Setup::new(order.clone(), sender, shell)));
            }
            if rows.is_focused() {
                self.shown = index;
            }
        }
        rows.gap(22.0);
        if rows.button(ui::RECORDS) {
            go = Go::Into(Box::new(RecordsScreen::new(shell)));
        }
        if rows.button(ui::SETTINGS) {
            go = Go::Into(Box::new(SettingsScreen::default()));
        }
        // A browser's tab is closed by its own means.
        if !crate::platform::IN_BROWSER && rows.button(QUIT) {
            go = Go::Quit;
        }
        drop(rows);
        if goes_back {
            // To the last row: one more press quits, and a stray one doesn't.
            self.menu.focus = usize::MAX;
        }

        if let Some(order) = self.orders.get(self.shown) {
            shell.showcase.show(order);
            describe(ui, order.game, &self.bests[self.shown]);
        }
        go
    }

    fn tune(&self) -> Option<Option<&'static Tune>> {
        Some(Some(&tunes::MENU))
    }
}

impl Title {
    fn refresh(&mut self, shell: &Shell) {
        if self.orders.is_empty() {
            let order = |&game: &Entry| {
                Order::new(game, Options::default().completed(game.modes).unwrap_or_default())
            };
            self.orders = shell.arcade.games.iter().map(order).collect();
        }
        if let Some(options) = self.changes.take().and_then(|changes| changes.try_iter().last()) {
            self.orders[self.shown].options = options;
        }
        let now = (shell.records_revision, shell.shows_miles());
        if self.bests_are_for.replace(now) == Some(now) {
            return;
        }
        // Results on different levels don't compare, so each mode shows its latest record.
        let tables = shell.records.tables();
        let best = |game: &str, mode: &str| {
            let tables = tables.iter().filter(|table| table.game == game && table.mode == mode);
            let leaders = tables.filter_map(|table| shell.records.top_ten(table).first().copied());
            let run = leaders.max_by_key(|run| run.ended_ms)?;
            Some(ui::score(run.measure, run.report.result?, now.1).to_string())
        };
        let bests = |game: &Entry| {
            game.modes.iter().map(|mode| best(game.name, mode.name).unwrap_or_default()).collect()
        };
        self.bests = shell.arcade.games.iter().map(bests).collect();
    }
}

/// A card that sells a game: each mode in a line, with the player's best.
fn describe(ui: &mut Ui, game: Entry, bests: &[String]) {
    const LINE: f32 = 29.0;
    let room = ui.beside_sidebar();
    let size = vec2(room.size().x.min(700.0), 72.0 + LINE * game.modes.len() as f32);
    let room = ui.card(room.place(Anchor::BOTTOM_RIGHT, size));
    let width = room.size().x;
    ui.overlay.text(room.min, TextStyle::body(16.0).flat().fit(width), game.info.tagline);
    for (index, (mode, best)) in game.modes.iter().zip(bests).enumerate() {
        let at = room.min + Vec2::Y * (42.0 + LINE * index as f32);
        let name = TextStyle::display(12.0).flat();
        ui.overlay.text(at, name.color(ui.accent).fit(118.0), game.info.word(mode.name));
        let best =
            ui.overlay.text(at + Vec2::X * width, name.color(GOLD).anchor(Anchor::TOP_RIGHT), best);
        if let Some(line) = game.info.name(mode.name).and_then(|name| name.line) {
            let style =
                TextStyle::body(12.0).color(MUTED).flat().fit(width - best.size().x - 140.0);
            ui.overlay.text(at + Vec2::X * 130.0, style, line);
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode::{ArrowDown, ArrowRight, Enter, Escape};

    use super::*;
    use crate::screens::rig::Rig;

    #[test]
    fn a_game_s_choices_are_still_there_after_a_visit_to_the_title() {
        let mut rig = Rig::new();
        rig.open(Title::default());
        rig.keys(&[Enter, ArrowDown, ArrowRight, Escape]);
        let order = rig.shell.showcase.wanted().unwrap();
        assert_eq!((rig.screens.len(), &*order.options.mode), (1, order.game.modes[1].name));
    }
}
